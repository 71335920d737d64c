"""`icu-concepts compare`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from icu_concepts.cli.flags import JsonFlag
from icu_concepts.comparing import compare
from icu_concepts.comparing.comparison import output_path
from icu_concepts.errors import UsageError


def command(
    a: Annotated[Path, typer.Argument(metavar="A.duckdb", help="The database to start from.")],
    b: Annotated[Path, typer.Argument(metavar="B.duckdb", help="The database whose gains and losses are counted.")],
    concept: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Compare only this. May be repeated.")
    ] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write one self-contained page.")] = None,
    as_json: JsonFlag = False,
    changed: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the stays that moved as CSV. They are patient data.")
    ] = None,
) -> None:
    """Count what differs between two built databases: options, rows, scores, stages and the Sepsis-3 cohort."""
    outputs = [output_path(file).resolve() for file in (html, changed) if file]
    if len(set(outputs)) < len(outputs):
        raise UsageError("--html and --changed each need a file of their own.")
    comparison = compare(a, b, concepts=concept or ())
    for file, write in ((html, comparison.write_html), (changed, comparison.write_changed)):
        if file:
            write(file)
            print(f"Wrote {file}", file=sys.stderr)
    print(json.dumps(comparison.to_dict(), indent=2) if as_json else comparison)
    # Said last too, where neither a long report nor a pipe hides it.
    for warning in comparison.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
