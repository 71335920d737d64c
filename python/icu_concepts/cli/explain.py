"""`icu-concepts explain`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from icu_concepts.cli.flags import DatabaseFlag, JsonFlag
from icu_concepts.explaining import EXPLAINED, explain


def command(
    concept: Annotated[
        str, typer.Argument(metavar="CONCEPT", help=f"One of {', '.join(EXPLAINED)}. Or eicu.NAME, or clif.NAME.")
    ],
    stay: Annotated[int | None, typer.Option(metavar="ID", help="A stay_id, or eICU's patientunitstayid.")] = None,
    admission: Annotated[
        str | None,
        typer.Option(metavar="ID", help="A hadm_id, eICU's patienthealthsystemstayid, or CLIF's hospitalization_id."),
    ] = None,
    hour: Annotated[int | None, typer.Option(metavar="N", help="Explain this hour of the stay, not its worst.")] = None,
    database: DatabaseFlag = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a page with the timeline.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Show how one patient's result came about. What it prints and writes is patient data."""
    explanation = explain(concept, stay=stay, admission=admission, hour=hour, database=database)
    if html:
        explanation.write_html(html)
        print(f"Wrote {html}", file=sys.stderr)
    print(json.dumps(explanation.to_dict(), indent=2) if as_json else explanation)
