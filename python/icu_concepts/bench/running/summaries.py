"""What `bench run` says of a campaign before it starts, and after it has ended."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from icu_concepts.bench.campaign import RunResult, canonical
from icu_concepts.bench.preflight.surroundings import folder_problems
from icu_concepts.bench.prepared import Setting
from icu_concepts.bench.running.hosts import host_problems
from icu_concepts.bench.running.matrix import what_is_due
from icu_concepts.bench.running.plan import Plan, resume_problem
from icu_concepts.bench.running.preset import Preset
from icu_concepts.bench.running.programs import program_problems
from icu_concepts.bench.running.progress import in_words
from icu_concepts.database.record import SAMPLE
from icu_concepts.words import counted

_UNKNOWN = "not known"


def cautions(plan: Plan, settings: Sequence[Setting]) -> Iterator[str]:
    goes_outside = not plan.sandboxed or any(host.is_provider for host in plan.allowed_hosts)
    if goes_outside and any(setting.reference.input != SAMPLE for setting in settings):
        yield "The agent can send rows to its provider. PhysioNet's terms restrict that for credentialed data."
    if reason := plan.not_publishable_because:
        yield f"These runs are not publishable: {reason}."


def before(
    campaign: Path,
    plan: Plan,
    settings: Sequence[Setting],
    *,
    preset: Preset | None,
    obstacles: Sequence[str],
    resume: bool,
) -> dict[str, object]:
    """The dry run. It shows no variable's value."""
    total = len(settings) * plan.trials
    due = len(what_is_due(campaign, plan, settings)[0]) if resume else total
    tasks = counted(len({setting.task for setting in settings}), "task")
    key = preset.key if preset else None
    problems = [
        *obstacles,
        *(program_problems() if plan.sandboxed else ()),
        *host_problems(plan.hosts),
        *folder_problems(campaign, resume),
        resume_problem(campaign, plan, settings) if resume else None,
    ]
    return {
        "Preset": [f"{preset.name}, from {preset.file}"] if preset else [],
        "Command": plan.agent,
        "Version": plan.agent_version or _UNKNOWN,
        "Model": plan.model,
        "Effort": plan.reasoning_effort or _UNKNOWN,
        "Mounts": list(plan.mounts) or "none",
        "Key": [f"{key}, which is {'set' if key in plan.variables else 'not set'}"] if key else [],
        "Variables": [name for name in plan.variables if name != key],
        "Hosts": (list(plan.allowed_hosts) or "none") if plan.sandboxed else "any",
        "Skills folder": plan.skills_folder,
        "Campaign": campaign,
        "Runs": f"{total:,}: {counted(plan.trials, 'trial')} of {counted(len(settings), 'setting')} of {tasks}",
        "Still to run": [f"{due:,}"] if resume else [],
        "At most": [in_words(due * (1 + plan.retries) * plan.time_limit_seconds)] if due else [],
        "Not ready": list(dict.fromkeys(filter(None, problems))),
    }


def after(campaign: Path, plan: Plan, attempts: list[RunResult]) -> dict[str, object]:
    runs = canonical(attempts)
    failures = Counter(run.failure for run in runs if run.failure)
    opened = [run.skill_opened for run in runs if run.skill_opened is not None]
    return {
        "Campaign": campaign,
        "Runs": len(runs),
        "Superseded": len(attempts) - len(runs),
        "Failed": ", ".join(f"{count} ({failure})" for failure, count in failures.most_common()) or 0,
        "Skill opened": [f"{sum(opened)} of {len(opened)}"] if opened else [],
        "To review": sum(bool(run.lint_findings or run.same_bytes_as_reference) for run in runs),
        "Publishable": f"no: {plan.not_publishable_because}" if plan.not_publishable_because else "yes",
    }
