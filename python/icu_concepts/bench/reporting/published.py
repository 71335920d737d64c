"""Reads a folder of CSV files with the results that M4Bench published. docs/bench/reports.md gives the layout."""

import re
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Any

from icu_concepts.bench.conditions import CONDITIONS, NATIVE, SCHEMAS
from icu_concepts.bench.reporting.report import Evidence, Metric, ScoredSet
from icu_concepts.bench.reporting.resampling import EXPLORATORY_SEED
from icu_concepts.bench.reporting.runs import METRICS, Campaign, Configuration, Key, Retry, Run, grouped
from icu_concepts.bench.reporting.sheets import Row, read_sheet
from icu_concepts.errors import IcuConceptsError

RUNS_FILE = "runs.csv"
_TASKS_FILE = "tasks.csv"
_RATES_FILE = "match_rates.csv"
_CELLS_FILE = "claude_replication_cells.csv"
_SUPERSEDED_FILE = "followup_superseded.csv"
_SOURCES_FILE = "SOURCES.txt"

_PRIMARY = "codex-primary"
_FOLLOW_UP = "codex-followup"
_REPLICATION = "claude-replication"
_EXPLORATORY = "oss-exploratory"

_IDENTITY = ("task", "condition", "schema", "model", "trial")
_RUN_COLUMNS = ("run", "campaign", *_IDENTITY, "publishable", "exit_code", "reward", "checks_failed", "errors")
_CELL_COLUMNS = ("task", "condition", "model", "runs", "mean_reward", "strict_passes")
_MATCH_COLUMNS = ("cli_matched", "cli_and_routing_matched")
_AS_RUN_ONLY = "Its source has no match rates, so it has no reward on the declared columns. Use --as-run."


def is_published(folder: Path) -> bool:
    return (folder / RUNS_FILE).exists() or (folder / _CELLS_FILE).exists()


def published_campaigns(folder: Path, scored_set: ScoredSet) -> list[Campaign]:
    source = _Source(folder, scored_set)
    rows = _unique(source.rows(RUNS_FILE, _RUN_COLUMNS), lambda row: row.whole("run")).values()
    by_name = grouped(rows, lambda row: row.text("campaign").lower())
    campaigns = {name: source.campaign(name, own) for name, own in by_name.items()}
    if _FOLLOW_UP in campaigns:
        campaigns[_FOLLOW_UP] = replace(campaigns[_FOLLOW_UP], continues=campaigns.get(_PRIMARY))
    found = list(campaigns.values())
    if cells := source.rows(_CELLS_FILE, (*_CELL_COLUMNS, *_MATCH_COLUMNS)):
        found.append(source.replication(cells))
    if not found:
        raise IcuConceptsError(f"The files in {folder} have no row of results.")
    return found


def _unique(rows: Sequence[Row], key: Callable[[Row], Key]) -> dict[Key, Row]:
    found: dict[Key, Row] = {}
    for row in rows:
        if (first := found.setdefault(key(row), row)) is not row:
            raise row.error(f"it repeats what line {first.line} reports")
    return found


