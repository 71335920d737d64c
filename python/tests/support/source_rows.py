"""Runs the models, staging too, on made-up rows of the source tables."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from icu_concepts.library.macros import Macros
from icu_concepts.library.rebuilding import Rebuilder
from icu_concepts.library.sources import source_tables


class SourceRebuilder(Rebuilder):
    """Starts from the rows of source tables, by table name, so staging runs too. Undeclared columns are left out."""

    def __init__(self, rows: Mapping[str, Iterable[Mapping[str, object]]]) -> None:
        super().__init__(None)
        self.connection.execute("create schema source")
        for name, table in source_tables().items():
            self.connection.execute(
                f"create table source.{name} as select unnest(from_json(?, ?), recursive := true)",
                [json.dumps(list(rows.get(name, [])), default=str), json.dumps([table.types])],
            )

    def table(self, name: str, macros: Macros) -> str:
        return self.made(name, macros)

    def write_files(self, folder: Path) -> None:
        """The source tables as CSV files, in a folder for each database."""
        for name, table in source_tables().items():
            place = folder / table.dataset / table.folder
            place.mkdir(parents=True, exist_ok=True)
            self.connection.table(f"source.{name}").write_csv(str(place / f"{name}.csv"))
