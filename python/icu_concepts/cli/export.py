"""`icu-concepts export`."""

from pathlib import Path
from typing import Annotated

import typer

from icu_concepts.cli.flags import DatabaseFlag, ForceFlag
from icu_concepts.database.exporting import DEFAULT_FOLDER, FORMATS, export
from icu_concepts.library.datasets import datasets


def command(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[NAMES]...", help="Concepts and references. Default: all built.")
    ] = None,
    database: DatabaseFlag = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")] = Path(DEFAULT_FOLDER),
    format: Annotated[str, typer.Option(metavar="|".join(FORMATS), help="The files' format.")] = "parquet",
    source: Annotated[
        str | None, typer.Option(metavar="|".join(datasets()), help="For MEDS: which of the file's databases.")
    ] = None,
    force: ForceFlag = False,
) -> None:
    """Write built tables to files, or as a MEDS dataset, with a manifest of how they were built."""
    for path in export(names or [], database=database, out=out, format=format, force=force, source=source):
        print(path)
