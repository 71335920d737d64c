"""`icu-concepts bench verify`."""

from pathlib import Path
from typing import Annotated

import typer

from icu_concepts.errors import IcuConceptsError


def command(folder: Annotated[Path, typer.Argument(metavar="DIR", help="A campaign or a public package.")]) -> None:
    """Check every file against the manifest, and scan a public package for private content."""
    from icu_concepts.bench.packaging import verify

    found = verify(folder.expanduser())
    if found.problems:
        print(*found.problems, sep="\n")
        raise IcuConceptsError(f"The {found.kind} {folder} failed verification.")
    verdict = "The scan found nothing." if found.kind == "package" else "A campaign is private, and is not scanned."
    print(f"{folder}: the {found.files:,} files of {found.runs:,} runs match the manifest. {verdict}")
