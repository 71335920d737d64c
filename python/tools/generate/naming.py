"""What each database calls the ids and times of a shared rule, for its projections."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar, Protocol

from icu_concepts.library.catalogue import Column, Model
from icu_concepts.library.datasets import datasets


class Naming(Protocol):
    what: ClassVar[str]
    """Ends the projection's opening comment."""
    has_skills: ClassVar[bool]
    """Whether a rule's skill also says how to derive it from this database."""

    def new_names(self, rule: Model) -> dict[str, str]:
        """The database's own word for each of the rule's that differs."""

    def columns(self, rule: Model) -> Iterator[Column]:
        """The projection's, in order."""

    def selected(self, rule: Model) -> dict[str, str]:
        """The SQL of each of those, by its name."""


class EicuNaming:
    """`patientunitstayid` for MIMIC-IV's three ids, and offsets for times."""

    what: ClassVar[str] = "eICU's id and offsets"
    has_skills: ClassVar[bool] = True
    _STAY = datasets()["eicu"].id_column("stay_id")

    def new_names(self, rule: Model) -> dict[str, str]:
        return self._offsets(rule) | {
            "stay_id": self._STAY,
            "ICU stay": "unit stay",
            "ICU entry": "unit admission",
            "ICU exit": "unit discharge",
        }

    def columns(self, rule: Model) -> Iterator[Column]:
        offsets = self._offsets(rule)
        yield Column(self._STAY, "The unit stay.", None)
        for column in rule.columns:
            if column.name in offsets:
                yield replace(column, name=offsets[column.name], unit="min")
            elif column.name not in ("subject_id", "hadm_id", "stay_id"):
                yield column

    def selected(self, rule: Model) -> dict[str, str]:
        sql = {offset: f"{{{{ offset_of('{time}') }}}}" for time, offset in self._offsets(rule).items()}
        sql[self._STAY] = "stay_id"
        return {column.name: sql.get(column.name, column.name) for column in self.columns(rule)}

    def _offsets(self, rule: Model) -> dict[str, str]:
        times = (column.name for column in rule.columns if column.name.endswith("time"))
        return {time: time.removesuffix("time") + "offset" for time in times}


class ClifNaming:
    """The site's own ids for the patient and the admission. Times stay as they are, in UTC."""

    what: ClassVar[str] = "CLIF's ids"
    has_skills: ClassVar[bool] = False
    _IDS: ClassVar[dict[str, Column]] = {
        name: Column(datasets()["clif"].id_column(name), description, None)
        for name, description in {
            "subject_id": "The patient, as the site names them.",
            "hadm_id": "The hospitalization, as the site names it.",
            "stay_id": "The ICU stay, as `clif.icustay_detail` numbers it.",
        }.items()
    }

    def new_names(self, rule: Model) -> dict[str, str]:
        return {old: column.name for old, column in self._IDS.items()}

    def columns(self, rule: Model) -> Iterator[Column]:
        return (self._IDS.get(column.name, column) for column in rule.columns)

    def selected(self, rule: Model) -> dict[str, str]:
        return {self.new_names(rule).get(column.name, column.name): column.name for column in rule.columns}


NAMINGS: dict[str, Naming] = {"eicu": EicuNaming(), "clif": ClifNaming()}
