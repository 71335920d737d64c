"""The rows that differ between two relations on one DuckDB connection."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from icu_concepts.database.opening import quoted

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

# A sum's last digits depend on the order of its rows, which two builds need not share.
SIGNIFICANT_DIGITS = 10
DIFFERING_ROWS = "(from only_in_a union all from only_in_b)"
"""The rows that `row_difference` last found, for further queries on its connection."""

_FRACTIONAL = {"decimal", "float", "double"}
_WHOLE = {"tinyint", "smallint", "integer", "bigint", "hugeint"}


@dataclass(frozen=True)
class RowDifference:
    key: tuple[str, ...]
    """Empty where the rows were compared as multisets: a changed row is then one lost and one gained."""
    rows_a: int
    rows_b: int
    gained: int
    lost: int
    changed: int
    changed_by_column: dict[str, int]
    columns_only_in_a: list[str]
    columns_only_in_b: list[str]

    @property
    def differs(self) -> bool:
        return bool(self.gained or self.lost or self.changed)


def row_difference(connection: "DuckDBPyConnection", a: str, b: str, key: Sequence[str] = ()) -> RowDifference:
    """From relation `a` to relation `b`, over the columns that both have. NULL equals NULL."""
    types_a, types_b = column_types(connection, a), column_types(connection, b)
    kinds = {name: {kind, types_b[name]} for name, kind in types_a.items() if name in types_b}
    _keep_differing_rows(connection, a, b, kinds)
    rows_a, rows_b, lost, gained = (_count(connection, rows) for rows in (a, b, "only_in_a", "only_in_b"))
    is_keyed = bool(key) and set(key) <= set(kinds) and all(_is_unique(connection, side, key) for side in (a, b))
    values = [name for name in kinds if name not in key]
    changed, by_column = _changed_values(connection, key, values) if is_keyed else (0, {})
    return RowDifference(
        key=tuple(key) if is_keyed else (),
        rows_a=rows_a,
        rows_b=rows_b,
        gained=gained - changed,
        lost=lost - changed,
        changed=changed,
        changed_by_column=by_column,
        columns_only_in_a=[name for name in types_a if name not in kinds],
        columns_only_in_b=[name for name in types_b if name not in kinds],
    )


def column_types(connection: "DuckDBPyConnection", relation: str) -> dict[str, str]:
    rows = connection.sql(f"from {relation}")
    return {name: kind.id for name, kind in zip(rows.columns, rows.types, strict=True)}


def _keep_differing_rows(connection: "DuckDBPyConnection", a: str, b: str, kinds: dict[str, set[str]]) -> None:
    """Rounding is dear, so only the rows without an exact twin are rounded."""
    exact = ", ".join(f"{_in_common_type(name, kind)} as {quoted(name)}" for name, kind in kinds.items())
    rounded = ", ".join(f"{_rounded(name, kind)} as {quoted(name)}" for name, kind in kinds.items())
    for table, columns, left, right in (
        ("inexact_a", exact, a, b),
        ("inexact_b", exact, b, a),
        ("only_in_a", rounded, "inexact_a", "inexact_b"),
        ("only_in_b", rounded, "inexact_b", "inexact_a"),
    ):
        rows = f"select {columns} from {left} except all select {columns} from {right}"
        connection.execute(f"create or replace temp table {table} as {rows}")


def _is_fractional(kinds: set[str]) -> bool:
    return bool(kinds & _FRACTIONAL) and kinds <= _FRACTIONAL | _WHOLE


def _in_common_type(name: str, kinds: set[str]) -> str:
    if _is_fractional(kinds):
        return f"{quoted(name)}::double"
    return quoted(name) if len(kinds) == 1 or kinds <= _WHOLE else f"{quoted(name)}::text"


def _rounded(name: str, kinds: set[str]) -> str:
    return f"printf('%.{SIGNIFICANT_DIGITS}g', {quoted(name)})::double" if _is_fractional(kinds) else quoted(name)


def _count(connection: "DuckDBPyConnection", relation: str) -> int:
    return int(connection.execute(f"select count(*) from {relation}").fetchall()[0][0])


def _is_unique(connection: "DuckDBPyConnection", relation: str, key: Sequence[str]) -> bool:
    return not _count(
        connection, f"(select 1 from {relation} group by {', '.join(map(quoted, key))} having count(*) > 1)"
    )


def _changed_values(
    connection: "DuckDBPyConnection", key: Sequence[str], values: list[str]
) -> tuple[int, dict[str, int]]:
    same_key = " and ".join(f"a.{name} is not distinct from b.{name}" for name in map(quoted, key))
    counts = ["count(*)", *(f"count(*) filter (a.{name} is distinct from b.{name})" for name in map(quoted, values))]
    query = f"select {', '.join(counts)} from only_in_a as a join only_in_b as b on {same_key}"
    [(changed, *by_column)] = connection.execute(query).fetchall()
    return changed, {name: count for name, count in zip(values, by_column, strict=True) if count}
