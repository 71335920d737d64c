"""What a check found. Small counts are hidden before they get here, so no form of the report can show one."""

from dataclasses import dataclass, field

from icu_concepts.checking.hiding import Share
from icu_concepts.database.writing import Sources
from icu_concepts.library.options import OptionValue


@dataclass(frozen=True)
class Coverage:
    concept: str
    by: str
    """What its rows belong to: a stay, an admission or a patient."""
    stays: Share


@dataclass(frozen=True)
class Published:
    low: float
    high: float
    source: str


@dataclass(frozen=True)
class Prevalence:
    name: str
    stays: Share
    unknown: Share
    published: Published | None


@dataclass(frozen=True)
class Band:
    level: str
    deaths: Share
    has_fall: bool


@dataclass(frozen=True)
class Fall:
    """Mortality at a level is below that at a milder one, by more than chance explains."""

    level: str
    below: str


@dataclass(frozen=True)
class Mortality:
    concept: str
    score: str
    worst: str
    levels: list[Band]
    """From the mildest. Empty if there are too few deaths or survivors for two."""
    unscored: Share | None
    """The deaths among stays without a level, unless there are none or the mildest level has them."""
    falls: list[Fall] | None
    """None if there are too few stays for a test."""


@dataclass(frozen=True)
class Rejection:
    source_table: str
    label: str | None
    reason: str
    rows: int | None


@dataclass(frozen=True)
class MissingFeed:
    feed: str
    hospitals: Share
    stays: Share


@dataclass(frozen=True)
class Agreement:
    """The stays in which the episodes agree, among those that APACHE flags and those that it does not."""

    support: str
    flagged: Share
    not_flagged: Share


@dataclass(frozen=True)
class Database:
    name: str
    title: str
    is_sample: bool
    stays: int | None
    warnings: list[str]
    not_built: list[str]
    absent_tables: list[str]
    """The source tables that the input lacks, or has without rows."""
    coverage: list[Coverage]
    prevalences: list[Prevalence]
    mortality: list[Mortality]
    rejected: list[Rejection] | None
    missing_feeds: list[MissingFeed]
    ventilation_against_apache: list[Agreement]


@dataclass(frozen=True, repr=False)
class Findings:
    definitions: str
    overrides: dict[str, OptionValue]
    options: dict[str, OptionValue]
    built_by: list[str]
    checked_by: str
    databases: list[Database]
    absent_databases: list[str]
    sources: Sources = field(compare=False)
