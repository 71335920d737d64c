"""Differences between two conditions, on the tasks and models that have both."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from icu_concepts.bench import conditions
from icu_concepts.bench.conditions import CONTROL_TEN, NO_SKILL, OPERATIONAL_SPEC, SENTINEL_EIGHT, WITH_SKILL
from icu_concepts.bench.reporting import resampling
from icu_concepts.bench.reporting.averaging import cell_means, measure, summary, task_means, total
from icu_concepts.bench.reporting.report import Comparison, Effect, FamilyEffects, Metric, TaskDelta
from icu_concepts.bench.reporting.resampling import FAMILY_SEED, TIE, bootstrap, cluster_bootstrap, sign_flip
from icu_concepts.bench.reporting.runs import METRICS, Campaign, Run, grouped, model_labels

_PAIRS = (
    (NO_SKILL, WITH_SKILL),
    (NO_SKILL, OPERATIONAL_SPEC),
    (OPERATIONAL_SPEC, WITH_SKILL),
    (NO_SKILL, conditions.DECOY),
    (NO_SKILL, conditions.RAW_SQL),
    (NO_SKILL, conditions.ALL_SKILLS),
)
_HARNESSES = {"same agent version": ("agent_version",), "same agent version and routing": ("agent_version", "routing")}


@dataclass(frozen=True)
class _Arms:
    baseline: list[Run]
    treatment: list[Run]
    seed: int
    first_tasks: Sequence[str]
    """The tasks that precede the others in the draws, which follow by name."""

    @property
    def runs(self) -> list[Run]:
        return [*self.baseline, *self.treatment]

    def only(self, runs: Sequence[Run]) -> "_Arms":
        """Narrowed to the cells of those runs."""
        cells = {(run.task, run.configuration) for run in runs}
        return replace(
            self,
            baseline=[run for run in self.baseline if (run.task, run.configuration) in cells],
            treatment=[run for run in self.treatment if (run.task, run.configuration) in cells],
        )

    def on(self, tasks: Collection[str]) -> "_Arms":
        return self.only([run for run in self.baseline if run.task in tasks])

    def effect(self, metric: Metric = "reward") -> Effect | None:
        before, after = cell_means(self.baseline, measure(metric)), cell_means(self.treatment, measure(metric))
        shared = before.keys() & after.keys()
        if not shared:
            return None
        lows, highs = (task_means({cell: cells[cell] for cell in shared}) for cells in (before, after))
        order = dict.fromkeys([*(task for task in self.first_tasks if task in lows), *lows])
        rows = [TaskDelta(task, lows[task], highs[task], highs[task] - lows[task]) for task in order]
        deltas = [row.delta for row in rows]
        return Effect(
            tasks=len(rows),
            baseline=fmean(lows.values()),
            treatment=fmean(highs.values()),
            delta=fmean(deltas),
            interval=bootstrap(deltas, self.seed) if len(rows) > 1 else None,
            up=sum(delta > TIE for delta in deltas),
            down=sum(delta < -TIE for delta in deltas),
            task_deltas=rows,
        )


def comparisons(campaign: Campaign) -> Iterator[Comparison]:
    own = grouped(campaign.runs, lambda run: (run.condition, run.schema))
    earlier = grouped(campaign.continues.runs if campaign.continues else [], lambda run: (run.condition, run.schema))
    for pair in _PAIRS:
        for schema in conditions.SCHEMAS:
            keys = [(condition, schema) for condition in pair]
            if OPERATIONAL_SPEC in pair and (OPERATIONAL_SPEC, schema) in own:
                baseline, treatment = (own.get(key) or earlier.get(key, []) for key in keys)
                arms = _Arms(baseline, treatment, resampling.OPERATIONAL_SPEC_SEED, SENTINEL_EIGHT)
            else:
                baseline, treatment = (own.get(key, []) for key in keys)
                arms = _Arms(baseline, treatment, campaign.seed or resampling.TASK_SEED, ())
            if reward := arms.effect():
                other = None if all(key in own for key in keys) else campaign.continues
                yield _comparison(campaign, arms, reward, other)


def _comparison(campaign: Campaign, whole: _Arms, reward: Effect, other: Campaign | None) -> Comparison:
    arms = whole.only(whole.baseline).only(whole.treatment)
    labels = model_labels(campaign.runs)
    by_model = grouped(arms.baseline, lambda run: labels[run.configuration])
    summaries = [summary(arms.baseline), summary(arms.treatment)]
    diagnostics = {metric: found for metric in METRICS if metric != "reward" and (found := arms.effect(metric))}
    return Comparison(
        baseline=summaries[0].condition,
        treatment=summaries[1].condition,
        schema=summaries[0].schema,
        scored_set=campaign.scored_set,
        models=sorted(by_model),
        other_campaign=other.name if other else None,
        seed=arms.seed,
        reward=reward,
        sign_flip=sign_flip([row.delta for row in reward.task_deltas], arms.seed) if reward.tasks > 1 else None,
        families=_family_effects(arms, reward),
        by_model={name: found for name in sorted(by_model) if (found := arms.only(by_model[name]).effect())},
        subsets={name: found for name, tasks in _subsets(arms).items() if (found := arms.on(tasks).effect())},
        matched={name: arms.on(tasks).effect() for name, tasks in _matched_tasks(arms).items()},
        diagnostics=dict(diagnostics.items()),
        skill_opened=summaries[1].skill_opened,
        without_pass=total(each.runs - each.strict_passes for each in summaries if each.strict_passes is not None),
        covered_without_pass=_both([each.covered_without_pass for each in summaries]),
        notes=list(_notes(whole, arms, reward)),
    )


def _both(counts: list[int | None]) -> int | None:
    return None if None in counts else total(counts)


def _family_effects(arms: _Arms, reward: Effect) -> FamilyEffects | None:
    family_of = {run.task: run.family for run in arms.baseline}
    families = grouped(reward.task_deltas, lambda row: family_of[row.task])
    if not 1 < len(families) < reward.tasks:
        return None
    clusters = [[row.delta for row in families[name]] for name in sorted(families)]
    means = [fmean(cluster) for cluster in clusters]
    return FamilyEffects(
        len(families), cluster_bootstrap(clusters, FAMILY_SEED), fmean(means), bootstrap(means, FAMILY_SEED)
    )


def _subsets(arms: _Arms) -> dict[str, set[str]]:
    """The named sets that are here in full, and are not all that is here."""
    tasks = {run.task for run in arms.baseline}
    subsets = {f"{mode} mode": {run.task for run in arms.baseline if run.mode == mode} for mode in ("standard", "raw")}
    for name, members in (("control ten", set(CONTROL_TEN)), ("sentinel eight", set(SENTINEL_EIGHT))):
        if members < tasks:
            subsets |= {name: members, f"outside the {name}": tasks - members}
    return {name: members for name, members in subsets.items() if members < tasks}


def _matched_tasks(arms: _Arms) -> dict[str, set[str]]:
    """Empty unless the harness differs somewhere."""
    cells = grouped(arms.runs, lambda run: (run.task, run.configuration))

    def differs(runs: list[Run], level: int, parts: tuple[str, ...]) -> bool:
        if any(run.stated_matches and not run.stated_matches[level] for run in runs):
            return True
        return len({tuple(run.setup.get(part) for part in parts) for run in runs}) > 1

    unmatched = {
        name: {task for (task, _), runs in cells.items() if differs(runs, level, parts)}
        for level, (name, parts) in enumerate(_HARNESSES.items())
    }
    tasks = {task for task, _ in cells}
    return {name: tasks - left_out for name, left_out in unmatched.items()} if any(unmatched.values()) else {}


def _notes(whole: _Arms, arms: _Arms, reward: Effect) -> Iterator[str]:
    for had, kept in ((whole.baseline, arms.baseline), (whole.treatment, arms.treatment)):
        if lost := sum(run.trials for run in had) - sum(run.trials for run in kept):
            yield f"{had[0].condition} runs left out, as the other condition lacks their task and model: {lost}."
    by_task = grouped(arms.baseline, lambda run: run.task)
    if len({frozenset(run.configuration for run in runs) for runs in by_task.values()}) > 1:
        yield "Not every model has every task. Each task's delta averages the models that have it."
    if reward.tasks == 1:
        yield "One task gives no interval and no test: both measure variation between tasks."
    elif reward.tasks < 6:
        yield f"With {reward.tasks} tasks the interval is too narrow to trust, and the test cannot reach 0.05."
