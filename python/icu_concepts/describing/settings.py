"""An option and its value in plain words."""

from functools import cache
from pathlib import Path
from typing import Any

from icu_concepts.library.catalogue import read_yaml
from icu_concepts.library.options import Option, OptionValue

_UNITS = ("hours", "days", "minutes")


@cache
def clauses() -> dict[str, dict[str, Any]]:
    return dict(read_yaml(Path(__file__).with_name("settings.yml")))


def subject(option: Option) -> str:
    """A name for the option that gives away none of its values."""
    return str(clauses().get(option.name, {}).get("about", f"the choice of {uncapitalised(option.meaning)}"))


def setting(option: Option, value: OptionValue, dataset: str = "mimic-iv") -> str:
    """A clause in the past tense."""
    written = clauses().get(option.name, {})
    kind = "number" if option.is_numeric else "zone" if _is_zone(option, value) else str(value)
    clause = (written | written.get(dataset, {})).get(kind)
    words = value_words(option, value)
    return str(clause).format(words) if clause else f'{subject(option)} was "{words}"'


def value_words(option: Option, value: OptionValue) -> str:
    if isinstance(value, str):
        return value if _is_zone(option, value) else value.replace("_", " ")
    unit = next((word for word in option.name.split("_") if word in _UNITS), "")
    return f"{value:,.15g} {unit.removesuffix('s') if value == 1 else unit}".strip()


def _is_zone(option: Option, value: OptionValue) -> bool:
    return option.time_zone and value not in (option.values or ())


def uncapitalised(text: str) -> str:
    """An abbreviation, such as ICU, keeps its capitals."""
    return text if any(letter.isupper() for letter in text.split(" ")[0][1:]) else text[:1].lower() + text[1:]


def capitalised(text: str) -> str:
    """An abbreviation, such as qSOFA, keeps its small letter."""
    return text if any(letter.isupper() for letter in text.split(" ")[0][1:]) else text[:1].upper() + text[1:]
