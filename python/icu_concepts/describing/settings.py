"""An option's value in plain words."""

from functools import cache
from pathlib import Path

import yaml

from icu_concepts.options import Option, OptionValue

BASE = "mimic-code"
"""The definitions set that the models' descriptions describe, and from which departures are counted."""

_UNITS = ("hours", "days", "minutes")


@cache
def clauses() -> dict[str, str | dict[str, str]]:
    return dict(yaml.safe_load(Path(__file__).with_name("settings.yml").read_text(encoding="utf-8")))


def setting(option: Option, value: OptionValue) -> str:
    """A clause in the past tense. For a value that settings.yml lacks, it is made from the option's meaning."""
    written = clauses().get(option.name, {})
    clause = written.format(value_words(option, value)) if isinstance(written, str) else written.get(str(value))
    return clause or f'the choice of {uncapitalised(option.meaning)} was "{value_words(option, value)}"'


def value_words(option: Option, value: OptionValue) -> str:
    unit = next((word for word in option.name.split("_") if word in _UNITS), None)
    if option.is_numeric and unit and value not in (option.values or ()):
        return f"{value} {unit.removesuffix('s') if value == 1 else unit}"
    return str(value).replace("_", " ")


def uncapitalised(text: str) -> str:
    """An abbreviation, such as ICU, keeps its capitals."""
    return text if any(letter.isupper() for letter in text.split(" ")[0][1:]) else text[:1].lower() + text[1:]
