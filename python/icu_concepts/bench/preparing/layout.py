"""The tables and columns of a solver's database, before any is withheld or renamed."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from icu_concepts.paths import PROJECT_ROOT
from icu_concepts.tasks import Task

MIMIC_IV = "mimic-iv"
DERIVED_SCHEMA = "mimiciv_derived"
_HERE = Path(__file__).resolve().parent


@dataclass(frozen=True)
class SourceTable:
    schema: str
    name: str
    types: dict[str, str]
    """Of every column, in order."""
    modelled: tuple[str, ...]
    """The columns that our models read."""
    meta: dict[str, Any]
    """What sources.yml tells the reader about the table's schema."""


@cache
def source_tables(dataset: str) -> tuple[SourceTable, ...]:
    sources = {
        source["name"]: source
        for path in PROJECT_ROOT.glob("models/*/staging/sources.yml")
        for source in _load(path)["sources"]
    }
    return tuple(
        _source_table(sources[schema], name, columns)
        for schema, tables in _load(_HERE / "source_tables.yml")[dataset].items()
        for name, columns in tables.items()
    )


def modelled_columns(dataset: str, table: str, schema: str) -> str:
    """For a from clause: what a staging model reads of a solver's source table."""
    [columns] = (each.modelled for each in source_tables(dataset) if each.name == table)
    return f"(select {', '.join(columns)} from {schema}.{table})"


@cache
def community_tables() -> dict[str, list[str]]:
    """The columns of each table of mimic-code."""
    return dict(_load(_HERE / "community_tables.yml"))


def derived_tables(task: Task) -> tuple[str, ...]:
    """Those that the task's solver gets."""
    return () if task.withheld == "all" else tuple(name for name in community_tables() if name not in task.withheld)


def _source_table(source: dict[str, Any], name: str, columns: dict[str, str | None]) -> SourceTable:
    modelled = {
        column["name"]: column["data_type"]
        for table in source["tables"]
        if table["name"] == name
        for column in table["columns"]
    }
    types = {column: data_type or "varchar" for column, data_type in columns.items()} | modelled
    return SourceTable(source["name"], name, types, tuple(modelled), source["config"]["meta"])


def _load(path: Path) -> Any:
    return yaml.safe_load(path.read_text(encoding="utf-8"))
