"""How the page describes records, so that two that differ never look alike."""

from collections import Counter

from icu_concepts.bench.page.groups import Group
from icu_concepts.bench.reporting.report import Record
from icu_concepts.pages import NOT_REPORTED

SETUP_NAMES = {"icu_concepts_version": "icu-concepts version"}
DECIMALS = range(3, 9)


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
        terms, count = group.terms, len(group.terms.tasks)
        title = f"{terms.condition} · {terms.schema} · {count} task{'s' * (count != 1)} · {', '.join(group.campaigns)}"
        seen[title] += 1
        titles.append(title if seen[title] == 1 else f"{title} ({seen[title]})")
    return titles
