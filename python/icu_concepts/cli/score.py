"""`icu-concepts score`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from icu_concepts.cli.flags import DatabaseFlag
from icu_concepts.cli.references import warn_unless_benchmark
from icu_concepts.scoring import score


def command(
    task: Annotated[str, typer.Argument(metavar="TASK", help="A name from `icu-concepts list --tasks`.")],
    answer: Annotated[str, typer.Argument(metavar="ANSWER", help="A CSV, gzipped CSV or Parquet file.")],
    database: DatabaseFlag = None,
    references: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Use the files of `icu-concepts references`, not a database.")
    ] = None,
    as_run: Annotated[
        bool, typer.Option("--as-run", help="Score the wider set of columns behind the paper's rewards.")
    ] = False,
    show: Annotated[int, typer.Option(metavar="N", help="Print up to N differing rows, which are patient data.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Score an answer to a benchmark task. Exits with 0 once there is a score, however low."""
    result = score(task, answer, database=database, references=references, as_run=as_run, show=show)
    warn_unless_benchmark([result.reference] if result.reference else [])
    print(json.dumps(result.to_dict(), indent=2) if as_json else result)
