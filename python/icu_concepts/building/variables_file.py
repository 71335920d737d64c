"""Reads the file of `--variables` as people save it: its header, its rows and the types of their cells."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from icu_concepts.errors import UsageError

Row = dict[str, Any]

NEEDED = ("variable", "database", "table", "item")
OF_THE_VARIABLE = ("unit", "low", "high")
_DEFAULTS = {"offset": 0.0, "factor": 1.0, "priority": 1.0}
RULE = (*NEEDED, *OF_THE_VARIABLE, *_DEFAULTS, "raw_from", "raw_below", "condition")
_NUMBER = re.compile(r"[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)(e[-+]?[0-9]{1,2})?", re.IGNORECASE)


class BadRow(Exception):
    """Says what is wrong, but not where."""


def filled_rows(path: Path, columns: Sequence[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Each filled row below the header, with its line."""
    try:
        text = path.read_text(encoding="utf-8-sig")
        header, line, separator = _header(text, columns)
        if absent := [name for name in NEEDED if name not in header]:
            raise UsageError(f"{path} has no header with {', '.join(absent)}. The columns are: {', '.join(columns)}.")
        if twice := [name for name in columns if header.count(name) > 1]:
            raise UsageError(f"{path}, line {line}: the column {twice[0]} is there twice.")
        body = io.StringIO(text.split("\n", line)[line] if text.count("\n") >= line else "")
        reader = csv.reader(body, delimiter=separator, skipinitialspace=True, strict=True)
        for cells in reader:
            if not "".join(cells).strip():
                continue
            if len(cells) != len(header):
                raise UsageError(
                    f"{path}, line {line + reader.line_num}: it has {len(cells)} cells, and the header {len(header)}. "
                    "Put a text that holds the separator in quotes."
                )
            row = dict(zip(header, cells, strict=True))
            if misnamed := _misnamed(row, columns):
                raise UsageError(f"{path}, line {line}: {misnamed} is no column. They are: {', '.join(columns)}.")
            yield line + reader.line_num, row
    except OSError as error:
        raise UsageError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise UsageError(f"{path} is not text in UTF-8. Save it as CSV UTF-8.") from None
    except csv.Error as error:
        raise UsageError(f"{path} has a stray quote, or is no CSV file: {error}.") from None


def _header(text: str, columns: Sequence[str]) -> tuple[list[str], int, str]:
    """The line that names most of the columns, its number and its separator. What stands above it is a title."""
    candidates = (
        ([cell.strip().strip('"').lower() for cell in line.split(separator)], number, separator)
        for number, line in enumerate(text.split("\n"), start=1)
        for separator in ",;\t|"
    )
    return max(candidates, key=lambda candidate: len({*candidate[0]} & {*columns}))


def _misnamed(row: Mapping[str, str], columns: Sequence[str]) -> str | None:
    """Remarks are passed over, but not what may be meant as a rule: a number, or a name like one of ours."""
    absent = {*RULE} - {*row}
    like = [*absent, "addend", "only_if"]
    others = (name for name, cell in row.items() if absent and name and name not in columns and cell.strip())
    return next(
        (name for name in others if _NUMBER.fullmatch(row[name].strip()) or get_close_matches(name, like)), None
    )


def typed(cells: Mapping[str, str], kinds: Mapping[str, str]) -> Row:
    row: Row = {name: cell.strip() for name, cell in cells.items() if name in kinds and cell.strip()}
    for name in (name for name in row if kinds[name] != "text"):
        if not _NUMBER.fullmatch(row[name]) or abs(float(row[name])) > 1e12:
            raise BadRow(f"{name} is not a number such as 1234.5, with a point and of at most 12 digits before it")
        row[name] = float(row[name])
    row |= {name: " ".join(row[name].split()) for name in ("unit", "label", "source_unit", "note") if name in row}
    if damaged := [name for name, cell in row.items() if re.search(r"[\x00-\x1f]", str(cell))]:
        raise BadRow(f"{damaged[0]} has a line break or a control character")
    return _DEFAULTS | row | {name: row[name].lower() for name in ("variable", "database") if name in row}
