"""Runs the models, staging too, on made-up rows of the source tables."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

import yaml

from icu_concepts.library.macros import Macros
from icu_concepts.library.rebuilding import Rebuilder
from icu_concepts.paths import PROJECT_ROOT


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
        return self.made(name, macros)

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
