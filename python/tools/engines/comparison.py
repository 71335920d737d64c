"""Whether two engines gave the same table."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal

Row = tuple[object, ...]
TOLERANCE = 1e-9
"""Relative. Engines differ in the last bits of powers, logarithms and conversions from decimals."""


@dataclass(frozen=True)
class Table:
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]


def difference(expected: Table, found: Table) -> str | None:
    """How they differ, in words that quote no value; None if they hold the same rows in any order."""
    if list(expected.columns) != list(found.columns):
        return f"has the columns {', '.join(found.columns)}, not {', '.join(expected.columns)}"
    if len(expected.rows) != len(found.rows):
        return f"has {len(found.rows)} rows, not {len(expected.rows)}"
    unequal = [
        [name for name, one, other in zip(expected.columns, ours, theirs, strict=True) if not _same(one, other)]
        for ours, theirs in unmatched(expected, found)
    ]
    if not any(unequal):
        return None
    columns = dict.fromkeys(name for names in unequal for name in names)
    return f"differs in {sum(map(bool, unequal))} of {len(found.rows)} rows, in {', '.join(columns)}"


def unmatched(expected: Table, found: Table) -> list[tuple[Row, Row]]:
    """The rows without an exact twin, paired in sorted order."""
    ours, theirs = (Counter(tuple(map(_plain, row)) for row in table.rows) for table in (expected, found))
    only_ours, only_theirs = (sorted(rows.elements(), key=_order) for rows in (ours - theirs, theirs - ours))
    return list(zip(only_ours, only_theirs, strict=False))


def _plain(value: object) -> object:
    if isinstance(value, Decimal):
        return float(value)
    if isinstance(value, date) and not isinstance(value, datetime):
        return datetime(value.year, value.month, value.day)
    return value


def _order(row: Row) -> list[str]:
    return [f"{value + 0.0:.9g}" if isinstance(value, int | float) else repr(value) for value in row]


def _same(one: object, other: object) -> bool:
    if isinstance(one, int | float) and isinstance(other, int | float) and float in (type(one), type(other)):
        return math.isclose(one, other, rel_tol=TOLERANCE, abs_tol=1e-12)
    return one == other
