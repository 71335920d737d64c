"""The tables and columns of a solver's database, before any is withheld or renamed."""

from functools import cache
from pathlib import Path

import yaml

from icu_concepts.library.sources import modelled_types
from icu_concepts.tasks import Task

MIMIC_IV = "mimic-iv"
DERIVED_SCHEMA = "mimiciv_derived"


def modelled_columns(table: str, schema: str) -> str:
    """For a from clause: what a staging model reads of a solver's source table."""
    return f"(select {', '.join(modelled_types(table))} from {schema}.{table})"


@cache
def community_tables() -> dict[str, list[str]]:
    """The columns of each table of mimic-code."""
    return dict(yaml.safe_load(Path(__file__).with_name("community_tables.yml").read_text(encoding="utf-8")))


def derived_tables(task: Task) -> tuple[str, ...]:
    """Those that the task's solver gets."""
    return () if task.withheld == "all" else tuple(name for name in community_tables() if name not in task.withheld)
