"""The text of what a built table was made from."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from icu_concepts.library import catalogue
from icu_concepts.library.macros import Macros, macro_sources
from icu_concepts.library.sources import source_tables
from icu_concepts.paths import PROJECT_ROOT

_CALL = re.compile(r"\b(\w+)\(")
_SOURCE = re.compile(r"read_source\('\w+', '(\w+)'")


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


class SqlHashes:
    """The `sql_hash` that a build of a DuckDB file under these vars would record."""

    def __init__(self, variables: Mapping[str, Any]) -> None:
        sources = {f"source.icu_concepts.{table.schema}.{table.name}": table.node for table in source_tables().values()}
        self._macros = Macros(variables, graph={"sources": sources})

    def of(self, name: str) -> str:
        """Empty for a name that the project no longer has."""
        if seed := catalogue.seed_paths().get(name):
            checksum = hashlib.sha256(seed.read_bytes().decode().strip().encode()).hexdigest()
            return str(self._macros.call("hash_of_seed", checksum, catalogue.seed_types().get(name, {})))
        if model := catalogue.by_dbt_name().get(name):
            sql = self._macros.render(catalogue.sql_of(model), read_source=self._macros.functions["source_anywhere"])
            return str(self._macros.call("hash_of_sql", sql))
        return ""


@cache
def _macros_called(text: str) -> dict[str, str]:
    known, called, waiting = macro_sources(PROJECT_ROOT), {}, _CALL.findall(text)
    while waiting:
        name = waiting.pop()
        if name in known and name not in called:
            called[name] = known[name]
            waiting += [*_CALL.findall(known[name]), f"default__{name}", f"duckdb__{name}"]
    return called
