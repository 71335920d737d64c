"""Counts, in DuckDB, how an answer's keys and cells agree with a reference's.

Both become tables of parsed keys (key_0, ...) and of cells as text (cell_0, ...), with `rowid` in the file's order.
"""

from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from itertools import chain, zip_longest
from typing import TYPE_CHECKING, Any

from icu_concepts.scoring.cells import as_double, parsed, within
from icu_concepts.scoring.result import Difference, DifferenceKind
from icu_concepts.scoring.tables import Table, Unreadable
from icu_concepts.tasks import Contract

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

_SIDES = ("answer", "reference")


@dataclass(frozen=True)
class ColumnCounts:
    """Over the keys that both have."""

    matching: int = 0
    unparseable: int = 0
    wrongly_empty: int = 0
    wrongly_filled: int = 0
    other_case_or_blanks: int = 0
    error_sum: float | None = None
    """None for a column that nMAE skips."""


@dataclass(frozen=True)
class Counts:
    reference_rows: int
    answer_rows: int = 0
    answer_keys: int = 0
    shared_keys: int = 0
    empty_keys: int = 0
    unparseable_keys: int = 0
    matching_rows: int = 0
    """Shared keys whose scored cells all match."""
    scored: dict[str, ColumnCounts] = field(default_factory=dict)
    unscored: dict[str, ColumnCounts | None] = field(default_factory=dict)
    """None for a column that either side lacks."""

    @property
    def missing_keys(self) -> int:
        return self.reference_rows - self.shared_keys

    @property
    def extra_keys(self) -> int:
        return self.answer_keys - self.shared_keys

    @property
    def repeated_rows(self) -> int:
        return self.answer_rows - self.answer_keys

    @property
    def differing_unscored_columns(self) -> list[str]:
        return [name for name, column in self.unscored.items() if not column or column.matching < self.shared_keys]


