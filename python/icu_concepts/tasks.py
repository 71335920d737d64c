"""The benchmark's tasks, as the YAML of the reference models declares them."""

import difflib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from icu_concepts.errors import UsageError
from icu_concepts.library import catalogue

ColumnType = Literal["number", "timestamp", "text"]


@dataclass(frozen=True)
class Contract:
    """What an answer must hold, and how near the reference it must come."""

    key: tuple[str, ...]
    columns: Mapping[str, ColumnType]
    """The required columns, in order."""
    scored: tuple[str, ...]
    also_scored_as_run: tuple[str, ...] = ()
    """What M4Bench's own evaluator scored besides."""
    tolerances: Mapping[str, Decimal] = field(default_factory=dict)
    """Absolute, and in seconds for timestamps. The default is 0."""
    coverage_threshold: Decimal = Decimal(1)
    match_threshold: Decimal = Decimal(1)

    def __post_init__(self) -> None:
        named = (*self.key, *self.scored, *self.also_scored_as_run, *self.tolerances)
        if unknown := [name for name in named if name not in self.columns]:
            raise UsageError(f"The contract names {', '.join(unknown)}, but not among its columns.")
        if not self.key or not self.scored:
            raise UsageError("A contract needs a key and a scored column.")

    def scored_columns(self, as_run: bool = False) -> tuple[str, ...]:
        wanted = (*self.scored, *self.also_scored_as_run) if as_run else self.scored
        return tuple(name for name in self.columns if name in wanted)

    def unscored_columns(self, as_run: bool = False) -> tuple[str, ...]:
        """Those that are required, but neither scored nor part of the key."""
        return tuple(name for name in self.columns if name not in (*self.key, *self.scored_columns(as_run)))


@dataclass(frozen=True)
class Task:
    name: str
    family: str
    reference: catalogue.Model
    """Sibling tasks share one."""
    contract: Contract
    withheld: tuple[str, ...] | Literal["all"]
    """The derived tables that a solver does not get."""
    skills: tuple[str, ...]

    @property
    def mode(self) -> Literal["raw", "standard"]:
        return "raw" if self.withheld == "all" else "standard"


def tasks() -> dict[str, Task]:
    """Every task, in the order of their names."""
    found = (task for model in catalogue.references() for task in tasks_of(model))
    return {task.name: task for task in sorted(found, key=lambda task: task.name)}


def find_task(name: str) -> Task:
    known = tasks()
    if name.lower() in known:
        return known[name.lower()]
    near = difflib.get_close_matches(name.lower(), known) or [other for other in known if name.lower() in other][:3]
    hint = f"Did you mean {' or '.join(near)}? " if near else ""
    raise UsageError(f"There is no task '{name}'. {hint}`icu-concepts list --tasks` shows them all.")


def tasks_of(model: catalogue.Model) -> Iterator[Task]:
    declared = model.contract or {}
    columns: dict[str, ColumnType] = {column.name: "number" for column in model.columns}
    columns.update(dict.fromkeys(declared.get("text", ()), "text"))
    columns.update(dict.fromkeys(declared.get("timestamps", ()), "timestamp"))
    for name, terms in declared.get("tasks", {}).items():
        contract = Contract(
            key=model.key,
            columns=columns,
            scored=tuple(declared["scored"]),
            also_scored_as_run=tuple(declared.get("also_scored_as_run", ())),
            tolerances={column: Decimal(str(size)) for column, size in declared.get("tolerances", {}).items()},
            coverage_threshold=Decimal(str(terms["coverage"])),
            match_threshold=Decimal(str(terms["match"])),
        )
        yield Task(
            name=name,
            family=declared["family"],
            reference=model,
            contract=contract,
            withheld="all" if terms["withheld"] == "all" else tuple(terms["withheld"]),
            skills=tuple(filter(None, (model.skill, *declared.get("further_skills", ())))),
        )
