"""The two databases of a comparison on one connection, and what their records say of them."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from icu_concepts.comparing.rows import column_types
from icu_concepts.database.opening import attach, limited_memory, quoted
from icu_concepts.database.record import Built, Record, read_record
from icu_concepts.errors import IcuConceptsError
from icu_concepts.library import catalogue
from icu_concepts.library.catalogue import Model
from icu_concepts.library.datasets import datasets

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection


@dataclass(frozen=True)
class Side:
    connection: "DuckDBPyConnection"
    alias: str
    record: Record

    def relation(self, model: Model) -> str:
        return quoted(self.alias, model.schema, model.table)

    def holds(self, model: Model) -> bool:
        place = "table_catalog = ? and table_schema = ? and table_name = ?"
        query = f"select 1 from information_schema.tables where {place}"
        return bool(self.connection.execute(query, [self.alias, model.schema, model.table]).fetchall())

    def doubt(self, model: Model) -> str | None:
        """Why the record does not vouch for a table that is in the file."""
        built = self.record.tables.get(model.dbt_name)
        if built is None:
            return f"{self.record.path} has no record of how it was built" if self.holds(model) else None
        [(rows,)] = self.connection.execute(f"select count(*) from {self.relation(model)}").fetchall()
        if rows != built.row_count:
            return f"it has {rows:,} rows in {self.record.path}, but was built with {built.row_count:,}"
        return self.record.misfit([model.dbt_name, datasets()[model.dataset].stays])


@contextmanager
def both_sides(a: Path, b: Path) -> Iterator[tuple[Side, Side]]:
    import duckdb

    with (
        TemporaryDirectory() as spill,
        duckdb.connect(config={"temp_directory": spill}) as connection,
        limited_memory(connection),
    ):
        first = _side(connection, a, "side_a")
        yield first, first if b.exists() and a.samefile(b) else _side(connection, b, "side_b")


def _side(connection: "DuckDBPyConnection", path: Path, alias: str) -> Side:
    attach(connection, path, alias)
    connection.execute(f"use {alias}")
    record = read_record(connection, path)
    connection.execute("use memory")
    if not record.tables:
        raise IcuConceptsError(
            f"{path} has no record of a build, so its options are unknown. Use `icu-concepts build`."
        )
    return Side(connection, alias, record)


def differing_sources(a: Side, b: Side, compared: list[Model]) -> dict[str, list[str]]:
    """By dataset, the staging tables that were read from other data. A copy in another place or form is the same."""
    found: dict[str, list[str]] = {}
    read = {name for model in compared for side in (a, b) for name in side.record.require(model).made_from}
    for model in catalogue.models():
        built_a, built_b = a.record.tables.get(model.dbt_name), b.record.tables.get(model.dbt_name)
        if model.kind != "staging" or model.dbt_name not in read or not built_a or not built_b:
            continue
        if built_a.file_stamp and built_a.file_stamp == built_b.file_stamp:
            continue
        # Another release may stage other items of the same files.
        if built_a.code_hash != built_b.code_hash and _sizes(built_a) and _sizes(built_a) == _sizes(built_b):
            continue
        if not _have_same_rows(a, b, model):
            table = model.table.removeprefix("stg_").removeprefix(datasets()[model.dataset].prefix)
            found.setdefault(model.dataset, []).append(table)
    return found


def _sizes(built: Built) -> list[tuple[str, int]]:
    return [(file["file"], file["bytes"]) for file in json.loads(built.file_stamp or "[]")]


def _have_same_rows(a: Side, b: Side, model: Model) -> bool:
    columns_a, columns_b = (column_types(side.connection, side.relation(model)) for side in (a, b))
    digest = f"select count(*), sum(hash({', '.join(quoted(name) for name in columns_a if name in columns_b)}))"
    in_a, in_b = (side.connection.execute(f"{digest} from {side.relation(model)}").fetchall() for side in (a, b))
    return in_a == in_b
