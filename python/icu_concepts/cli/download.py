"""`icu-concepts download`."""

import shlex
import sys
from typing import Annotated

import typer

from icu_concepts.inputs.downloading import DEMOS, PHYSIONET, download


def command(
    demo: Annotated[str, typer.Argument(metavar="|".join(DEMOS), help="The demo.")],
    folder: Annotated[str, typer.Argument(metavar="DIR", help="The folder to put it in.")],
    base_url: Annotated[str, typer.Option(metavar="URL", help="PhysioNet's files, or a mirror of them.")] = PHYSIONET,
) -> None:
    """Fetch an open demo from PhysioNet, check it, and print the command that builds it."""
    try:
        target = download(demo, folder, base_url=base_url)
    except KeyboardInterrupt:
        print("Stopped. Run the same command again to finish the download.", file=sys.stderr)
        raise typer.Exit(130) from None
    print("Every file matches its checksum. Build the concepts with:", file=sys.stderr)
    print(shlex.join(["icu-concepts", "build", f"--{DEMOS[demo].dataset}", str(target)]))
