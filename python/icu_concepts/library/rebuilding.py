"""Runs the models under other options, from a built database and without changing it or starting dbt.

dbt parses the whole project again for each change of option. A test holds this to the tables that dbt builds.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path

import duckdb

from icu_concepts.database.opening import attach, literal
from icu_concepts.library import catalogue
from icu_concepts.library.macros import Macros
from icu_concepts.library.options import PAPER_DEFINITIONS, Definitions, OptionValue, resolve


class Rebuilder:
    """A table is made when it is first asked for, and shared by all options that give it the same SQL.

    It goes into the connection's current database: by default, into memory.
    """

    def __init__(self, database: Path | None, connection: duckdb.DuckDBPyConnection | None = None) -> None:
        self.connection = connection or duckdb.connect()
        if database:
            attach(self.connection, database, "built")
        self.models = catalogue.by_dbt_name()
        self._tables: dict[str, str] = {}

    def under(self, definitions: str, options: Mapping[str, OptionValue] | None = None, **more: object) -> "Tables":
        """`more` are other dbt vars, such as the database that the study tables are made `without`."""
        return Tables(self, resolve(definitions, options), more)

    def table(self, name: str, macros: Macros) -> str:
        """Where the rows of a model or seed are, under the options of `macros`."""
        is_input = name not in self.models or self.models[name].kind == "staging"
        return self.stored(name) if is_input else self.made(name, macros)

    def source(self, schema: str, table: str, itemids: str = "") -> str:
        """What a staging model reads, for a subclass that makes those too."""
        return f"source.{table}"

    def stored(self, name: str) -> str:
        return f"built.{catalogue.relation_of(name)}"

    def made(self, name: str, macros: Macros) -> str:
        model = self.models.get(name)
        sql = macros.render(catalogue.sql_of(model)) if model else seed_query(name)
        if sql not in self._tables:
            table = f"{name}_{len(self._tables)}"
            self.connection.execute(f"create table {table} as {sql}")
            self._tables[sql] = table
        return self._tables[sql]


class Tables:
    """The models under one choice of options, by dbt name."""

    def __init__(self, rebuilder: Rebuilder, chosen: Definitions, more: Mapping[str, object]) -> None:
        self._rebuilder = rebuilder
        self._macros, self._pinned = (
            Macros({**variables, **more}, ref=self.__getitem__, read_source=rebuilder.source)
            for variables in (chosen.variables, {"definitions": PAPER_DEFINITIONS})
        )
        self._named: dict[str, str] = {}

    def __getitem__(self, name: str) -> str:
        if name not in self._named:
            macros = self._pinned if self._macros.call("is_pinned", name) else self._macros
            self._named[name] = self._rebuilder.table(name, macros)
        return self._named[name]

    def columns(self, name: str) -> list[str]:
        return self._rebuilder.connection.table(self[name]).columns

    def query(self, sql: str, parameters: Iterable[object] = ()) -> list[tuple[object, ...]]:
        """The query names tables as models do, with `{{ ref('sofa') }}`."""
        return self._rebuilder.connection.execute(self._macros.render(sql), list(parameters)).fetchall()


def seed_query(name: str) -> str:
    types = f", types = {declared}" if (declared := catalogue.seed_types().get(name)) else ""
    file = literal(catalogue.seed_paths()[name])
    return f"from read_csv({file}, header = true, delim = ',', quote = '\"'{types})"
