"""Task-balanced means: trials make a cell, a task's cells weigh alike, and so do the tasks."""

from collections.abc import Callable, Iterable, Sequence
from statistics import fmean

from icu_concepts.bench.reporting.report import Metric, SkillOpened, Summary
from icu_concepts.bench.reporting.runs import METRICS, Configuration, Run, grouped

Cells = dict[tuple[str, Configuration], float]
Measure = Callable[[Run], float | None]


def measure(metric: Metric) -> Measure:
    return lambda run: run.metrics.get(metric)


def mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def total(counts: Iterable[int | None]) -> int | None:
    known = [count for count in counts if count is not None]
    return sum(known) if known else None


def cell_means(runs: Iterable[Run], value: Measure) -> Cells:
    """Of runs under one condition and schema. A cell without any value is left out."""
    cells = grouped(runs, lambda run: (run.task, run.configuration))
    return {cell: found for cell, trials in cells.items() if (found := mean(map(value, trials))) is not None}


def task_means(cells: Cells) -> dict[str, float]:
    by_task = grouped(cells, lambda cell: cell[0])
    return {task: fmean(cells[cell] for cell in by_task[task]) for task in sorted(by_task)}


def balanced_mean(runs: Iterable[Run], value: Measure) -> float | None:
    return mean(task_means(cell_means(runs, value)).values())


def skill_opened(runs: Iterable[Run]) -> SkillOpened | None:
    known = [run.skill_opened for run in runs if run.skill_opened is not None]
    return SkillOpened(sum(known), len(known), fmean(known)) if known else None


def summary(runs: Sequence[Run]) -> Summary:
    """Of runs under one condition and schema."""
    return Summary(
        condition=runs[0].condition,
        schema=runs[0].schema,
        tasks=len({run.task for run in runs}),
        runs=sum(run.trials for run in runs),
        means={metric: balanced_mean(runs, measure(metric)) for metric in METRICS},
        strict_passes=total(run.strict_passes for run in runs),
        covered_without_pass=total(
            run.covered and not run.strict_passes for run in runs if run.strict_passes is not None
        ),
        extra_keys=total(run.extra_keys for run in runs),
        skill_opened=skill_opened(runs),
    )


def match_rates(runs: Sequence[Run]) -> dict[str, float]:
    """Of one task. A run that was not scored counts as 0, as it does in the reward."""

    def rate(column: str) -> float:
        return balanced_mean(runs, lambda run: run.match_rates.get(column, 0.0)) or 0.0

    return {column: rate(column) for column in dict.fromkeys(name for run in runs for name in run.match_rates)}
