"""`icu-concepts references`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from icu_concepts.cli.flags import DatabaseFlag, ForceFlag
from icu_concepts.database.references import DEFAULT_FOLDER, Origin, write_references
from icu_concepts.library.options import PAPER_DEFINITIONS


def command(
    database: DatabaseFlag = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")] = Path(DEFAULT_FOLDER),
    force: ForceFlag = False,
) -> None:
    """Write the benchmark's reference files, each with a manifest of how it was built."""
    written = write_references(database=database, out=out, force=force)
    for file in written:
        print(file.path)
    warn_unless_benchmark([file.origin for file in written])
    if unhashed := sorted({name for file in written for name in file.unhashed}):
        print(f"Warning: the manifests hold no hash of {', '.join(unhashed)}.", file=sys.stderr)


def warn_unless_benchmark(origins: list[Origin]) -> None:
    if others := [origin for origin in origins if not origin.is_benchmark]:
        print(
            f"Warning: built under {others[0].built_with}, these are not the {PAPER_DEFINITIONS} references, and "
            f"scores against them cannot be compared with the paper's: {', '.join(o.table for o in others)}.",
            file=sys.stderr,
        )
