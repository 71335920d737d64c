"""Which records may be compared, and their ranks."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from icu_concepts.bench.conditions import NATIVE, WITH_SKILL
from icu_concepts.bench.reporting.report import Record


class Terms(NamedTuple):
    """What all the records of a group have in common."""

    source: str | None
    """The campaign. None for a user's own runs, whose hashes prove that they met the same references."""
    reference_version: str | None
    condition: str
    schema: str
    tasks: tuple[str, ...]
    scored_set: str


@dataclass(frozen=True)
class Standing:
    record: Record
    rank: int | None
    tied: bool


@dataclass(frozen=True)
class Group:
    terms: Terms
    standings: list[Standing]

    @property
    def campaigns(self) -> list[str]:
        return sorted({standing.record.campaign for standing in self.standings})


def comparison_groups(records: Iterable[Record]) -> list[Group]:
    """The sources keep their order. Within each, the benchmark's main group comes first."""
    members: dict[Terms, list[Record]] = defaultdict(list)
    for record in records:
        members[_terms(record)].append(record)
    sources = [terms.source for terms in members]

    def place(terms: Terms) -> tuple[int, bool, int, bool]:
        return sources.index(terms.source), terms.schema != NATIVE, -len(terms.tasks), terms.condition != WITH_SKILL

    return [Group(terms, standings(members[terms])) for terms in sorted(members, key=place)]


def standings(records: list[Record]) -> list[Standing]:
    """Equal rewards share a rank and the next is skipped. Records without a rank come last."""
    rewards = [reward for record in records if (reward := _ranked_reward(record)) is not None]

    def standing(record: Record) -> Standing:
        reward = _ranked_reward(record)
        if reward is None:
            return Standing(record, None, tied=False)
        return Standing(record, 1 + sum(other > reward for other in rewards), tied=rewards.count(reward) > 1)

    by_name = sorted(records, key=lambda record: (record.model.casefold(), record.model, record.campaign))
    return sorted(map(standing, by_name), key=lambda standing: standing.rank or len(records) + 1)


def _ranked_reward(record: Record) -> float | None:
    return record.reward if record.publishable else None


def _terms(record: Record) -> Terms:
    proven_alike = record.evidence.kind == "runs" and record.reference_version is not None
    return Terms(
        None if proven_alike else record.campaign,
        record.reference_version,
        record.condition,
        record.schema,
        tuple(sorted(record.tasks)),
        record.scored_set,
    )
