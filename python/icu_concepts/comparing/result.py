"""What a comparison found."""

from dataclasses import dataclass, field

from icu_concepts.comparing.concepts import ConceptDifference
from icu_concepts.comparing.stays import NumberedStay
from icu_concepts.database.writing import Sources
from icu_concepts.library.options import OptionValue


@dataclass(frozen=True)
class Database:
    path: str
    definitions: str
    overrides: dict[str, OptionValue]
    inputs: dict[str, str]
    version: str
    references: dict[str, str]
    """The definitions of each compared reference, which need not be the file's."""


@dataclass(frozen=True)
class OptionDifference:
    name: str
    meaning: str
    a: OptionValue | None
    b: OptionValue | None
    read_by: list[str]
    """The compared tables that depend on it, and were built with these two values."""


@dataclass(frozen=True, repr=False)
class Findings:
    a: Database
    b: Database
    differing_sources: dict[str, list[str]]
    options: list[OptionDifference]
    concepts: list[ConceptDifference]
    only_in_a: list[str]
    only_in_b: list[str]
    refused: dict[str, str]
    """The tables that a record does not vouch for, and why."""
    other_code: list[str]
    """The concepts whose release, models or seeds differed between the builds."""
    sources: Sources = field(compare=False)
    numbered_stays: dict[str, dict[int, NumberedStay]] = field(default_factory=dict)
    """Of a database whose stays are numbered by each build: what each number in `concepts` stands for."""

    @property
    def differing(self) -> list[ConceptDifference]:
        return [concept for concept in self.concepts if concept.rows.differs]
