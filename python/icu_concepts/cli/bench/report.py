"""`icu-concepts bench report`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from icu_concepts.errors import UsageError


def command(
    runs: Annotated[
        list[Path],
        typer.Argument(metavar="RUNS...", help="Campaigns, public packages or folders of published results."),
    ],
    campaign: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only this campaign. Campaigns are never pooled.")
    ] = None,
    as_run: Annotated[
        bool, typer.Option("--as-run", help="Use the paper's wider columns: the default for published results.")
    ] = False,
    declared: Annotated[
        bool, typer.Option("--declared", help="Use the declared columns: the default for your own campaigns.")
    ] = False,
    details: Annotated[
        bool, typer.Option("--details", help="Print every comparison in full, and each task's match rates.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with all the details.")] = False,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the results page instead of text.")] = None,
) -> None:
    """Report task-balanced rewards and deltas, with intervals, a test and diagnostics."""
    from icu_concepts.bench.reporting import build_report, load_runs, report_text

    if as_run and declared:
        raise UsageError("Choose one of --as-run and --declared.")
    campaigns = load_runs(
        *runs, campaigns=campaign or (), scored_set="as-run" if as_run else "declared" if declared else None
    )
    report = build_report(campaigns)
    if html:
        from icu_concepts.bench.page import results_page
        from icu_concepts.database.writing import Sources
        from icu_concepts.pages import write_page

        page = results_page(report, folders={each.name: each.folder for each in campaigns}, saved_in=html.parent)
        evidence = tuple(file for each in campaigns for file in each.folder.rglob("*") if file.is_file())
        write_page(html, page, Sources(inputs=evidence))
        print(f"Wrote {html}.", file=sys.stderr)
    if as_json:
        print(json.dumps(report.to_dict(), indent=2))
    elif not html:
        print(report_text(report, details=details))
