"""One database's tables in a built file, under the names that the queries of analyses/check/ use."""

from collections import defaultdict
from functools import cache
from typing import TYPE_CHECKING, Any

from icu_concepts.database.opening import quoted
from icu_concepts.database.reading import full_name
from icu_concepts.database.record import Record
from icu_concepts.library import catalogue
from icu_concepts.library.catalogue import Model
from icu_concepts.library.datasets import datasets
from icu_concepts.library.macros import Macros
from icu_concepts.paths import PROJECT_ROOT

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

QUERIES = PROJECT_ROOT / "analyses" / "check"
NOT_BUILT = "Not built, so the checks that need them are left out"
OF_TWO_BUILDS = "Not of the same build as the stays or outcomes, and left out"
OTHER_COLUMNS = "Without a column that this release reads, so some checks are left out"

Row = dict[str, Any]


@cache
def declared(query: str) -> dict[str, Any]:
    """The `meta` of a query in check.yml."""
    analyses = catalogue.read_yaml(QUERIES / "check.yml")["analyses"]
    return next(dict(entry["config"]["meta"]) for entry in analyses if entry["name"] == f"check_{query}")


class Tables:
    def __init__(self, connection: "DuckDBPyConnection", record: Record, dataset: str) -> None:
        self.record, self.dataset = record, dataset
        self.facts = datasets()[dataset]
        self.about: dict[str, Any] = declared("stays")["databases"][dataset]
        self.gaps: dict[str, set[str]] = defaultdict(set)
        """By cause, the tables for which a query could not be run."""
        self._connection = connection
        self._models = catalogue.by_dbt_name()
        self._macros = Macros(ref=self._ref)
        self._read: list[Model] = []

    def concepts(self) -> dict[str, Model]:
        """All that this database can have, built or not, by the name that a query gives them."""
        own = (model for model in catalogue.concepts() if model.is_study_table or model.dataset == self.dataset)
        return {model.dbt_name.removeprefix(self.facts.prefix): model for model in own}

    def holds(self, model: Model) -> bool:
        """The study tables may have been built without this database."""
        if model.dbt_name not in self.record.tables:
            return False
        if not model.is_study_table or "study_stays" not in self.record.tables:
            return True
        return bool(self._connection.sql(f"from {self._relation(self._models['study_stays'])} limit 1").fetchall())

    def columns(self, model: Model) -> list[str]:
        return list(self._connection.sql(f"from {self._relation(model)}").columns)

    def rows(self, query: str, **asked: Any) -> list[Row] | None:
        """None if the file cannot answer. `gaps` then says why."""
        import duckdb

        self._read = []
        text = (QUERIES / f"check_{query}.sql").read_text(encoding="utf-8")
        sql = self._macros.render(text, input_of=str, **asked)
        if absent := {model.name for model in self._read if not self.holds(model)}:
            self.gaps[NOT_BUILT] |= absent
            return None
        subject = self._read[0].name
        if self.record.misfit(model.dbt_name for model in self._read):
            self.gaps[OF_TWO_BUILDS].add(subject)
            return None
        try:
            result = self._connection.execute(sql)
        except duckdb.BinderException:
            self.gaps[OTHER_COLUMNS].add(subject)
            return None
        names = [column[0] for column in result.description]
        return [dict(zip(names, row, strict=True)) for row in result.fetchall()]

    def _ref(self, name: str) -> str:
        own = self.facts.stays if name == "stg_icustays" else self.facts.prefix + name
        model = self._models.get(own) or self._models[name]
        self._read.append(model)
        return self._relation(model) if model.dbt_name in self.record.tables else ""

    def _relation(self, model: Model) -> str:
        table = full_name(self._connection, model)
        if model.is_study_table:
            return f"(select * from {table} where source = '{self.dataset}')"
        columns = self._connection.sql(f"from {table}").columns
        ids = [f"{quoted(own)} as {name}" for name, own in self.facts.own_ids.items() if own in columns]
        return f"(select {', '.join(['*', *ids])} from {table})"
