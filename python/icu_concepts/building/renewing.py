"""Runs dbt until its run has all that the change outdates. The macro `ask_for_renewals` decides what that is."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from icu_concepts.building.arguments import dbt_arguments
from icu_concepts.building.dbt_report import Report
from icu_concepts.library import catalogue
from icu_concepts.library.datasets import datasets
from icu_concepts.library.macros import Macros
from icu_concepts.words import counted


@dataclass(frozen=True)
class Run:
    """What one start of dbt is given."""

    variables: Mapping[str, Any]
    selectors: Sequence[str]
    settings: Mapping[str, str]
    """Environment variables."""
    full_refresh: bool
    threads: int | None
    notices: Sequence[str] = ()
    """What the user is told first."""
    options: Mapping[str, Any] = field(default_factory=dict)
    """The vars that choose the definitions."""

    @property
    def arguments(self) -> list[str]:
        return dbt_arguments(self.variables, self.selectors, self.full_refresh, self.threads)

    @property
    def environment(self) -> dict[str, str]:
        """The macro `given_vars` reads the options here, so that changing one costs no parsing."""
        return {**self.settings, "ICU_CONCEPTS_COMMAND_OPTIONS": json.dumps(self.options)}

    def with_options(self, options: Mapping[str, Any]) -> "Run":
        return replace(self, options=options)

    def with_variables(self, further: Mapping[str, Any]) -> "Run":
        return replace(self, variables={**self.variables, **further})

    def without(self, dataset: str) -> "Run":
        return self.with_variables({"without": sorted({*self.variables.get("without", []), dataset})})


def run_with_renewals(run: Run, start: Callable[[Run], tuple[Report, int]]) -> tuple[Report, int]:
    """The report and exit code of the last start."""
    report, exit_code = start(run)
    while report.again and (wider := _widened(run, report.again)) != run:
        run = wider
        report, exit_code = start(run)
    return report, exit_code


def _widened(run: Run, wishes: Mapping[str, Any]) -> Run:
    added = wishes.get("added", [])
    settings = dict(run.settings)
    settings |= {datasets()[name].variable: place for name, place in wishes.get("inputs", {}).items()}
    if dataset := wishes.get("without"):
        settings.pop(datasets()[dataset].variable, None)
        run = run.without(dataset)
    notices = [_also_building(added, wishes["reasons"])] if added else []
    return replace(run, selectors=sorted([*wishes["select"], *added]), settings=settings, notices=notices)


def _also_building(names: Sequence[str], reasons: Sequence[str]) -> str:
    shown = [model.name for model in catalogue.public_models() if model.dbt_name in names] or names
    why = f"they are outdated (built with {' or '.join(reasons)})" if reasons else "the study tables read them"
    return (
        f"Also building {counted(len(names), 'table')}, since {why}. Among them: {Macros().call('first_few', shown)}."
    )
