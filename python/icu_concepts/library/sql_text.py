"""Finds the parts of a model's text. It relies on the layout that sqlfluff enforces, and parses no more than that."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from icu_concepts.errors import IcuConceptsError

_QUOTED = r"'(?:[^']|'')*'" + r'|"[^"]*"'
_COMMENT = re.compile(rf"({_QUOTED})|--[^\n]*|\{{#.*?#\}}", re.DOTALL)
_TOKEN = re.compile(rf"{_QUOTED}|--[^\n]*|\{{#.*?#\}}|[()\[\],]", re.DOTALL)
_LAST_NAME = re.compile(r"(\w+)\s*$")


@dataclass(frozen=True)
class Column:
    name: str
    text: str
    """As written, with its indentation and the comments above it."""


def uncommented(sql: str) -> str:
    return _COMMENT.sub(lambda found: found[1] or "", sql)


def split_at_commas(text: str) -> Iterator[str]:
    """Commas in brackets, quotes and comments do not count."""
    depth = start = 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] in "([") - (token[0] in ")]")
        if token[0] == "," and depth == 0:
            yield text[start : token.start()]
            start = token.end()
    yield text[start:]


def columns_of_step(model: str, sql: str, step: str) -> list[Column]:
    """The select list of the common table expression `step`, without any `*`."""
    found = re.search(
        rf"^(?:with )?{step} as \(\n    select(?: distinct)?\n(.*?)\n    from\b", sql, re.MULTILINE | re.DOTALL
    )
    if not found:
        raise IcuConceptsError(f"{model} has no step {step} that selects one column a line.")
    named = ((_LAST_NAME.search(uncommented(text)), text.strip("\n")) for text in split_at_commas(found[1]))
    return [Column(name[1], text) for name, text in named if name]
