"""Runs the files of queries/ for one patient, and lends them the functions with which they write an explanation."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from icu_concepts.errors import IcuConceptsError
from icu_concepts.explaining.explanation import Explanation, Row, Section
from icu_concepts.explaining.timeline import Mark
from icu_concepts.library import catalogue
from icu_concepts.library.catalogue import Model
from icu_concepts.library.datasets import datasets
from icu_concepts.library.lifting import lifters
from icu_concepts.library.macros import Macros
from icu_concepts.library.options import OptionValue
from icu_concepts.paths import PROJECT_ROOT

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

QUERIES = Path(__file__).parent / "queries"
SHARED = ("patient", "organs", "cultures")
"""The files that come before each concept's own."""

Ids = dict[str, list[int] | list[str]]
"""By column."""

Block = Callable[[], str]
"""The text between a template's `call` and `endcall`."""


@dataclass(frozen=True)
class Source:
    """Built tables, and the options that they were built with."""

    connection: "DuckDBPyConnection"
    definitions: str
    changed_options: dict[str, OptionValue]
    relation: Callable[[str], str]
    """The table of a model or seed, from its dbt name."""


class Inquiry:
    def __init__(
        self,
        source: Source,
        model: Model,
        stay: int | None,
        admission: int | str | None = None,
        hour: int | None = None,
    ) -> None:
        self._source, self._model, self._hour = source, model, hour
        self._dataset = datasets()[model.dataset]
        variables = {"definitions": source.definitions, **source.changed_options}
        self._macros = Macros(variables, PROJECT_ROOT, ref=self._ref, **lifters(variables))
        self._patient: Ids = {}
        self._replaced: dict[str, str] = {}
        origin = None
        if not self._dataset.has_dates:
            origin = self._rows(f"select {self._macros.call('unit_admission')} as origin")[0]["origin"]
        self._told = Explanation(model.name, stay, admission, source.definitions, source.changed_options, origin)

    def explanation(self) -> Explanation:
        files = [QUERIES / f"{name}.sql" for name in (*SHARED, self._model.table)]
        self._macros.render(
            "".join(file.read_text(encoding="utf-8") for file in files),
            concept=self._model.table,
            dataset=self._dataset,
            mimic=self._dataset.name == "mimic-iv",
            eicu=self._dataset.name == "eicu",
            clif=self._dataset.name == "clif",
            own=self._own,
            rule=self._rule,
            asked=self._told,
            hour=self._hour,
            shown=self._told.shown,
            rows=self._rows,
            columns_of=self._columns,
            rerun=self._rerun,
            focus=self._focus,
            fail=_fail,
            table=self._table,
            summary=self._summary,
            section=self._section,
            marks=self._marks,
        )
        return self._told

    def _rule(self, name: str) -> str:
        """The database's model with the SQL of a rule: its copy, or else an input that stands in for it."""
        copy = f"{self._dataset.prefix}common_{name}"
        return copy if copy in catalogue.by_dbt_name() else self._dataset.prefix + name

    def _own(self, name: str) -> str:
        """The database's table of a rule. CLIF's only rename the ids, and a build of one does not make the others."""
        table = self._dataset.prefix + name
        is_read = table == self._model.dbt_name or (not self._dataset.has_dates and table in catalogue.by_dbt_name())
        return table if is_read else self._rule(name)

    def _focus(self, stay: int | None, admission: int | str, patient: Ids) -> None:
        """From here on `ref` gives only the patient's rows, by the first of these columns that a table has."""
        self._told.stay, self._told.admission, self._patient = stay, admission, patient

    def _ref(self, name: str) -> str:
        if name in self._replaced:
            return self._replaced[name]
        relation = self._source.relation(name)
        columns = self._columns(relation)
        for column, ids in self._patient.items():
            if column in columns:
                values = (self._macros.call("literal", id) if isinstance(id, str) else str(id) for id in ids)
                return f"(select * from {relation} where {column} in ({', '.join(values) or 'null'}))"
        return relation

    def _rerun(self, name: str, step: str | None = None, **replaced: str) -> str:
        """A model's own query, or one named step of it, with other tables in place of some steps or refs."""
        sql = catalogue.sql_of(catalogue.by_dbt_name()[name])
        if step:  # The later steps may read tables that are not built.
            sql = re.sub(_step(step) + ".*", rf"\1\2)\nselect * from {step}", sql)
        for old, new in replaced.items():
            sql = re.sub(_step(old), rf"\1select * from {new})", sql)
        self._replaced = replaced
        try:
            return f"(\n{self._macros.render(sql)}\n)"
        finally:
            self._replaced = {}

    def _columns(self, relation: str) -> list[str]:
        return list(self._source.connection.sql(f"select * from {relation}").columns)

    def _rows(self, sql: str) -> list[Row]:
        cursor = self._source.connection.execute(sql)
        names = [column[0] for column in cursor.description]
        return [
            {name: float(cell) if isinstance(cell, Decimal) else cell for name, cell in zip(names, row, strict=True)}
            for row in cursor.fetchall()
        ]

    def _table(self, name: str, caller: Block) -> str:
        self._source.connection.execute(f"create or replace temporary table {name} as {caller()}")
        return ""

    def _summary(self, result: Row | None = None, *, caller: Block) -> str:
        self._told.summary, self._told.result = " ".join(caller().split()), result or None
        return ""

    def _section(self, name: str, title: str, note: str = "", *, caller: Block) -> str:
        if rows := self._rows(caller()):
            self._told.sections.append(Section(name, title, " ".join(note.split()), rows))
        return ""

    def _marks(self, caller: Block) -> str:
        self._told.marks += [Mark(**row) for row in self._rows(caller()) if row["starttime"]]
        return ""


def _step(name: str) -> str:
    """A pattern for a step in a model's text. Its groups are the opening and the query."""
    return rf"(?ms)^((?:with )?{name} as \()(.*?)^\)"


def _fail(message: str) -> NoReturn:
    raise IcuConceptsError(message)
