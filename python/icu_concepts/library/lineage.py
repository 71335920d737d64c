"""The text of what a built table was made from."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from icu_concepts.library import catalogue
from icu_concepts.library.macros import macro_sources
from icu_concepts.paths import PROJECT_ROOT

_CALL = re.compile(r"(\w+)\(")
_SOURCE = re.compile(r"read_source\('\w+', '(\w+)'\)")


@dataclass(frozen=True)
class Lineage:
    """Each one's text, by name."""

    models: dict[str, str] = field(default_factory=dict)
    seeds: dict[str, str] = field(default_factory=dict)
    macros: dict[str, str] = field(default_factory=dict)
    sources: dict[str, str] = field(default_factory=dict)
    """The source table of each staging model."""


def lineage(made_from: Iterable[str]) -> Lineage:
    """Of the models and seeds that the record names. One that the project no longer has is left out."""
    models = {model.dbt_name: PROJECT_ROOT / model.path for model in catalogue.models()}
    seeds = catalogue.seed_paths()
    found = Lineage()
    for name in made_from:
        if name in seeds:
            found.seeds[name] = seeds[name].read_bytes().decode()
        elif name in models:
            text = found.models[name] = models[name].read_bytes().decode()
            found.macros.update(_macros_called(text))
            found.sources.update((name, table) for table in _SOURCE.findall(text))
    return found


def _macros_called(text: str) -> dict[str, str]:
    known, called, waiting = macro_sources(PROJECT_ROOT), {}, _CALL.findall(text)
    while waiting:
        name = waiting.pop()
        if name in known and name not in called:
            called[name] = known[name]
            waiting += [*_CALL.findall(known[name]), f"default__{name}", f"duckdb__{name}"]
    return called
