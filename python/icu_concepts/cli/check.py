"""`icu-concepts check`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from icu_concepts.checking import check
from icu_concepts.cli.flags import DatabaseFlag, JsonFlag


def command(
    database: DatabaseFlag = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write one self-contained page.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Show whether a build is believable: coverage, prevalences, mortality by score. It hides counts under 11."""
    report = check(database)
    if html:
        report.write_html(html)
        print(f"Wrote {html}", file=sys.stderr)
    print(json.dumps(report.to_dict(), indent=2) if as_json else report)
