"""How the page describes records, so that two that differ never look alike."""

from collections import Counter
from collections.abc import Sequence

from icu_concepts.bench import conditions
from icu_concepts.bench.page.groups import Group
from icu_concepts.bench.reporting.report import Record
from icu_concepts.pages import NOT_REPORTED
from icu_concepts.words import counted

SETUP_NAMES = {"icu_concepts_version": "icu-concepts version"}
DECIMALS = range(3, 9)
CONDITION_MEANINGS = {
    conditions.NO_SKILL: "The agent had only the instruction and the database.",
    conditions.WITH_SKILL: "The agent had the task's skills.",
    conditions.DECOY: "The agent had the skill of another concept.",
    conditions.RAW_SQL: "The agent had the reference's final query as its skill.",
    conditions.ALL_SKILLS: "The agent had every skill.",
    conditions.OPERATIONAL_SPEC: "The agent had the complete rules in prose, and no skill.",
}
TASK_PREFIXES = {"MIMIC-IV": "mimic-", "eICU": "eicu-"}


def task_set(tasks: Sequence[str]) -> str:
    used = [name for name, prefix in TASK_PREFIXES.items() if any(task.startswith(prefix) for task in tasks)]
    return counted(len(tasks), "task") + (f" on {' and '.join(used)}" if used else "")


def configuration(record: Record) -> dict[str, str | None]:
    seconds = record.time_limit_seconds
    return {
        "Campaign": record.campaign,
        "Agent": record.agent,
        "Reasoning effort": record.reasoning_effort,
        "Time limit": None if seconds is None else f"{seconds:g} s",
        **{SETUP_NAMES.get(name, name.replace("_", " ").capitalize()): text for name, text in record.setup.items()},
    }


def differences(group: Group) -> list[str]:
    """The parts of the configuration that are not the same throughout the group."""
    setups = [configuration(standing.record) for standing in group.standings]
    names = dict.fromkeys(name for setup in setups for name in setup)
    return [name for name in names if len({setup.get(name) for setup in setups}) > 1]


def reward_decimals(group: Group) -> int:
    """Enough to show why two close records have different ranks."""
    rewards = {standing.record.reward for standing in group.standings if standing.rank} - {None}
    enough = (count for count in DECIMALS if len({f"{reward:.{count}f}" for reward in rewards}) == len(rewards))
    return next(enough, DECIMALS[-1])


def top_ten(group: Group) -> list[dict[str, object]]:
    """The rows of the chart. A model that is there twice is named with what sets its records apart."""
    best = [standing for standing in group.standings if standing.rank][:10]
    uses = Counter(standing.record.model for standing in best)
    rows: list[dict[str, object]] = []
    for standing in best:
        record = standing.record
        label = f"{standing.rank}. {record.model}"
        if uses[record.model] > 1:
            namesakes = Group(group.terms, [other for other in best if other.record.model == record.model])
            label += "".join(f" · {configuration(record).get(name) or NOT_REPORTED}" for name in differences(namesakes))
        rows.append({"label": label, "value": record.reward})
    return rows


def group_titles(groups: list[Group]) -> list[str]:
    """For the selector. Groups that differ only in their tasks, references or columns are numbered."""
    seen: Counter[str] = Counter()
    titles = []
    for group in groups:
        terms = group.terms
        title = " · ".join((terms.condition, terms.schema, counted(len(terms.tasks), "task"), *group.campaigns))
        seen[title] += 1
        titles.append(title if seen[title] == 1 else f"{title} ({seen[title]})")
    return titles
