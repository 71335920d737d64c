"""The report as plain text."""

from collections.abc import Iterator, Mapping, Sequence

from icu_concepts.bench.conditions import OPERATIONAL_SPEC
from icu_concepts.bench.reporting.report import (
    CampaignReport,
    Comparison,
    Counts,
    Effect,
    Interval,
    Metric,
    Report,
    Summary,
)
from icu_concepts.bench.reporting.runs import grouped
from icu_concepts.terminal import aligned

_NAMES: dict[Metric, str] = {
    "reward": "reward",
    "key_precision": "key precision",
    "key_recall": "key recall",
    "key_f1": "key F1",
    "nmae": "nMAE",
}
_UNKNOWN = "-"


def report_text(report: Report, *, details: bool = False) -> str:
    """`details` adds every task's diagnostics and match rates."""
    blocks = (block for campaign in report.campaigns for block in _campaign(campaign, details))
    return "\n\n".join("\n".join(block) for block in blocks if block)


def _campaign(campaign: CampaignReport, details: bool) -> Iterator[list[str]]:
    columns = f"{campaign.scored_set} columns"
    title = f"{campaign.name}, {columns}"
    yield [title, "=" * len(title), f"Models: {', '.join(campaign.models)}", *_counts(campaign.counts)]
    yield _notes(campaign.notes)
    for position, comparison in enumerate(campaign.comparisons):
        yield from _comparison(comparison, whole=details or position == 0)
    yield _summaries(f"Conditions, each on its own tasks ({columns})", campaign.conditions)
    yield _summaries(f"Controls, on the tasks that all share ({columns})", campaign.controls)
    if details:
        for task, entries in grouped(campaign.tasks, lambda entry: entry.task).items():
            yield _summaries(f"{task} ({columns})", [entry.summary for entry in entries])
            names = dict.fromkeys(name for entry in entries for name in entry.match_rates)
            yield _table(
                ["match rate", *(f"{entry.summary.condition}, {entry.summary.schema}" for entry in entries)],
                [[name, *(_number(entry.match_rates.get(name)) for entry in entries)] for name in names],
            )


def _counts(counts: Counts) -> Iterator[str]:
    passes = "not reported" if counts.strict_passes is None else f"{counts.strict_passes} of {counts.runs}"
    yield f"Runs: {counts.runs}. Not publishable: {counts.not_publishable}. Strict passes: {passes}."
    if counts.failed:
        reasons = "; ".join(f"{reason}: {count}" for reason, count in counts.failures.items())
        yield f"Failed: {counts.failed}, kept in the averages as 0 ({reasons})."
    else:
        yield f"Failed: {'not reported' if counts.failed is None else 'none'}."
    if counts.superseded:
        yield (
            f"Retries: {counts.superseded} superseded (mean reward {_number(counts.superseded_reward)}), "
            f"at {counts.retried_runs} of the runs (final mean reward {_number(counts.retried_reward)})."
        )
    else:
        yield f"Retries: {'not reported' if counts.superseded is None else 'none'}."


def _comparison(comparison: Comparison, whole: bool) -> Iterator[list[str]]:
    reward, pair = comparison.reward, [comparison.baseline, comparison.treatment]
    title = f"{pair[1]} against {pair[0]}, {comparison.schema} schema ({comparison.scored_set} columns)"
    facts = {
        "Reward": f"{_number(reward.baseline, 6)} -> {_number(reward.treatment, 6)}",
        "Delta": _estimate(reward.delta, reward.interval, 6) + (" (95% task bootstrap)" if reward.interval else ""),
        "Tasks": f"{reward.up} of {reward.tasks} up, {reward.down} down",
    }
    if test := comparison.sign_flip:
        facts["Sign-flip test"] = f"p = {test.hits + 1:,}/{test.draws + 1:,} = {test.p:.6f} ({test.hits:,} hits)"
    if families := comparison.families:
        facts["Family cluster"] = f"{_interval(families.cluster_interval, 6)} ({families.families} families)"
        facts["Family-balanced"] = _estimate(families.balanced_delta, families.balanced_interval, 6)
    if comparison.treatment != OPERATIONAL_SPEC:
        facts["Skill opened"] = str(comparison.skill_opened or "not reported")
    if comparison.without_pass and comparison.covered_without_pass is not None:
        facts["No strict pass"] = (
            f"{comparison.without_pass}, of which {comparison.covered_without_pass} reach coverage"
        )
    if comparison.other_campaign:
        facts["Other campaign"] = f"{comparison.other_campaign} supplies the condition that this one lacks"
    yield [
        title,
        "-" * len(title),
        *(f"{label:<16} {fact}" for label, fact in facts.items()),
        *_notes(comparison.notes),
    ]
    yield _effects("reward, matched harness", pair, comparison.matched)
    if whole:
        by_model = comparison.by_model if len(comparison.by_model) > 1 else {}
        yield _effects("reward by model", pair, by_model)
        yield _effects("reward by subset", pair, comparison.subsets)
        yield _effects("diagnostic", pair, {_NAMES[metric]: each for metric, each in comparison.diagnostics.items()})
        yield _table(
            ["reward by task", *pair, "delta"],
            [
                [row.task, _number(row.baseline), _number(row.treatment), _number(row.delta, sign="+")]
                for row in reward.task_deltas
            ],
        )


def _effects(heading: str, pair: Sequence[str], effects: Mapping[str, Effect | None]) -> list[str]:
    def cells(effect: Effect | None) -> list[str]:
        if effect is None:
            return [_UNKNOWN] * 3 + ["0"] * 3
        means = [_number(effect.baseline), _number(effect.treatment), _estimate(effect.delta, effect.interval)]
        return [*means, str(effect.tasks), str(effect.up), str(effect.down)]

    header = [heading, *pair, "delta [95%]", "tasks", "up", "down"]
    return _table(header, [[name, *cells(effect)] for name, effect in effects.items()])


def _summaries(title: str, summaries: Sequence[Summary]) -> list[str]:
    rows = [
        [
            f"{each.condition}, {each.schema}",
            *map(_count, (each.tasks, each.runs)),
            *(_number(each.means[metric]) for metric in _NAMES),
            *map(_count, (each.extra_keys, each.strict_passes)),
            str(each.skill_opened or _UNKNOWN),
        ]
        for each in summaries
    ]
    header = ["condition", "tasks", "runs", "reward", "precision", "recall", "F1", "nMAE", "extra keys", "strict"]
    return [title, "-" * len(title), *_table([*header, "skill opened"], rows)] if rows else []


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    return aligned([header, *rows], text_columns=1) if rows else []


def _notes(notes: Sequence[str]) -> list[str]:
    return [f"Note: {note}" for note in notes]


def _estimate(value: float, interval: Interval | None, digits: int = 3) -> str:
    return _number(value, digits) + (f" {_interval(interval, digits)}" if interval else "")


def _interval(interval: Interval, digits: int) -> str:
    return f"[{_number(interval.low, digits)}, {_number(interval.high, digits)}]"


def _number(value: float | None, digits: int = 3, sign: str = "") -> str:
    return _UNKNOWN if value is None else f"{value:{sign if round(value, digits) else ''}z.{digits}f}"


def _count(value: int | None) -> str:
    return _UNKNOWN if value is None else f"{value:,}"
