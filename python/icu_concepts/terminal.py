"""Paragraphs and tables as plain text."""

import textwrap
from collections.abc import Sequence

WIDTH = 110


def wrapped(text: str, indent: str = "", hanging: str = "") -> str:
    """No name or path is broken. The lines after the first are also indented by `hanging`."""
    wrapper = textwrap.TextWrapper(WIDTH, indent, indent + hanging, break_long_words=False, break_on_hyphens=False)
    return wrapper.fill(text)


def aligned(rows: Sequence[Sequence[str]], text_columns: int | None = None) -> list[str]:
    """A line for each row. The columns after the first `text_columns` are numbers, and stand to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    split = len(widths) if text_columns is None else text_columns
    return [
        "  ".join([*map(str.ljust, row[:split], widths), *map(str.rjust, row[split:], widths[split:])]).rstrip()
        for row in rows
    ]
