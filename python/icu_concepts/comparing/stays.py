"""One database's ICU stays in the two files of a comparison.

CLIF has no stay id, and each build numbers its stays. One stay more, or two merged, would shift every later number.
So there a stay is known by its hospitalization and entry time, and B's rows take the number that A gives it.
"""

from datetime import datetime
from typing import NamedTuple

from icu_concepts.comparing.rows import column_types
from icu_concepts.comparing.sides import Side
from icu_concepts.database.formulas import without_formulas
from icu_concepts.library import catalogue
from icu_concepts.library.catalogue import Model
from icu_concepts.library.datasets import Dataset


class NumberedStay(NamedTuple):
    number_in_a: int | None
    admission: str
    """As a spreadsheet may be given it."""
    intime: datetime


class Stays:
    def __init__(self, dataset: Dataset, a: Side, b: Side) -> None:
        self._dataset, self._a, self._b = dataset, a, b
        self._model = catalogue.by_dbt_name()[dataset.stays]
        self._sides = [side for side in (a, b) if dataset.stays in side.record.tables]
        self._numbers = f"{dataset.prefix}numbers" if dataset.is_own_records and len(self._sides) == 2 else None
        self.numbered = self._number() if self._numbers else {}

    def relations(self, model: Model) -> tuple[str, str, str | None]:
        """The concept's rows in A and in B, and the stays of both, unless the database cannot order them."""
        selects = [
            f"select subject_id, hadm_id, stay_id, intime from {self._rows(side, self._model)}"
            for side in self._sides
            if self._dataset.has_dates
        ]
        stays = f"({' union '.join(selects)})" if selects else None
        return self._rows(self._a, model), self._rows(self._b, model), stays

    def _number(self) -> dict[int, NumberedStay]:
        """A stay that only B has gets a negative number."""
        self._a.connection.execute(f"""
            create temp table {self._numbers} as
            select coalesce(a.stay_id, -b.stay_id) as common, a.stay_id as in_a, b.stay_id as in_b, hadm_id, intime
            from {self._a.relation(self._model)} as a
            full join {self._b.relation(self._model)} as b using (hadm_id, intime)
        """)
        rows, _ = without_formulas(self._a.connection.sql(f"select common, in_a, hadm_id, intime from {self._numbers}"))
        return {number: NumberedStay(*stay) for number, *stay in rows.fetchall()}

    def _rows(self, side: Side, model: Model) -> str:
        relation = side.relation(model)
        if side is self._a or not self._numbers or "stay_id" not in column_types(side.connection, relation):
            return relation
        return f"""(
            select own.* replace (numbers.common as stay_id)
            from {relation} as own left join {self._numbers} as numbers on own.stay_id = numbers.in_b
        )"""
