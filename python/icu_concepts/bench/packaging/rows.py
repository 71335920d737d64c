"""Finds rows of data in an agent's own words and code: tables, CSV, records and tuples."""

import re
from collections.abc import Callable

from icu_concepts.bench.packaging.patients import IDENTIFIER_NAME

Withhold = Callable[[str], str]

_FENCED = re.compile(r"^( *```+ *(\w*)[^\n]*\n)(.*?)(?=^ *```|\Z)( *```+)?", re.MULTILINE | re.DOTALL)
_LANGUAGES = {"sql", "duckdb", "python", "py", "r", "bash", "sh", "shell"}
_STARTS_AS_SQL = re.compile(r"\s*(?:select|with|create|copy)\s", re.IGNORECASE)

# A value under an identifier's name makes its object, or the `name: value` lines around it, a record.
_KEYED = re.compile(rf"""(?:{IDENTIFIER_NAME}|\bc_\d+)[\\"'*`]*\s*:[\s\\"'*`\[]*\d""", re.IGNORECASE)
_LOOSELY_KEYED = re.compile(r"""["']\s*:[\s\\"'\[]*(?:\d{5}|0\d\d-\d)|["']\d{3}[\d-]*\\*["']\s*:""")
_OBJECT = re.compile(r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}")
_FIELD_LINES = re.compile(r"(?:^[ \t*`-]*\w[\w *`]{0,40}:[ \t*].*(?:\n|\Z)){2,}", re.MULTILINE)
_PAIR = re.compile(r"""\w[\\"']*(?:=[\\"']*[\w-]|: ?[\\"']*-?\d)""")
_ASSIGNED = re.compile(rf"""{IDENTIFIER_NAME}[\\"']*[=:] ?[\\"']*\d""", re.IGNORECASE)

# Inside a string of code, a line ends with a backslash and an n.
_LINE_BREAK = re.compile(r"(\r\n?|\n|\\+n)")
_SEPARATOR = re.compile(r"[,;\t|│┃]|\\+t| {2,}")
_TABLE_LINE = re.compile(r"[\s>]*(?:[│┃║]|\|(?!\|).*\||<t[rd]\b)|.*</t[rd]>")
_STARTS_WITH_DATA = re.compile(
    r"""[\s\\"'`*>#(\[-]*(?:\d\d?[.)]?\s+)?(?:\d{3,}(?![\d.]*\s+(?:rows|stays|patients)\b)|\[date\]|\d\d?/\d\d?/\d)"""
)
_NUMERIC = re.compile(r"-?\d[\d.:/ T-]*|\[date\]")
_IDENTIFYING = re.compile(r"\d{3,}(?:\.0)?|0\d\d-\d+|\[date\]")
_CELL = r"(?:0\d\d-\d+|\d{3,}(?:\.0)?)"
_TUPLE = re.compile(
    rf"""(?<![\w\]])[(\[](?=[^()\[\]\n]*,)(?:[^()\[\]\n]*,)?[\s\\"']*{_CELL}[\\"']*
    (?:,(?:[^()\[\]\n]|\[date\])*)?[)\]]""",
    re.VERBOSE,
)
_GROUPED = re.compile(r"(?<![\d,])\d{1,3}(?:,\d{3})+(?!,?\d)")
_QUOTED_ROW = re.compile(
    rf"""(?<![\w.])(?<![<>*/][ ])(?<![<>]=[ ]){_CELL}[\\"']*(?:[,;|\t][^\s"']|,"|(?:,[^,()]{{1,30}})+?,[ "']*-?\d)
    | \w[\\"']*[,;|\t][\\"']*{_CELL}\b
    | \b\d{{5,}}[ ](?:\d{{4,}}\b|\[date\])
    | [A-Za-z],\d+(?:\.\d+)?,[A-Za-z]""",
    re.VERBOSE,
)
_LIST_FOLLOWS = re.compile(r"(?:\bin|=)\s*$", re.IGNORECASE)
_HEADER_CELL = re.compile(r"[A-Za-z_][\w ]{0,30}")
_SQL_WORD = re.compile(r"\b(?:select|from|by|as|on|where|and|case|import|for)\b", re.IGNORECASE)


def without_rows(text: str, withhold: Withhold) -> str:
    def fenced(found: re.Match[str]) -> str:
        if found[2].lower() in _LANGUAGES or _STARTS_AS_SQL.match(found[3]):
            return found[0]
        return f"{found[1]}{withhold(found[3])}\n{found[4] or ''}"

    def record(found: re.Match[str]) -> str:
        if _KEYED.search(found[0]) or _LOOSELY_KEYED.search(found[0]):
            return withhold(found[0]) + ("\n" if found[0].endswith("\n") else "")
        return found[0]

    def values(found: re.Match[str]) -> str:
        before = found.string[max(0, found.start() - 12) : found.start()]
        is_one_column = _LIST_FOLLOWS.search(before) and re.fullmatch(r"""[\d\s\\"',-]+""", found[0][1:-1])
        return found[0] if is_one_column else withhold(found[0])

    text = _FIELD_LINES.sub(record, _OBJECT.sub(record, _FENCED.sub(fenced, text)))
    parts = _LINE_BREAK.split(_TUPLE.sub(values, text))
    in_table = False
    for position in range(0, len(parts), 2):
        line = parts[position]
        cells = _cells(line)
        in_table = in_table and len(cells) > 1 and not _SQL_WORD.match(line.strip())
        if in_table or _is_row(line, cells):
            parts[position] = withhold(line)
        in_table = in_table or _is_header(line, cells)
    return "".join(parts)


def _cells(line: str) -> list[str]:
    return [cell.strip(" \\\"'`*") for cell in _SEPARATOR.split(line.strip())]


def _is_header(line: str, cells: list[str]) -> bool:
    """A list of columns in SQL has a blank after each comma, a keyword, or a comma at its end."""
    return (
        len(cells) > 1
        and all(_HEADER_CELL.fullmatch(cell) for cell in cells)
        and any(re.fullmatch(IDENTIFIER_NAME, cell, re.IGNORECASE) for cell in cells)
        and not _SQL_WORD.search(line)
        and ", " not in line
    )


def _is_row(line: str, cells: list[str]) -> bool:
    if _TABLE_LINE.match(line) or _STARTS_WITH_DATA.match(line):
        return True
    if _ASSIGNED.search(line) and len(_PAIR.findall(line)) > 1 and not _SQL_WORD.search(line):
        return True
    # The arguments of a call and the members of a list are no cells.
    line = _GROUPED.sub("0", re.sub(r"(?:(?<=\w)|(?<=in ))\([^()\"]*\)|\[[\d\s,.'\"]*\]", "()", line))
    if _QUOTED_ROW.search(line):
        return True
    bare = _cells(line)
    numbers = sum(bool(_NUMERIC.fullmatch(cell)) for cell in bare)
    if _SQL_WORD.search(line) and len(line.split()) > len(cells):
        return numbers > 2 and 2 * numbers > len(bare)
    return numbers > 1 or (len(bare) > 1 and any(_IDENTIFYING.fullmatch(cell) for cell in bare))
