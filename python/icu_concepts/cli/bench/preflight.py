"""`icu-concepts bench preflight`."""

from pathlib import Path
from typing import Annotated

import typer

from icu_concepts.errors import IcuConceptsError


def command(
    prepared: Annotated[
        Path | None,
        typer.Argument(metavar="[PREPARED]", help="What `bench prepare` wrote. Without it, only what needs no data."),
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="CAMPAIGN", help="The folder that the runs will go to.")] = None,
    allow_host: Annotated[list[str] | None, typer.Option(metavar="HOST", help="A host that runs may reach.")] = None,
    mount: Annotated[list[Path] | None, typer.Option(metavar="PATH", help="A path that runs may read.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="The campaign may hold results already.")] = False,
    no_sandbox: Annotated[bool, typer.Option("--no-sandbox", help="Leave out the canary.")] = False,
    self_score: Annotated[bool, typer.Option("--self-score", help="Also score each reference against itself.")] = False,
) -> None:
    """Check a campaign's inputs and isolation before any run."""
    from icu_concepts.bench.preflight import preflight
    from icu_concepts.bench.prepared import read_prepared

    checks = preflight(
        read_prepared(prepared.expanduser()) if prepared else None,
        campaign=out.expanduser() if out else None,
        hosts=allow_host or [],
        mounts=mount or [],
        resume=resume,
        sandboxed=not no_sandbox,
        self_score=self_score,
    )
    print(*checks, sep="\n")
    if failed := [check.name for check in checks if check.problems]:
        raise IcuConceptsError(f"Preflight failed: {', '.join(failed)}.")
