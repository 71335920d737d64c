"""Writes solvers' databases. Tables are only ever added to a file, so its bytes hold nothing of a withheld one."""

import hashlib
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import duckdb

from icu_concepts.bench.conditions import NATIVE
from icu_concepts.bench.preparing.derived import DerivedTables
from icu_concepts.bench.preparing.layout import DERIVED_SCHEMA, community_tables
from icu_concepts.bench.preparing.recovery import require_recoverable
from icu_concepts.bench.preparing.renaming import Tables, reshaped
from icu_concepts.bench.preparing.sources import Input
from icu_concepts.database.opening import attach, limited_memory, literal
from icu_concepts.database.record import Record
from icu_concepts.errors import IcuConceptsError
from icu_concepts.library.options import PAPER_DEFINITIONS, Definitions, OptionValue, resolve

_WRITABLE = "storage_version 'v1.0.0'"  # The solver's DuckDB may be older than ours.


class Contents(NamedTuple):
    dataset: str
    schema: str
    derived: tuple[str, ...]
    definitions: str
    overrides: tuple[tuple[str, OptionValue], ...]

    @classmethod
    def of(cls, dataset: str, schema: str, derived: tuple[str, ...], chosen: Definitions) -> "Contents":
        """`chosen` is what the derived tables follow. Without any, all tasks share a file."""
        chosen = chosen if derived else resolve(PAPER_DEFINITIONS)
        return cls(dataset, schema, derived, chosen.name, tuple(chosen.overrides.items()))

    @property
    def file_name(self) -> str:
        """It names no table and no dataset, since a solver can see where its files are mounted from."""
        return f"{self.schema}-{hashlib.sha256(repr(tuple(self)).encode()).hexdigest()[:12]}.duckdb"


def write_databases(folder: Path, wanted: Iterable[Contents], record: Record, say: Callable[[str], None]) -> None:
    folder.mkdir()
    files = sorted(set(wanted), key=repr)
    for dataset in dict.fromkeys(contents.dataset for contents in files):
        with TemporaryDirectory(dir=folder) as scratch, _connection(Path(scratch)) as connection:
            sources = Path(scratch, f"{NATIVE}.duckdb")
            with _attached(connection, sources, "solver"):
                Input(connection, record, dataset).load("solver", say)
            attach(connection, sources, "sources")
            _attach_writable(connection, Path(scratch, "derived.duckdb"), "derived")
            connection.execute("use derived")
            derived = DerivedTables(connection, record, "sources")
            for contents in (contents for contents in files if contents.dataset == dataset):
                say(f"Writing {contents.file_name}")
                base, file = sources.with_stem(contents.schema), folder / contents.file_name
                if not base.exists():
                    _add(connection, base, "sources", contents.schema)
                shutil.copyfile(base, file)
                if tables := {f"{DERIVED_SCHEMA}.{name}": community_tables()[name] for name in contents.derived}:
                    derived.show(contents.derived, resolve(contents.definitions, dict(contents.overrides)))
                    _add(connection, file, "derived", contents.schema, tables)


def _add(
    connection: duckdb.DuckDBPyConnection, file: Path, origin: str, schema: str, tables: Tables | None = None
) -> None:
    """Add these tables of the attached database `origin`, or all of them, to `file`."""
    with _attached(connection, file, "solver"):
        tables = tables or dict(
            connection.execute(
                "select schema_name || '.' || table_name, list(column_name order by column_index) "
                "from duckdb_columns() where database_name = ? group by 1 order by 1",
                [origin],
            ).fetchall()
        )
        connection.begin()
        for table, query in reshaped(origin, tables, schema).items():
            connection.execute(f"create schema if not exists solver.{table.partition('.')[0]}")
            connection.execute(f"create table solver.{table} as {query}")
        connection.commit()
        if schema != NATIVE:
            require_recoverable(connection, origin, "solver", tables, schema)


@contextmanager
def _connection(scratch: Path) -> Iterator[duckdb.DuckDBPyConnection]:
    try:
        with duckdb.connect(config={"temp_directory": str(scratch / "spill")}) as opened, limited_memory(opened):
            opened.execute("set enable_progress_bar = false; set timezone = 'UTC'")
            yield opened
    except duckdb.Error as error:
        raise IcuConceptsError(f"Cannot write a solver's database: {str(error).splitlines()[0]}") from None


@contextmanager
def _attached(connection: duckdb.DuckDBPyConnection, file: Path, alias: str) -> Iterator[None]:
    _attach_writable(connection, file, alias)
    yield
    connection.execute(f"detach {alias}")


def _attach_writable(connection: duckdb.DuckDBPyConnection, file: Path, alias: str) -> None:
    connection.execute(f"attach {literal(file)} as {alias} (type duckdb, {_WRITABLE})")
