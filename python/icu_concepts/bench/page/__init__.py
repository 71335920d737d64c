"""The results page that `icu-concepts bench report --html` writes."""

import os
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from icu_concepts.bench.page import labels
from icu_concepts.bench.page.groups import comparison_groups
from icu_concepts.bench.reporting.report import Report
from icu_concepts.pages import render_page

__all__ = ["results_page"]


def results_page(report: Report, *, folders: Mapping[str, Path] | None = None, saved_in: Path = Path()) -> str:
    """Given the folder of each campaign by name, the page links to the stored evidence, relative to `saved_in`."""
    links = {
        name: quote(Path(os.path.relpath(folder.resolve(), saved_in.resolve())).as_posix())
        for name, folder in (folders or {}).items()
    }
    groups = comparison_groups(report.records)
    return render_page("bench/page/results.html.j2", report=report, groups=groups, labels=labels, folder_links=links)
