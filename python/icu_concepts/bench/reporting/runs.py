"""Runs in the one form that the statistics read, whatever folder they came from. What nobody reported is None."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeVar

from icu_concepts.bench.reporting.report import Evidence, Metric, ScoredSet

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)

METRICS: tuple[Metric, ...] = ("reward", "key_precision", "key_recall", "key_f1", "nmae")


class Configuration(NamedTuple):
    model: str
    agent: str | None = None
    reasoning_effort: str | None = None
    time_limit_seconds: float | None = None


@dataclass(frozen=True, kw_only=True)
class Run:
    task: str
    family: str
    mode: str
    condition: str
    schema: str
    configuration: Configuration
    trials: int = 1
    """More where the source gives only a cell's means."""
    metrics: Mapping[Metric, float | None]
    match_rates: Mapping[str, float] = field(default_factory=dict)
    strict_passes: int | None
    covered: bool | None = None
    extra_keys: int | None = None
    failure: str | None = None
    skill_opened: bool | None = None
    publishable: bool
    setup: Mapping[str, str | None] = field(default_factory=dict)
    stated_matches: tuple[bool, bool] | None = None
    """The source's own word on whether the task's conditions shared the agent version, and the routing too."""
    hashes: Mapping[str, str] = field(default_factory=dict)
    reference: str | None = None
    """How the reference was built."""
    file: str


@dataclass(frozen=True)
class Retry:
    earlier_rewards: list[float | None]
    final_reward: float | None


@dataclass(frozen=True, kw_only=True)
class Campaign:
    name: str
    folder: Path
    scored_set: ScoredSet
    runs: list[Run]
    """The canonical ones."""
    retries: list[Retry] | None
    evidence: Evidence
    """What all its records share."""
    seed: int | None = None
    """Where its publication did not use the usual one."""
    continues: "Campaign | None" = None
    """The campaign that holds the no-skill and with-skill runs for this one's operational specs."""
    notes: list[str] = field(default_factory=list)


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def model_labels(runs: Iterable[Run]) -> dict[Configuration, str]:
    """The model's name, with the rest of the configuration only where the name does not tell it apart."""
    configurations = sorted({run.configuration for run in runs}, key=str)
    by_model = grouped(configurations, lambda configuration: configuration.model)
    return {
        each: each.model
        if len(by_model[each.model]) == 1
        else f"{each.model} ({', '.join(str(part) for part in each[1:] if part is not None)})"
        for each in configurations
    }
