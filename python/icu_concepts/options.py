"""The options and definitions sets, as the project's macros declare them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from icu_concepts.errors import UsageError
from icu_concepts.macros import MacroError, Macros

DEFAULT_DEFINITIONS = "m4bench"

OptionValue = int | float | str


@dataclass(frozen=True)
class Option:
    name: str
    meaning: str
    values: tuple[str, ...] | None
    whole_number: tuple[int, int] | None
    sets: dict[str, OptionValue]
    number: tuple[float, float] | None = None

    @property
    def is_numeric(self) -> bool:
        return bool(self.whole_number or self.number)

    @property
    def allowed(self) -> str:
        ranges = {"a whole number": self.whole_number, "a number": self.number}
        spans = [f"{kind} from {span[0]} to {span[1]}" for kind, span in ranges.items() if span]
        return ", ".join([*spans, *(self.values or ())])


@dataclass(frozen=True)
class Definitions:
    """A definitions set with the user's changes to it."""

    name: str
    values: dict[str, OptionValue]
    """Every option's value in force."""
    overrides: dict[str, OptionValue]
    """The values that differ from the set's."""

    @property
    def variables(self) -> dict[str, Any]:
        """The fewest dbt vars that say the same, since any change to them costs a full parse."""
        chosen = {} if self.name == DEFAULT_DEFINITIONS else {"definitions": self.name}
        return {**chosen, **self.overrides}


def options() -> dict[str, Option]:
    return {
        name: Option(
            name=name,
            meaning=" ".join(declared["meaning"].split()),
            values=tuple(declared["values"]) if "values" in declared else None,
            whole_number=tuple(declared["whole_number"]) if "whole_number" in declared else None,
            sets=dict(declared["sets"]),
            number=tuple(declared["number"]) if "number" in declared else None,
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
