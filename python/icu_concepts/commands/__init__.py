"""One module for each subcommand: its flags and what it prints. The work is done by the Python API."""

from pathlib import Path
from typing import Annotated

import typer

DatabaseFlag = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="The DuckDB file. Default: ICU_CONCEPTS_DATABASE, or else icu_concepts.duckdb."),
]