class Comparison:
    def __init__(self, connection: "DuckDBPyConnection", contract: Contract, as_run: bool) -> None:
        self._connection = connection
        self._contract = contract
        self._scored, self._unscored = contract.scored_columns(as_run), contract.unscored_columns(as_run)
        self._cells = {name: f"cell_{position}" for position, name in enumerate((*self._scored, *self._unscored))}
        self._key_parts = {name: f"key_{position}" for position, name in enumerate(contract.key)}
        self._key = ", ".join(self._key_parts.values())
        self._has_key = " and ".join(f"{part} is not null" for part in self._key_parts.values())
        self._ranges: dict[str, Decimal] = {}
        self._absent: set[str] = set()
        self.reference_rows = 0

    def load_reference(self, table: Table) -> None:
        if lacking := table.lacking([*self._key_parts, *self._scored]):
            raise Unreadable(f"lacks {lacking}")
        self._load("reference", table)
        self.reference_rows, keyless, _, keys = self._count_keys("reference")
        if not self.reference_rows:
            raise Unreadable("has no rows")
        if keyless:
            raise Unreadable(f"has an empty or unparseable key in {keyless:,} of its rows")
        if keys < self.reference_rows:
            raise Unreadable(f"repeats a key in {self.reference_rows - keys:,} of its rows")
        for name in self._scored:
            cell, kind = self._cells[name], self._contract.columns[name]
            unparseable, low, high = self._row(f"""
                select count(*) - count(value), min(value), max(value)
                from (select {parsed(cell, kind)} as value from (select distinct {cell} from reference)
                      where {cell} is not null)""")
            if unparseable:
                raise Unreadable(f"has a value in {name} that is not a {kind}")
            if kind == "number" and low is not None:
                self._ranges[name] = high - low or Decimal(1)

    def load_answer(self, table: Table) -> None:
        if lacking := table.lacking(self._contract.key):
            raise Unreadable(f"has no header with the key column {lacking}")
        self._load("answer", table)

    def count(self) -> Counts:
        rows, keyless, empty_keys, keys = self._count_keys("answer")
        is_first = f"rowid in (select min(rowid) from answer group by {self._key})" if keyless + keys < rows else "true"
        self._connection.execute(
            f"create view first_rows as select rowid + 1 as row, * from answer where {self._has_key} and {is_first}"
        )
        self._connection.execute(f"create view pairs as {self._pairs()}")
        measures = ", ".join(self._measures(name, cell) for name, cell in self._cells.items())
        shared, matching_rows, *columns = self._row(
            f"select count(*), {_count(self._all_match(self._scored))}, {measures} from pairs"
        )
        counted = {name: ColumnCounts(**column) for name, column in zip(self._cells, columns, strict=True)}
        return Counts(
            reference_rows=self.reference_rows,
            answer_rows=rows,
            answer_keys=keys + keyless,
            shared_keys=shared,
            empty_keys=empty_keys,
            unparseable_keys=keyless - empty_keys,
            matching_rows=matching_rows,
            scored={name: counted[name] for name in self._scored},
            unscored={name: None if name in self._absent else counted[name] for name in self._unscored},
        )

    def differences(self, limit: int) -> list[Difference]:
        """After `count`. The kinds take turns, so that a few rows show them all."""
        key, numbered = self._key, "(select rowid + 1 as row, * from answer)"
        cells = ", ".join(f"({cell}_matches, {cell}_answer, {cell}_reference)" for cell in self._cells.values())
        pairs = f"select row, ({key},), [{cells}] from pairs"
        scored_match, unscored_match = self._all_match(self._scored), self._all_match(self._unscored)
        queries: dict[DifferenceKind, str] = {
            "different values": f"{pairs} where not ({scored_match})",
            "missing key": f"select null::bigint, ({key},), [] from reference anti join answer using ({key})",
            "extra key": f"""
                select row, ({key},), []
                from (from first_rows union all from {numbered} where not ({self._has_key}))
                anti join reference using ({key})""",
            "repeated key": f"""
                select row, ({key},), [] from {numbered} anti join first_rows using (row) where {self._has_key}""",
            "different unscored values": f"{pairs} where {scored_match} and not ({unscored_match})",
        }
        by_kind = [
            [self._difference(kind, *row) for row in self._rows(f"{query} order by 1, 2 limit {limit}")]
            for kind, query in queries.items()
        ]
        return list(filter(None, chain.from_iterable(zip_longest(*by_kind))))[:limit]

    def _load(self, name: str, table: Table) -> None:
        self._absent |= self._cells.keys() - table.fields.keys()
        types = self._contract.columns
        columns = [
            *(f"{parsed(table.text(column), types[column])} as {part}" for column, part in self._key_parts.items()),
            *(f"{table.text(column)} as {cell}" for column, cell in self._cells.items()),
            " or ".join(f"{table.text(column)} is null" for column in self._key_parts) + " as key_is_empty",
        ]
        self._connection.execute(f"create table {name} as select {', '.join(columns)} from {table.source}")

    def _count_keys(self, table: str) -> tuple[Any, ...]:
        """Rows, those without a usable key, those of them with an empty one, and distinct usable keys."""
        return self._row(f"""
            select count(*), count(*) filter (where not ({self._has_key})), count(*) filter (where key_is_empty),
                (select count(*) from (select distinct {self._key} from {table} where {self._has_key}))
            from {table}""")

    def _pairs(self) -> str:
        """A row for each shared key. Cells spelled alike need no parsing: the reference's scored ones are valid."""
        texts, values, verdicts = [], [], []
        for name, cell in self._cells.items():
            kind, tolerance = self._contract.columns[name], self._contract.tolerances.get(name, Decimal(0))
            is_alike = "false" if name in self._absent else f"first_rows.{cell} is not distinct from reference.{cell}"
            texts += [f"first_rows.{cell} as {cell}_answer", f"reference.{cell} as {cell}_reference"]
            texts += [f"{is_alike} as {cell}_alike"]
            values += [
                f"case when not {cell}_alike then {parsed(f'{cell}_{side}', kind)} end as {cell}_{side}_value"
                for side in _SIDES
            ]
            is_near = within(f"{cell}_answer_value", f"{cell}_reference_value", kind, tolerance)
            verdicts += [f"{cell}_alike or coalesce({is_near}, false) as {cell}_matches"]
        return f"""
            with texts as (
                select row, {self._key}, {", ".join(texts)} from first_rows join reference using ({self._key})
            ),
            parsed as (select *, {", ".join(values)} from texts)
            select *, {", ".join(verdicts)} from parsed"""

    def _measures(self, name: str, cell: str) -> str:
        error_sum = "null"
        if name in self._ranges:
            answer, reference = (as_double(f"{cell}_{side}", f"{cell}_{side}_value") for side in _SIDES)
            distance = f"abs({answer} - {reference}) / {self._ranges[name]:e}"
            error_sum = f"fsum(case when {cell}_alike then 0 else least(coalesce({distance}, 1), 1) end)"
        is_wrong, is_parsed = f"not {cell}_matches", f"{cell}_answer_value is not null"
        is_loosely_equal = "false"
        if self._contract.columns[name] == "text":
            is_loosely_equal = f"lower(trim({cell}_answer)) = lower(trim({cell}_reference))"
        return f"""{{
            matching: {_count(f"{cell}_matches")},
            unparseable: {_count(f"{is_wrong} and {cell}_answer is not null and not ({is_parsed})")},
            wrongly_empty: {_count(f"{is_wrong} and {cell}_answer is null")},
            wrongly_filled: {_count(f"{is_parsed} and {cell}_reference is null")},
            other_case_or_blanks: {_count(f"{is_wrong} and {is_loosely_equal}")},
            error_sum: {error_sum}
        }}"""

    def _all_match(self, names: tuple[str, ...]) -> str:
        """Of those columns that both sides have."""
        return " and ".join(f"{self._cells[name]}_matches" for name in names if name not in self._absent) or "true"

    def _difference(self, kind: DifferenceKind, row: int | None, key: tuple[Any, ...], cells: list[Any]) -> Difference:
        differing = {
            name: {"answer": answer, "reference": reference}
            for name, (matches, answer, reference) in zip(self._cells, cells, strict=False)
            if not matches and name not in self._absent
        }
        return Difference(kind, row, dict(zip(self._key_parts, map(_key_text, key), strict=True)), differing)

    def _rows(self, query: str) -> list[tuple[Any, ...]]:
        return self._connection.execute(query).fetchall()

    def _row(self, query: str) -> tuple[Any, ...]:
        [row] = self._rows(query)
        return row


def _count(condition: str) -> str:
    """Faster than a filter clause, on rows this wide."""
    return f"coalesce(count_if({condition}), 0)"


def _key_text(part: Decimal | datetime | str | None) -> str | None:
    if isinstance(part, Decimal):
        return f"{part.normalize():f}"
    return None if part is None else str(part)
