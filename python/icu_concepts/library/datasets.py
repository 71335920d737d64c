"""What Python must know of each source database. What dbt also needs is declared in the macros."""

from dataclasses import dataclass, field
from functools import cache

from icu_concepts.errors import UsageError
from icu_concepts.library.macros import Macros
from icu_concepts.words import listed

_DECLARED, _PREFIXES = map(Macros().call, ("datasets", "source_prefixes"))


@dataclass(frozen=True)
class Dataset:
    name: str
    """As in the record, the flags and the study tables' `source`."""
    in_a_paper: str
    citation: str
    stays: str
    """The dbt name of the table that has each ICU stay with its admission and patient."""
    own_ids: dict[str, str] = field(default_factory=dict)
    """What its concepts call `stay_id`, `hadm_id` and `subject_id`, where that differs."""
    has_dates: bool = True
    is_own_records: bool = False
    """A site's export: its ids are any text, its stays are numbered by each build, and it may identify patients."""

    @property
    def title(self) -> str:
        return str(_DECLARED[self.name]["title"])

    @property
    def variable(self) -> str:
        """The environment variable that names its folder."""
        return str(_DECLARED[self.name]["variable"])

    @property
    def schemas(self) -> list[str]:
        """Those of its sources."""
        return list(_DECLARED[self.name]["schemas"])

    @property
    def prefix(self) -> str:
        """Starts the dbt name of each of its concepts and inputs."""
        return str(_PREFIXES[self.name])

    def id_column(self, name: str) -> str:
        return self.own_ids.get(name, name)


@cache
def datasets() -> dict[str, Dataset]:
    """By name, in the order in which they are shown."""
    known = (
        Dataset("mimic-iv", "MIMIC-IV", "Johnson et al., Sci Data 2023;10:1", "stg_icustays"),
        Dataset(
            "eicu",
            "the eICU Collaborative Research Database",
            "Pollard et al., Sci Data 2018;5:180178",
            "stg_eicu_patient",
            {"stay_id": "patientunitstayid", "hadm_id": "patienthealthsystemstayid", "subject_id": "uniquepid"},
            has_dates=False,
        ),
        Dataset(
            "clif",
            "hospital records in the Common Longitudinal ICU data Format (CLIF)",
            "The CLIF Consortium, clif-icu.com",
            "clif_stays",
            {"hadm_id": "hospitalization_id", "subject_id": "patient_id"},
            is_own_records=True,
        ),
    )
    return {dataset.name: dataset for dataset in known}


def place_of(dataset: str) -> int:
    """For sorting."""
    return list(datasets()).index(dataset)


def check_source(source: str | None) -> None:
    if source not in (None, *datasets()):
        raise UsageError(f"The source must be {listed(datasets(), 'or')}, not {source!r}.")
