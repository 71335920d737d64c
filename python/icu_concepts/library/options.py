"""The options and definitions sets, as the project's macros declare them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from icu_concepts.errors import UsageError
from icu_concepts.library.macros import MacroError, Macros

_MACROS = Macros()

DEFAULT_DEFINITIONS: str = _MACROS.call("default_definitions")
PAPER_DEFINITIONS: str = _MACROS.call("paper_definitions")
"""The set under which the references are built, unless they follow the options."""
FOLLOW_OPTIONS = "references_follow_options"

OptionValue = int | float | str


@dataclass(frozen=True)
class Option:
    name: str
    meaning: str
    values: tuple[str, ...] | None
    whole_number: tuple[int, int] | None
    sets: dict[str, OptionValue]
    number: tuple[float, float] | None = None
    time_zone: bool = False

    @property
    def is_numeric(self) -> bool:
        return bool(self.whole_number or self.number)

    @property
    def allowed(self) -> str:
        ranges = {"a whole number": self.whole_number, "a number": self.number}
        spans = [f"{kind} from {span[0]} to {span[1]}" for kind, span in ranges.items() if span]
        zones = [_MACROS.call("time_zone_in_words")] if self.time_zone else []
        return ", ".join([*spans, *zones, *(self.values or ())])


@dataclass(frozen=True)
class Definitions:
    """A definitions set with the user's changes to it."""

    name: str
    values: dict[str, OptionValue]
    """Every option's value in force."""
    overrides: dict[str, OptionValue]
    """The values that differ from the set's."""
    references_follow_options: bool = False

    @property
    def variables(self) -> dict[str, Any]:
        """The dbt vars that say the same."""
        following = {FOLLOW_OPTIONS: True} if self.references_follow_options else {}
        return {"definitions": self.name, **self.overrides, **following}


@dataclass(frozen=True)
class Request:
    """What a build says of its definitions. Unless it names a set, the database's own stand for what it leaves open."""

    name: str | None
    overrides: Mapping[str, OptionValue]
    references_follow_options: bool | None

    def __post_init__(self) -> None:
        self.on(None)  # Refuses a wrong name or value before any work is done.

    @property
    def variables(self) -> dict[str, Any]:
        """The dbt vars that say as much, and no more."""
        named = {"definitions": self.name, FOLLOW_OPTIONS: self.references_follow_options}
        return {**self.overrides, **{name: value for name, value in named.items() if value is not None}}

    def on(self, held: Definitions | None) -> Definitions:
        """The definitions in force in a database that holds these, or none yet."""
        if self.name is not None or held is None:
            held = resolve(DEFAULT_DEFINITIONS if self.name is None else self.name)
        follow = self.references_follow_options
        return replace(
            resolve(held.name, {**held.overrides, **self.overrides}),
            references_follow_options=held.references_follow_options if follow is None else follow,
        )


@cache
def options() -> dict[str, Option]:
    """Shared by all callers: do not change it."""
    return {
        name: Option(
            name=name,
            meaning=" ".join(declared["meaning"].split()),
            values=tuple(declared["values"]) if "values" in declared else None,
            whole_number=tuple(declared["whole_number"]) if "whole_number" in declared else None,
            sets=dict(declared["sets"]),
            number=tuple(declared["number"]) if "number" in declared else None,
            time_zone=declared.get("time_zone", False),
        )
        for name, declared in Macros().call("options").items()
    }


def definition_sets() -> dict[str, str]:
    """Each set's name and description."""
    return dict(Macros().call("definition_sets"))


def resolve(definitions: str = DEFAULT_DEFINITIONS, overrides: Mapping[str, OptionValue] | None = None) -> Definitions:
    """Apply overrides to a set. The macros judge the values; dbt would let an unknown name pass, so that is ours."""
    known = options()
    for name in overrides or {}:
        if name not in known:
            raise UsageError(f"There is no option '{name}'. The options are: {', '.join(known)}.")
    try:
        values = Macros({"definitions": definitions, **(overrides or {})}).call("option_values")
    except MacroError as error:
        raise UsageError(str(error)) from None
    changed = {name: value for name, value in values.items() if value != known[name].sets[definitions]}
    return Definitions(definitions, dict(values), changed)


def definitions_in_words(name: str, overrides: Mapping[str, OptionValue], joint: str = " with ") -> str:
    changes = ", ".join(f"{option}={value}" for option, value in overrides.items())
    return name + (joint + changes if changes else "")


def recorded(definitions: str, values: Mapping[str, OptionValue], references_follow_options: bool) -> Definitions:
    """From a record's set and options. One that is newer than the record has the set's value."""
    known = options()
    chosen = resolve(definitions, {name: value for name, value in values.items() if name in known})
    return replace(chosen, references_follow_options=references_follow_options)