class _Source:
    def __init__(self, folder: Path, scored_set: ScoredSet) -> None:
        self.folder, self.scored_set, self.as_run = folder, scored_set, scored_set == "as-run"
        tasks = read_sheet(folder / _TASKS_FILE, ("task", "family", "mode", "scored_columns", "coverage_threshold"))
        self.tasks = _unique(tasks, lambda row: row.text("task").lower())
        self.rates: dict[int, dict[str, float]] = {}
        rates = self.rows(_RATES_FILE, ("run", "column", "match_rate"))
        for (run, column), row in _unique(rates, lambda row: (row.whole("run"), row.text("column").lower())).items():
            self.rates.setdefault(run, {})[column] = row.share("match_rate")
        sources = folder / _SOURCES_FILE
        link = re.search(r"https://\S+", sources.read_text("utf-8", "replace")) if sources.is_file() else None
        self.link = link[0] if link else None

    def rows(self, name: str, required: Sequence[str]) -> list[Row]:
        return read_sheet(self.folder / name, required) if (self.folder / name).exists() else []

    def campaign(self, name: str, rows: list[Row]) -> Campaign:
        has_rates = any(row.whole("run") in self.rates for row in rows)
        runs = {key: self._run(row, has_rates) for key, row in _unique(rows, self._identity).items()}
        return Campaign(
            name=name,
            folder=self.folder,
            scored_set=self.scored_set,
            runs=list(runs.values()),
            retries=self._retries(runs) if name == _FOLLOW_UP else None,
            evidence=Evidence(kind="published runs", link=self.link, table=RUNS_FILE, cell=""),
            seed=EXPLORATORY_SEED if name == _EXPLORATORY else None,
            notes=list(self._notes(rows, has_rates)),
        )

    def replication(self, rows: list[Row]) -> Campaign:
        cells = _unique(rows, lambda row: tuple(self._setting(row).values()))
        return Campaign(
            name=_REPLICATION,
            folder=self.folder,
            scored_set=self.scored_set,
            runs=[self._cell(row) for row in cells.values()],
            retries=None,
            evidence=Evidence(kind="published cell means", link=self.link, table=_CELLS_FILE, cell=""),
            notes=["The source gives the means of cells, not single runs.", *([] if self.as_run else [_AS_RUN_ONLY])],
        )

    def _task(self, row: Row) -> Row:
        return self.tasks[row.choice("task", self.tasks, f"a task of {_TASKS_FILE}")]

    def _setting(self, row: Row) -> dict[str, Any]:
        task = self._task(row)
        return {
            "task": task.text("task").lower(),
            "family": task.text("family").lower(),
            "mode": task.choice("mode", ("standard", "raw")),
            "condition": row.choice("condition", CONDITIONS),
            "schema": row.choice("schema", SCHEMAS) if "schema" in row.cells else NATIVE,
            "configuration": Configuration(row.text("model")),
        }

    def _identity(self, row: Row) -> Hashable:
        return (*self._setting(row).values(), row.whole("trial"))

    def _run(self, row: Row, campaign_has_rates: bool) -> Run:
        task, rates = self._task(row), self.rates.get(row.whole("run"), {})
        metrics: dict[Metric, float | None] = {metric: row.optional_share(metric) for metric in METRICS}
        metrics["reward"] = reward = row.share("reward")
        if not self.as_run:
            declared = task.text("scored_columns").lower().split()
            if campaign_has_rates and (rates or reward) and (lacking := [c for c in declared if c not in rates]):
                raise row.error(f"{_RATES_FILE} lacks this run's rate of {lacking[0]}")
            rates = {column: rates[column] for column in declared if rates}
            metrics["reward"] = fmean(rates.values() or [0]) if campaign_has_rates else None
        recall, exit_code, errors = metrics["key_recall"], row.whole("exit_code"), row.whole("errors")
        return Run(
            **self._setting(row),
            metrics=metrics,
            match_rates=rates,
            # The published checks are those of the as-run columns.
            strict_passes=int(not errors and not row.whole("checks_failed")) if self.as_run else None,
            covered=None if recall is None else recall >= task.share("coverage_threshold"),
            extra_keys=row.whole("extra_keys") if row.has("extra_keys") else None,
            failure=f"exit code {exit_code}" if exit_code else "no answer that could be scored" if errors else None,
            publishable=row.flag("publishable"),
            file=RUNS_FILE,
        )

    def _cell(self, row: Row) -> Run:
        version, routing = map(row.flag, _MATCH_COLUMNS)
        return Run(
            **self._setting(row),
            trials=row.whole("runs"),
            metrics={
                "reward": row.share("mean_reward") if self.as_run else None,
                "key_f1": row.optional_share("mean_key_f1"),
            },
            strict_passes=row.whole("strict_passes") if self.as_run else None,
            publishable=True,
            stated_matches=(version, routing),
            file=_CELLS_FILE,
        )

    def _retries(self, final: Mapping[Hashable, Run]) -> list[Retry] | None:
        retries = []
        for identity, rows in grouped(self.rows(_SUPERSEDED_FILE, (*_IDENTITY, "reward")), self._identity).items():
            if identity not in final:
                raise rows[0].error(f"no run of {_FOLLOW_UP} in {RUNS_FILE} replaces this attempt")
            earlier = [row.share("reward") if self.as_run else None for row in rows]
            retries.append(Retry(earlier, final[identity].metrics["reward"]))
        return retries or None

    def _notes(self, rows: list[Row], has_rates: bool) -> Iterator[str]:
        def flagged(column: str) -> int:
            return sum(row.has(column) and row.flag(column) for row in rows)

        if not self.as_run:
            yield "Rewards on the declared columns are recomputed, not published." if has_rates else _AS_RUN_ONLY
        yield "The source has no hashes of the inputs, so nothing shows that the runs shared them."
        if count := flagged("placeholder_skill"):
            yield f"Runs that saw an earlier skill text, with placeholders: {count}. They are pooled, as published."
        if count := flagged("rerun"):
            yield f"Runs from a rerun batch, whose earlier attempts the source does not list: {count}."
        if count := sum(row.has("nmae") and row.whole("errors") > 0 for row in rows):
            yield f"Failed runs to which the source gives an nMAE: {count}. It is kept, as published."
