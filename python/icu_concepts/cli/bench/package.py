"""`icu-concepts bench package`."""

import sys
from pathlib import Path
from typing import Annotated

import typer


def command(
    campaign: Annotated[Path, typer.Argument(metavar="CAMPAIGN", help="The folder that `bench run` wrote.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder for the package.")],
    license_url: Annotated[
        str | None, typer.Option("--license", metavar="URL", help="The licence that you publish under.")
    ] = None,
    url: Annotated[str | None, typer.Option("--url", metavar="URL", help="Where you will publish it.")] = None,
    creator: Annotated[str | None, typer.Option(metavar="NAME", help="The group that publishes it.")] = None,
) -> None:
    """Write a campaign's public package: its results and redacted traces, with Croissant metadata."""
    from icu_concepts.bench.packaging import write_package

    stated = {name: text for name, text in {"license": license_url, "url": url, "creator": creator}.items() if text}
    written = write_package(campaign.expanduser(), out.expanduser(), stated)
    print(f"{out}: {written.runs:,} runs in {written.files:,} files. The scan found nothing.")
    print("An agent's prose can still describe data. Read the traces before you publish them.", file=sys.stderr)
    if len(stated) < 3:
        print("Croissant asks for a licence, a URL and a creator: see --license, --url and --creator.", file=sys.stderr)
