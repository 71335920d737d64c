"""Runs the project's own input macros on plain DuckDB, since starting dbt for each form of file would take minutes."""

import gzip
import re
from functools import cache
from pathlib import Path

import duckdb
import pytest
from dbt.adapters.duckdb.credentials import DuckDBCredentials

from icu_concepts import IcuConceptsError
from icu_concepts.building.dbt_report import explain
from icu_concepts.dbt_plugin import Plugin
from icu_concepts.inputs.discreet_cursor import DiscreetCursor
from icu_concepts.library import catalogue
from icu_concepts.library.input_macros import input_macros
from icu_concepts.library.sources import source_tables
from icu_concepts.paths import PROJECT_ROOT


def sample_file(table):
    declared = source_tables()[table]
    return declared.file_in(PROJECT_ROOT / "sample" / declared.dataset)


def sample_bytes(table):
    return gzip.decompress(sample_file(table).read_bytes())


def sample_as_text(table):
    return f"read_csv('{sample_file(table)}', all_varchar = true, quote = '\"')"


def sample_typed(table):
    """With the declared types, and text for the other columns."""
    return f"{sample_as_text(table)[:-1]}, types = {source_tables()[table].types})"


def save(select, path, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    with duckdb.connect() as connection:
        rows = connection.sql(select)
        (rows.write_parquet if path.suffix.lower() == ".parquet" else rows.write_csv)(str(path), **options)
    return path


class Input:
    """A folder or DuckDB file, given as one dataset."""

    def __init__(self, path, dataset="mimic-iv", plugin=True, **options):
        self.dataset = dataset
        self.connection = duckdb.connect()
        self.connection.execute("set timezone = 'America/New_York'")
        if plugin:
            Plugin("verification", {}, DuckDBCredentials()).configure_connection(self.connection)
            self.connection = DiscreetCursor(self.connection)
        self.macros = input_macros(self.connection, dataset, path, Path("icu.duckdb"), options)

    def rows(self, name):
        table = source_tables()[name].node
        self.macros.call("check_input", self.dataset, [table], [])
        return self.connection.execute(f"from {self.read(table)} order by all").fetchall()

    def read(self, table, *itemids):
        if self.macros.call("is_absent", table):
            return self.macros.call("read_absent", table)
        return self.macros.call("duckdb__read_source", table, *itemids)

    def stage(self, name, accept_partial=False):
        """Makes the table as its staging model does, and runs the checks of a staged table on it."""
        table, dbt_name = source_tables()[name].node, ("stg_eicu_" if self.dataset == "eicu" else "stg_") + name
        [sql] = [path.read_text(encoding="utf-8") for path in PROJECT_ROOT.glob(f"models/*/staging/{dbt_name}.sql")]
        self.macros.call("check_input", self.dataset, [table], [])
        self.connection.execute("create schema if not exists lookup; create schema if not exists staging")
        for ref in re.findall(r"ref\('(\w+)'\)", sql) + (["variables"] if "variable_items" in sql else []):
            if ref.startswith("stg_"):
                self.stage(ref.removeprefix("stg_").removeprefix("eicu_"))
            else:
                seed = str(catalogue.seed_paths()[ref])
                self.connection.execute(f"create table if not exists lookup.{ref} as from read_csv(?)", [seed])
        select = self.macros.render(sql, read_source=lambda source, name, *itemids: self.read(table, *itemids))
        self.connection.execute(f"create or replace table staging.{dbt_name} as {select}")
        self.macros.call("check_whole", table, f"staging.{dbt_name}", accept_partial)

    def refusal(self, name, staging=False):
        """The line that the command would print. What dbt would log is kept as `logged`."""
        with pytest.raises((IcuConceptsError, duckdb.Error)) as raised:
            self.stage(name) if staging else self.rows(name)
        self.logged = str(raised.value)
        if isinstance(raised.value, IcuConceptsError):
            return self.logged
        [line] = explain(f"Runtime Error\n  {self.logged}", f"stg_{name}", Path("icu.duckdb"))
        return line


@cache
def sample_rows(table, **types):
    """Read without the macros, and as the models read them unless other `types` are given."""
    columns = ", ".join(f"{name}::{types[name]}" if types else name for name in source_tables()[table].types)
    with duckdb.connect() as connection:
        return connection.execute(f"select {columns} from {sample_typed(table)} order by all").fetchall()
