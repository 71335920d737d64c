"""Statistics of benchmark runs: `build_report(load_runs(folder))`."""

from icu_concepts.bench.reporting.building import build_report
from icu_concepts.bench.reporting.loading import load_runs
from icu_concepts.bench.reporting.report import Report
from icu_concepts.bench.reporting.text import report_text

__all__ = ["Report", "build_report", "load_runs", "report_text"]
