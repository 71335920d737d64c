"""The tables and columns of a solver's database, before any is withheld or renamed."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from icu_concepts.library.sources import SourceTable, source_tables
from icu_concepts.tasks import Task

MIMIC_IV = "mimic-iv"
DERIVED_SCHEMA = "mimiciv_derived"
_HERE = Path(__file__).resolve().parent


@cache
def solver_tables(dataset: str) -> tuple[SourceTable, ...]:
    """Every published table with all its columns. Those that no model reads are text unless the YAML gives a type."""
    meta = {table.schema: table.meta for table in source_tables(dataset).values() if not table.is_optional}
    tables = []
    for schema, declared in _load(_HERE / "source_tables.yml")[dataset].items():
        for name, columns in declared.items():
            types = {column: data_type or "varchar" for column, data_type in columns.items()}
            own = source_tables()[name].meta if name in source_tables() else meta[schema]
            tables.append(SourceTable(schema, name, types | modelled_types(name), own))
    return tuple(tables)


def modelled_types(table: str) -> dict[str, str]:
    """Of the columns that our models read. They may read none."""
    return source_tables()[table].types if table in source_tables() else {}


def modelled_columns(table: str, schema: str) -> str:
    """For a from clause: what a staging model reads of a solver's source table."""
    return f"(select {', '.join(modelled_types(table))} from {schema}.{table})"


@cache
def community_tables() -> dict[str, list[str]]:
    """The columns of each table of mimic-code."""
    return dict(_load(_HERE / "community_tables.yml"))


def derived_tables(task: Task) -> tuple[str, ...]:
    """Those that the task's solver gets."""
    return () if task.withheld == "all" else tuple(name for name in community_tables() if name not in task.withheld)


def _load(path: Path) -> Any:
    return yaml.safe_load(path.read_text(encoding="utf-8"))
