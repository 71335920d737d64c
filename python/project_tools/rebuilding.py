"""Runs the models under other options in memory, from a built database's staging tables, without starting dbt.

dbt parses the whole project again for each change of option, which is too slow for sweeps over them all.
A test holds this to the tables that dbt builds.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path

import duckdb

from icu_concepts import catalogue
from icu_concepts.macros import Macros
from icu_concepts.options import OptionValue, resolve
from icu_concepts.paths import PROJECT_ROOT


class Rebuilder:
    """A table is made when it is first asked for, and shared by all options that give it the same SQL."""

    def __init__(self, database: Path) -> None:
        self.connection = duckdb.connect()
        self.connection.execute("attach '{}' as built (read_only)".format(str(database).replace("'", "''")))
        self._models = {model.dbt_name: model for model in catalogue.models()}
        self._tables: dict[str, str] = {}

    def under(self, definitions: str, options: Mapping[str, OptionValue] | None = None) -> "Tables":
        return Tables(self, resolve(definitions, options).variables)

    def table(self, name: str, macros: Macros) -> str:
        model = self._models.get(name)
        if model is None or model.kind == "staging":
            return f"built.{model.relation if model else 'lookup.' + name}"
        sql = macros.render((PROJECT_ROOT / model.path).read_text(encoding="utf-8"))
        if sql not in self._tables:
            table = f"{name}_{len(self._tables)}"
            self.connection.execute(f"create table {table} as {sql}")
            self._tables[sql] = table
        return self._tables[sql]


class Tables:
    """The models under one choice of options, by dbt name."""

    def __init__(self, rebuilder: Rebuilder, variables: Mapping[str, object]) -> None:
        self._rebuilder = rebuilder
        self._macros = Macros(variables, ref=self.__getitem__)
        self._named: dict[str, str] = {}

    def __getitem__(self, name: str) -> str:
        if name not in self._named:
            self._named[name] = self._rebuilder.table(name, self._macros)
        return self._named[name]

    def query(self, sql: str, parameters: Iterable[object] = ()) -> list[tuple[object, ...]]:
        """The query names tables as models do, with `{{ ref('sofa') }}`."""
        return self._rebuilder.connection.execute(self._macros.render(sql), list(parameters)).fetchall()
