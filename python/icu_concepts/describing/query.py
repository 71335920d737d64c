"""A concept's SQL as one query without Jinja, for a reviewer or a paper's supplement."""

import re
import textwrap

from icu_concepts.database.opening import PathLike, database_path, reading
from icu_concepts.database.record import RELEASE, Record, read_record
from icu_concepts.describing import layout
from icu_concepts.describing.departures import NotingMacros
from icu_concepts.errors import IcuConceptsError
from icu_concepts.library import catalogue
from icu_concepts.library.catalogue import Model
from icu_concepts.library.datasets import datasets
from icu_concepts.library.graph import steps_of
from icu_concepts.library.macros import Macros
from icu_concepts.library.options import (
    DEFAULT_DEFINITIONS,
    PAPER_DEFINITIONS,
    Definitions,
    definitions_in_words,
    resolve,
)

_OPENING_COMMENTS = re.compile(r"(?:--.*\n|\n)*")
_GENERATOR_S_LINE = re.compile(
    r"(?m)^ *-- (?:Written by `make generate`|Copied by `make generate`|End of the copy).*\n"
)


def sql(concept: str, *, database: PathLike | None = None) -> str:
    """A concept's or reference's query under the options that `database` built it with. It runs on that file.

    If no file is named and the usual one does not hold the table, the options are those of a new build.
    """
    model, path = catalogue.find(concept), database_path(database)
    if database or path.exists():
        with reading(path) as connection:
            record = read_record(connection, path)
        if database or model.dbt_name in record.tables:
            return _as_built(model, record)
    chosen = resolve(PAPER_DEFINITIONS if model.kind == "reference" else DEFAULT_DEFINITIONS)
    return Query(model, chosen).text()


def _as_built(model: Model, record: Record) -> str:
    built = record.require(model)
    if not built.is_of_this_release:
        raise IcuConceptsError(
            f"{model.name} in {record.path} was built by icu-concepts {built.version}, whose SQL may differ from this "
            f"release's. Build it again with: {record.build_command(model)}"
        )
    if built.outdated == Macros().call("reasons")["code"]:
        raise IcuConceptsError(
            f"{model.name} in {record.path} was built with other SQL than today's. "
            f"Build it again with: {record.build_command(model)}"
        )
    record.check_join(model, built.made_from)
    without = [*datasets().keys() - record.datasets_behind(model)] if model.is_study_table else []
    return Query(model, built.chosen, without=without, own_variables=record.own_variables).text()


class Query:
    """The model, after the steps and inputs that only lead up to it. It reads other concepts, staging and seeds."""

    def __init__(self, model: Model, chosen: Definitions, **more: object) -> None:
        """`more` are other dbt vars."""
        self._model, self._chosen = model, chosen
        self._models = catalogue.by_dbt_name()
        self._macros = NotingMacros({**chosen.variables, **more}, ref=self._ref)
        self._steps: dict[str, str] = {}
        self._tables: dict[str, Model | None] = {}
        self._inlined = steps_of(model)

    def text(self) -> str:
        query = self._compiled(self._model)
        if self._steps:
            steps = [f"{name} as (\n{textwrap.indent(step, '    ')}\n)" for name, step in self._steps.items()]
            rule = _OPENING_COMMENTS.sub("", query, count=1)
            comments, joint = query.removesuffix(rule), ",\n\n" if rule.startswith("with ") else "\n\n"
            query = "with " + ",\n\n".join(steps) + joint + comments + rule.removeprefix("with ")
        return layout.narrowed(f"{self._header()}\n{query}")

    def _header(self) -> str:
        definitions = definitions_in_words(self._chosen.name, self._chosen.overrides)
        lines = [
            f"{self._model.relation}: icu-concepts {RELEASE}, definitions {definitions}. For DuckDB.",
            f"It reads {', '.join(sorted(self._tables))}.",
        ]
        if others := sorted({model.name for model in self._tables.values() if model and model.kind == "concept"}):
            lines.append(f"`icu-concepts sql NAME` prints the rules of {', '.join(others)}.")
        if self._chosen.name != DEFAULT_DEFINITIONS or self._chosen.overrides:
            lines.append("The comments describe the default rule. Where these definitions differ, the SQL holds.")
            lines += [f"- {departure}" for departure in self._macros.departures]
        return "".join(f"-- {line}\n" for line in lines)

    def _compiled(self, model: Model) -> str:
        template = _GENERATOR_S_LINE.sub("", catalogue.sql_of(model))
        return layout.tidied(self._macros.render(layout.with_placed_expressions(template), placed=layout.placed))

    def _ref(self, name: str) -> str:
        model, relation = self._models.get(name), catalogue.relation_of(name)
        if model is None or model not in self._inlined:
            self._tables[relation] = model and catalogue.written_as(model)
            return relation
        step = f"step_{name}"
        if step not in self._steps:
            self._steps[step] = self._compiled(model)
        return step
