"""Lays out compiled SQL for a reader: a model's own lines stay as written, and only what macros add is broken."""

import inspect
import re
import textwrap
from collections.abc import Iterator

WIDTH = 140

_EXPRESSION = re.compile(r"\{\{(.*?)\}\}", re.DOTALL)
_JINJA_LINE = re.compile(r"^ *(\{%(?:(?!%\}).)*%\}|\{#(?:(?!#\}).)*#\})\n", re.MULTILINE | re.DOTALL)
_NOTHING = "\0"
"""Marks where a macro gave nothing, so that its line can go while the model's own blank lines stay."""
_TOKEN = re.compile(r"""'(?:[^']|'')*'|"[^"]*"|--.*|[() ]""")
# The better places for a break come first.
_OPENERS = (
    ("when ", "else ", "end", "from ", "where "),
    ("or ",),
    ("and ",),
    ("then ", "over ", "order by ", "range "),
)


def with_placed_expressions(template: str) -> str:
    """The template, so changed that each expression goes through `placed`, and a line of Jinja leaves no blank one."""

    def wrapped(expression: re.Match[str]) -> str:
        line = expression.string[: expression.start()].rpartition("\n")[2]
        return f"{{{{ placed({expression[1]}, {len(line) - len(line.lstrip())}) }}}}"

    return _JINJA_LINE.sub(r"\1", _EXPRESSION.sub(wrapped, template))


def placed(value: object, indent: int) -> str:
    """What a macro gave, indented as the line that called it."""
    lines = [line for line in inspect.cleandoc(str(value)).splitlines() if line.strip()]
    return ("\n" + " " * indent).join(lines) or _NOTHING


def tidied(sql: str) -> str:
    sql = re.sub(rf"(?m)^ *{_NOTHING}\n| ?{_NOTHING}| *-- noqa.*", "", sql)
    return re.sub(r"\n{3,}", "\n\n", "\n".join(line.rstrip() for line in sql.splitlines())).strip()


def narrowed(sql: str) -> str:
    return "\n".join(part for line in sql.splitlines() for part in _broken(line))


def _broken(line: str) -> Iterator[str]:
    margin = line[: len(line) - len(line.lstrip())]
    while len(line) > WIDTH:
        if line.lstrip().startswith("--"):
            yield from textwrap.wrap(line, WIDTH, subsequent_indent=margin + "-- ", break_on_hyphens=False)
            return
        if not (places := list(_breaks(line))):
            if not _has_text_at_the_edge(line):
                break
            # SQL joins two texts that a line break parts.
            place = len(line[: WIDTH - 2].rstrip("'"))
            yield f"{line[:place]}'"
            line = f"{margin}    '{line[place:]}"
            continue
        place = min(places)[-1]
        yield line[:place].rstrip()
        line = f"{margin}    {line[place:].lstrip()}"
    yield line


def _has_text_at_the_edge(line: str) -> bool:
    texts = (token for token in _TOKEN.finditer(line) if token[0].startswith("'"))
    return any(text.start() < WIDTH // 2 and text.end() >= WIDTH for text in texts)


def _breaks(line: str) -> Iterator[tuple[bool, int, int, int, int]]:
    """Each place outside quotes, after how poor it is: too early, deep in brackets, in a phrase, not the last."""
    depth, start = 0, len(line) - len(line.lstrip())
    for token in _TOKEN.finditer(line, start):
        depth += (token[0] == "(") - (token[0] == ")")
        place = token.end() if token[0] == "(" else token.start()
        if token[0] in ("(", " ") and start + 4 < place <= WIDTH:
            rest = line[token.end() :]
            if line[place - 1] == "," or rest.startswith("--"):
                rank = 0
            else:
                ranks = (rank for rank, words in enumerate(_OPENERS) if rest.startswith(words))
                rank = next(ranks, len(_OPENERS) + (token[0] == " " and rest[:2] not in ("+ ", "- ", "* ", "/ ")))
            yield place < start + 30, depth + 2 * (rank > len(_OPENERS)), rank, -place, place
