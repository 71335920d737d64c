"""Runs the models under other options in memory, from a built database or from source rows, without starting dbt.

dbt parses the whole project again for each change of option, which is too slow for sweeps over them all.
A test holds this to the tables that dbt builds.
"""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

import duckdb
import yaml

from icu_concepts import catalogue
from icu_concepts.macros import Macros
from icu_concepts.options import OptionValue, resolve
from icu_concepts.paths import PROJECT_ROOT


class Rebuilder:
    """A table is made when it is first asked for, and shared by all options that give it the same SQL."""

    def __init__(self, database: Path | None) -> None:
        self.connection = duckdb.connect()
        if database:
            self.connection.execute("attach '{}' as built (read_only)".format(str(database).replace("'", "''")))
        self._models = {model.dbt_name: model for model in catalogue.models()}
        self._tables: dict[str, str] = {}

    def under(self, definitions: str, options: Mapping[str, OptionValue] | None = None) -> "Tables":
        return Tables(self, resolve(definitions, options).variables)

    def table(self, name: str, macros: Macros) -> str:
        model = self._models.get(name)
        if model is None or model.kind == "staging":
            return f"built.{model.relation if model else 'lookup.' + name}"
        return self._run(name, macros)

    def _run(self, name: str, macros: Macros) -> str:
        return self._made(name, macros.render((PROJECT_ROOT / self._models[name].path).read_text(encoding="utf-8")))

    def _made(self, name: str, sql: str) -> str:
        if sql not in self._tables:
            table = f"{name}_{len(self._tables)}"
            self.connection.execute(f"create table {table} as {sql}")
            self._tables[sql] = table
        return self._tables[sql]


class SourceRebuilder(Rebuilder):
    """Starts from the rows of source tables, by table name, so staging runs too. Undeclared columns are left out."""

    def __init__(self, rows: Mapping[str, Iterable[Mapping[str, object]]]) -> None:
        super().__init__(None)
        self.connection.execute("create schema source")
        for table, (_, types) in source_tables().items():
            self.connection.execute(
                f"create table source.{table} as select unnest(from_json(?, ?), recursive := true)",
                [json.dumps(list(rows.get(table, [])), default=str), json.dumps([types])],
            )

    def table(self, name: str, macros: Macros) -> str:
        if name in self._models:
            return self._run(name, macros)
        [path] = (PROJECT_ROOT / "seeds").rglob(f"{name}.csv")
        types = f", types = {_seed_types()[name]}" if _seed_types().get(name) else ""
        literal = str(path).replace("'", "''")
        return self._made(name, f"from read_csv('{literal}', header = true, delim = ',', quote = '\"'{types})")

    def write_files(self, folder: Path) -> None:
        """The source tables as CSV files, in `mimic-iv` and `eicu` below the folder."""
        for table, (place, _) in source_tables().items():
            (folder / place).mkdir(parents=True, exist_ok=True)
            self.connection.table(f"source.{table}").write_csv(str(folder / place / f"{table}.csv"))


@cache
def source_tables() -> dict[str, tuple[Path, dict[str, str]]]:
    """Each source table's folder, and the types of its columns."""
    return {
        table["name"]: (
            Path(source["config"]["meta"]["dataset"], source["config"]["meta"].get("folder", "")),
            {column["name"]: column["data_type"] for column in table["columns"]},
        )
        for path in sorted(PROJECT_ROOT.glob("models/*/staging/sources.yml"))
        for source in yaml.safe_load(path.read_text(encoding="utf-8"))["sources"]
        for table in source["tables"]
    }


@cache
def _seed_types() -> dict[str, dict[str, str]]:
    return {
        seed["name"]: seed.get("config", {}).get("column_types", {})
        for path in PROJECT_ROOT.glob("seeds/*/seeds.yml")
        for seed in yaml.safe_load(path.read_text(encoding="utf-8"))["seeds"]
    }


class Tables:
    """The models under one choice of options, by dbt name."""

    def __init__(self, rebuilder: Rebuilder, variables: Mapping[str, object]) -> None:
        self._rebuilder = rebuilder
        self._macros = Macros(variables, ref=self.__getitem__, read_source=lambda _, table: f"source.{table}")
        self._named: dict[str, str] = {}

    def __getitem__(self, name: str) -> str:
        if name not in self._named:
            self._named[name] = self._rebuilder.table(name, self._macros)
        return self._named[name]

    def columns(self, name: str) -> list[str]:
        return self._rebuilder.connection.table(self[name]).columns

    def query(self, sql: str, parameters: Iterable[object] = ()) -> list[tuple[object, ...]]:
        """The query names tables as models do, with `{{ ref('sofa') }}`."""
        return self._rebuilder.connection.execute(self._macros.render(sql), list(parameters)).fetchall()
