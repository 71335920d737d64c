"""Runs the project's own input macros on plain DuckDB, since starting dbt for each form of file would take minutes."""

import gzip
import hashlib
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import duckdb
import pytest
import yaml
from dbt_common.clients.agate_helper import table_from_data_flat

from icu_concepts import IcuConceptsError
from icu_concepts.building.dbt_report import explain
from icu_concepts.dbt_plugin import Plugin
from icu_concepts.library.macros import Macros
from icu_concepts.paths import PROJECT_ROOT


@cache
def source_tables():
    """As dbt's graph has them, by name."""
    tables = {}
    for path in PROJECT_ROOT.glob("models/*/staging/sources.yml"):
        for source in yaml.safe_load(path.read_text(encoding="utf-8"))["sources"]:
            for table in source["tables"]:
                columns = {column["name"]: column for column in table["columns"]}
                tables[table["name"]] = {**source, **table, "columns": columns, "package_name": "icu_concepts"}
    return tables


def tables_of(dataset):
    return [name for name, table in source_tables().items() if table["config"]["meta"]["dataset"] == dataset]


def sample_file(table):
    [path] = (path for path in (PROJECT_ROOT / "sample").rglob("*.csv.gz") if path.name.lower() == f"{table}.csv.gz")
    return path


def sample_bytes(table):
    return gzip.decompress(sample_file(table).read_bytes())


def sample_as_text(table):
    return f"read_csv('{sample_file(table)}', all_varchar = true, quote = '\"')"


def sample_typed(table):
    """With the declared types, and text for the other columns."""
    types = {name: column["data_type"] for name, column in source_tables()[table]["columns"].items()}
    return f"{sample_as_text(table)[:-1]}, types = {types})"


def save(select, path, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    with duckdb.connect() as connection:
        rows = connection.sql(select)
        (rows.write_parquet if path.suffix.lower() == ".parquet" else rows.write_csv)(str(path), **options)
    return path


class Input:
    """A folder or DuckDB file, given as one dataset."""

    def __init__(self, path, dataset="mimic-iv"):
        self.dataset = dataset
        self.connection = duckdb.connect()
        self.connection.execute("set timezone = 'America/New_York'")
        Plugin("verification", {}).configure_connection(self.connection)
        self.macros = Macros()
        settings = {self.macros.call("datasets")[dataset]["variable"]: str(path), "ICU_CONCEPTS_VERIFY": "1"}
        self.macros._context |= {
            "env_var": settings.get,
            "run_query": self.run_query,
            "graph": {"sources": source_tables()},
            "flags": SimpleNamespace(EMPTY=False, FULL_REFRESH=False),
            "target": {"path": "icu.duckdb"},
            "local_md5": lambda text: hashlib.md5(text.encode()).hexdigest(),
        }

    def run_query(self, sql):
        result = self.connection.execute(sql)
        names = [column[0] for column in result.description]
        return table_from_data_flat([dict(zip(names, row, strict=True)) for row in result.fetchall()], names)

    def rows(self, name):
        table = source_tables()[name]
        self.macros.call("check_input", self.dataset, [table], [])
        return self.connection.execute(f"from {self.macros.call('duckdb__read_source', table)} order by all").fetchall()

    def refusal(self, name):
        """The line that the command would print. What dbt would log is kept as `logged`."""
        with pytest.raises((IcuConceptsError, duckdb.Error)) as raised:
            self.rows(name)
        self.logged = str(raised.value)
        if isinstance(raised.value, IcuConceptsError):
            return self.logged
        [line] = explain(f"Runtime Error\n  {self.logged}", f"stg_{name}", Path("icu.duckdb"))
        return line


@cache
def sample_rows(table):
    """Read without the macros."""
    columns = ", ".join(source_tables()[table]["columns"])
    with duckdb.connect() as connection:
        return connection.execute(f"select {columns} from {sample_typed(table)} order by all").fetchall()
