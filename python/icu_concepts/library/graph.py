"""Which models and seeds a model reads, under any options, and which options lie behind it."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from icu_concepts.library import catalogue
from icu_concepts.library.catalogue import Model
from icu_concepts.library.macros import Macros
from icu_concepts.paths import PROJECT_ROOT

REF = re.compile(r"""\bref\(\s*(['"])(?P<name>\w+)\1\s*\)""")
"""A `ref` that names its model outright."""


class Graph:
    """Over these models and their texts, by dbt name. Any other name is a seed. Models may be added at any time."""

    def __init__(self, models: Mapping[str, Model], sql: Mapping[str, str], root: Path = PROJECT_ROOT) -> None:
        self._models, self._sql = models, sql
        self._met: list[str] = []
        self._under_each_set = [
            Macros({"definitions": name}, root, ref=self._ref, read_source=lambda *_: "")
            for name in Macros(root=root).call("definition_sets")
        ]
        self._read_by: dict[str, tuple[str, ...]] = {}

    def read_by(self, sql: str) -> tuple[str, ...]:
        """Rendering finds the `ref`s that a macro or loop makes, and the text those in an `if` that no set takes."""
        if sql not in self._read_by:
            self._met.clear()
            for macros in self._under_each_set:
                macros.render(sql)
            self._read_by[sql] = tuple(dict.fromkeys([*self._met, *(call["name"] for call in REF.finditer(sql))]))
        return self._read_by[sql]

    def parents(self, name: str) -> tuple[str, ...]:
        return self.read_by(self._sql[name]) if name in self._models else ()

    def ancestors(self, name: str) -> list[str]:
        """The nearest first."""
        found = [name]
        for each in found:
            found += [parent for parent in self.parents(each) if parent not in found]
        return found[1:]

    def options_behind(self, name: str) -> frozenset[str]:
        """The options that a model reads, itself or through its ancestors."""
        lineage = (self._models[each] for each in (name, *self.ancestors(name)) if each in self._models)
        return frozenset(option for model in lineage for option in model.options)

    def _ref(self, name: str) -> str:
        self._met.append(name)
        return name


@cache
def project_graph() -> Graph:
    models = catalogue.by_dbt_name()
    return Graph(models, {name: catalogue.sql_of(model) for name, model in models.items()})


@cache
def options_behind(dbt_name: str) -> frozenset[str]:
    return project_graph().options_behind(dbt_name)


def steps_of(model: Model) -> list[Model]:
    """The inputs, steps and copies that lead up to a table, back to the nearest concepts and staging.

    The copy of a concept is among them only if the table itself reads it, as a projection or a reference does.
    """
    models, found = catalogue.by_dbt_name(), [model]
    for reader in found:
        for parent in (models[name] for name in project_graph().parents(reader.dbt_name) if name in models):
            is_step = parent.kind == "helper" and (reader is model or catalogue.written_as(parent).kind == "helper")
            if is_step and parent not in found:
                found.append(parent)
    return found[1:]
