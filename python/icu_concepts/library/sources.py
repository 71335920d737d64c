"""The source tables: those that the models read, as each database's sources.yml declares them, and all published."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from icu_concepts.library.catalogue import read_yaml
from icu_concepts.paths import PROJECT_ROOT


@dataclass(frozen=True)
class SourceTable:
    schema: str
    name: str
    types: dict[str, str]
    """By column, in order."""
    meta: dict[str, Any]
    """The `config.meta` of its schema, and its own."""

    @property
    def dataset(self) -> str:
        return str(self.meta["dataset"])

    @property
    def is_optional(self) -> bool:
        return bool(self.meta.get("optional"))

    @property
    def folder(self) -> Path:
        """Where its file is in the dataset's folder, as published."""
        return Path(self.meta.get("folder", ""))

    @property
    def node(self) -> dict[str, Any]:
        """As dbt hands it to a macro."""
        columns = {name: {"data_type": data_type} for name, data_type in self.types.items()}
        names = {"package_name": "icu_concepts", "source_name": self.schema, "name": self.name}
        return {**names, "columns": columns, "config": {"meta": self.meta}}

    def file_in(self, dataset_folder: Path) -> Path:
        """Its `.csv.gz` file, whose name may be in any letter case."""
        files = {path.name.lower(): path for path in dataset_folder.rglob("*")}
        return files[f"{self.name}.csv.gz"]


@cache
def source_tables(dataset: str | None = None) -> dict[str, SourceTable]:
    """By name: those of one database, or of all. Each has only the columns that models read."""
    if dataset:
        return {name: table for name, table in source_tables().items() if table.dataset == dataset}
    return {
        table["name"]: SourceTable(
            source["name"],
            table["name"],
            {column["name"]: column["data_type"] for column in table["columns"]},
            source["config"]["meta"] | table.get("config", {}).get("meta", {}),
        )
        for path in sorted(PROJECT_ROOT.glob("models/*/staging/sources.yml"))
        for source in read_yaml(path)["sources"]
        for table in source["tables"]
    }


@cache
def published_tables(dataset: str) -> tuple[SourceTable, ...]:
    """Every published table with all its columns. One has the YAML's type, or else the models', or is text.

    CLIF has none: each site has files of its own.
    """
    meta = {table.schema: table.meta for table in source_tables(dataset).values() if not table.is_optional}
    tables = []
    for schema, declared in read_yaml(Path(__file__).with_name("published_tables.yml")).get(dataset, {}).items():
        for name, columns in declared.items():
            types = {column: given or modelled_types(name).get(column, "varchar") for column, given in columns.items()}
            own = source_tables()[name].meta if name in source_tables() else meta[schema]
            # What is charted in datetimeevents.value is mostly a day, so its midnights are no sign of damage.
            dates = [column for column, kind in types.items() if kind == "timestamp" and not column.endswith("time")]
            tables.append(SourceTable(schema, name, types, own | {"may_be_dates": dates}))
    return tuple(tables)


@cache
def published_names() -> frozenset[str]:
    datasets = {table.dataset for table in source_tables().values()}
    return frozenset({*source_tables(), *(table.name for dataset in datasets for table in published_tables(dataset))})


def modelled_types(table: str) -> dict[str, str]:
    """Of the columns that our models read. They may read none."""
    return source_tables()[table].types if table in source_tables() else {}


def source_tables_in(folder: Path, dataset: str) -> dict[str, SourceTable]:
    """Those of a folder of `.csv.gz` files: all but the optional ones that it lacks."""
    files = {path.name.lower() for path in folder.rglob("*")}
    tables = source_tables(dataset).items()
    return {name: table for name, table in tables if not table.is_optional or f"{name}.csv.gz" in files}
