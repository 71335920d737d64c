"""What a report holds. The text, the JSON and the results page are all drawn from it. What nobody reported is None."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from icu_concepts.bench.stored import heading

FORMAT = "icu-concepts bench report"

ScoredSet = Literal["declared", "as-run"]
Metric = Literal["reward", "key_precision", "key_recall", "key_f1", "nmae"]


@dataclass(frozen=True, kw_only=True)
class Evidence:
    kind: str
    """`runs`, `published runs` or `published cell means`."""
    link: str | None = None
    """The address of the source, if it has one."""
    table: str
    """The file or folder that holds the scores, relative to the folder that was read."""
    cell: str
    """Which of its rows make the record."""
    published: str | None = None
    read: str | None = None
    """The date on which the scores were transcribed from the source."""
    files: list[str] = field(default_factory=list)
    """The stored evidence, relative to the folder that was read."""
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class SkillOpened:
    """How often the agent opened the skill that it was given."""

    runs: int
    of_runs: int
    """Those with a skill whose events tell."""
    share: float

    def __str__(self) -> str:
        return f"{self.runs} of {self.of_runs} ({self.share:.0%})"


@dataclass(frozen=True, kw_only=True)
class Record:
    """One configuration of an agent, under one condition and schema."""

    campaign: str
    model: str
    agent: str | None
    reasoning_effort: str | None
    time_limit_seconds: float | None
    condition: str
    schema: str
    tasks: list[str]
    scored_set: ScoredSet
    reference_version: str | None
    reward: float | None
    """Task-balanced. None where the source lacks the scored set."""
    task_rewards: dict[str, float]
    runs: int
    failed_runs: int | None
    strict_passes: int | None
    skill_opened: SkillOpened | None = None
    publishable: bool
    """True if all its runs are."""
    setup: dict[str, str | None]
    """`agent_version`, `routing`, `models_seen`, `tools`, `sandbox`, `icu_concepts_version` and `commit`."""
    evidence: Evidence


@dataclass(frozen=True)
class Interval:
    """A 95% bootstrap interval, for the variation between tasks."""

    low: float
    high: float


@dataclass(frozen=True)
class TaskDelta:
    task: str
    baseline: float
    treatment: float
    delta: float


@dataclass(frozen=True, kw_only=True)
class Effect:
    """Task-balanced means of one metric under two conditions, on the cells that both have."""

    tasks: int
    baseline: float
    treatment: float
    delta: float
    interval: Interval | None
    """None for a single task."""
    up: int
    down: int
    task_deltas: list[TaskDelta]


@dataclass(frozen=True)
class SignFlip:
    hits: int
    draws: int
    p: float


@dataclass(frozen=True)
class FamilyEffects:
    families: int
    cluster_interval: Interval
    balanced_delta: float
    balanced_interval: Interval


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """`treatment` minus `baseline`. Each is a condition."""

    baseline: str
    treatment: str
    schema: str
    scored_set: ScoredSet
    models: list[str]
    other_campaign: str | None = None
    """The campaign that supplied one of the two conditions, if it is not this one."""
    seed: int
    reward: Effect
    sign_flip: SignFlip | None = None
    families: FamilyEffects | None = None
    by_model: dict[str, Effect] = field(default_factory=dict)
    subsets: dict[str, Effect] = field(default_factory=dict)
    """By mode, control ten and sentinel eight."""
    matched: dict[str, Effect | None] = field(default_factory=dict)
    """The tasks on which both conditions had the same agent version, and routing. None if there is no such task."""
    diagnostics: dict[Metric, Effect] = field(default_factory=dict)
    skill_opened: SkillOpened | None = None
    """In the runs of the treatment."""
    without_pass: int | None = None
    """Runs of either condition that fail the strict pass."""
    covered_without_pass: int | None = None
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Summary:
    """Runs under one condition and schema. Means are task-balanced, and counts are totals."""

    condition: str
    schema: str
    tasks: int
    runs: int
    means: dict[Metric, float | None]
    strict_passes: int | None
    covered_without_pass: int | None
    """Runs that reach the coverage threshold and still fail the strict pass."""
    extra_keys: int | None
    skill_opened: SkillOpened | None


@dataclass(frozen=True)
class TaskSummary:
    task: str
    summary: Summary
    match_rates: dict[str, float]


@dataclass(frozen=True, kw_only=True)
class Counts:
    runs: int
    """Canonical ones: the latest attempt of each."""
    strict_passes: int | None
    failed: int | None
    """They score 0 and stay in the averages."""
    failures: dict[str, int]
    """By reason."""
    not_publishable: int
    superseded: int | None
    retried_runs: int | None
    superseded_reward: float | None
    retried_reward: float | None
    """The mean of the final attempts of the retried runs."""


@dataclass(frozen=True, kw_only=True)
class CampaignReport:
    name: str
    scored_set: ScoredSet
    models: list[str]
    counts: Counts
    conditions: list[Summary]
    controls: list[Summary]
    """The native conditions on the tasks that the decoy and raw-SQL controls ran on."""
    comparisons: list[Comparison]
    """With-skill against no-skill comes first, if the campaign has both."""
    tasks: list[TaskSummary]
    notes: list[str]


@dataclass(frozen=True)
class Report:
    campaigns: list[CampaignReport]
    """Each stands alone: campaigns are never pooled."""
    records: list[Record]

    def to_dict(self) -> dict[str, Any]:
        """What `icu-concepts bench report --json` prints."""
        return {**heading(FORMAT), **asdict(self)}
