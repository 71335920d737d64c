"""Puts the report together."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from icu_concepts.bench.conditions import CONDITIONS, DECOY, NATIVE, RAW_SQL, SCHEMAS
from icu_concepts.bench.reporting.averaging import (
    cell_means,
    match_rates,
    mean,
    measure,
    skill_opened,
    summary,
    task_means,
    total,
)
from icu_concepts.bench.reporting.comparing import comparisons
from icu_concepts.bench.reporting.report import CampaignReport, Counts, Record, Report, Summary, TaskSummary
from icu_concepts.bench.reporting.runs import Campaign, Run, grouped, model_labels

_SETUP = ("agent_version", "routing", "models_seen", "tools", "sandbox", "icu_concepts_version", "commit")


def build_report(campaigns: Sequence[Campaign]) -> Report:
    return Report(
        [_campaign_report(campaign) for campaign in campaigns],
        [record for campaign in campaigns for record in _records(campaign)],
    )


def _settings(runs: Sequence[Run]) -> list[list[Run]]:
    """The runs of each condition and schema."""
    groups = grouped(runs, lambda run: (SCHEMAS.index(run.schema), CONDITIONS.index(run.condition)))
    return [groups[key] for key in sorted(groups)]


def _campaign_report(campaign: Campaign) -> CampaignReport:
    by_task = grouped(campaign.runs, lambda run: run.task)
    compared, counts = list(comparisons(campaign)), _counts(campaign)
    notes = [*campaign.notes, *_gaps(campaign.runs)]
    if not compared and any(run.metrics["reward"] is not None for run in campaign.runs):
        notes.append("There is no delta: no task and model has both no-skill and another condition, on one schema.")
    if counts.not_publishable:
        notes.append(f"The figures include runs that are not publishable: {counts.not_publishable} of {counts.runs}.")
    return CampaignReport(
        name=campaign.name,
        scored_set=campaign.scored_set,
        models=sorted(model_labels(campaign.runs).values()),
        counts=counts,
        conditions=[summary(runs) for runs in _settings(campaign.runs)],
        controls=_controls(campaign.runs),
        comparisons=compared,
        tasks=[
            TaskSummary(task, summary(runs), match_rates(runs))
            for task in sorted(by_task)
            for runs in _settings(by_task[task])
        ],
        notes=notes,
    )


def _gaps(runs: Sequence[Run]) -> Iterator[str]:
    cells = grouped(runs, lambda run: (run.task, run.condition, run.schema, run.configuration))
    sizes = {sum(run.trials for run in cell) for cell in cells.values()}
    if len(sizes) > 1:
        yield f"Cells hold {min(sizes)} to {max(sizes)} trials. Each cell weighs the same."
    for setting in _settings(runs):
        present = {(run.task, run.configuration) for run in setting}
        if missing := len({task for task, _ in present}) * len({model for _, model in present}) - len(present):
            yield f"Under {setting[0].condition}, {setting[0].schema}, cells without a run: {missing}."


def _controls(runs: Sequence[Run]) -> list[Summary]:
    settings = _settings([run for run in runs if run.schema == NATIVE])
    cells = [{(run.task, run.configuration) for run in setting} for setting in settings]
    controlled = {(run.task, run.configuration) for run in runs if run.condition in (DECOY, RAW_SQL)}
    shared = controlled.intersection(*cells)
    if not shared or all(own == shared for own in cells):
        return []
    return [summary([run for run in setting if (run.task, run.configuration) in shared]) for setting in settings]


def _failed(runs: Sequence[Run]) -> int | None:
    """Cell means do not tell."""
    return None if any(run.trials > 1 for run in runs) else sum(run.failure is not None for run in runs)


def _counts(campaign: Campaign) -> Counts:
    runs, retries = campaign.runs, campaign.retries
    earlier = [reward for retry in retries or [] for reward in retry.earlier_rewards]
    return Counts(
        runs=sum(run.trials for run in runs),
        strict_passes=total(run.strict_passes for run in runs),
        failed=_failed(runs),
        failures=dict(sorted(Counter(run.failure for run in runs if run.failure).items())),
        not_publishable=sum(run.trials for run in runs if not run.publishable),
        superseded=None if retries is None else len(earlier),
        retried_runs=None if retries is None else len(retries),
        superseded_reward=mean(earlier),
        retried_reward=mean(retry.final_reward for retry in retries or []),
    )


def _records(campaign: Campaign) -> Iterator[Record]:
    for setting in _settings(campaign.runs):
        by_configuration = grouped(setting, lambda run: run.configuration)
        for configuration in sorted(by_configuration, key=str):
            runs = by_configuration[configuration]
            condition, schema = runs[0].condition, runs[0].schema
            rewards = task_means(cell_means(runs, measure("reward")))
            yield Record(
                campaign=campaign.name,
                **configuration._asdict(),
                condition=condition,
                schema=schema,
                tasks=sorted({run.task for run in runs}),
                scored_set=campaign.scored_set,
                reference_version=_reference_version(runs),
                reward=mean(rewards.values()),
                task_rewards=rewards,
                runs=sum(run.trials for run in runs),
                failed_runs=_failed(runs),
                strict_passes=total(run.strict_passes for run in runs),
                skill_opened=skill_opened(runs),
                publishable=all(run.publishable for run in runs),
                setup={part: _distinct([run.setup.get(part) for run in runs]) for part in _SETUP},
                evidence=replace(
                    campaign.evidence,
                    cell=f"campaign {campaign.name}, model {configuration.model}, {condition}, {schema}",
                    files=sorted({run.file for run in runs}),
                    notes=campaign.notes,
                ),
            )


def _distinct(values: Sequence[str | None]) -> str | None:
    return "; ".join(sorted({value or "not reported" for value in values})) if any(values) else None


def _reference_version(runs: Sequence[Run]) -> str | None:
    """Equal only where the tasks' references and contracts are."""
    hashes = sorted({(run.task, run.hashes.get("reference"), run.hashes.get("contract")) for run in runs if run.hashes})
    if not hashes:
        return None
    digest = hashlib.sha256(repr(hashes).encode()).hexdigest()[:12]
    return ", ".join(filter(None, (_distinct([run.reference for run in runs]), digest)))
