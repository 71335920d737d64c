"""Statistics of benchmark runs."""

from icu_concepts.bench.reporting.report import Report

__all__ = ["Report"]
