"""The invented hospitals. As in eICU, each feeds only some tables, and in its own way."""

from dataclasses import dataclass
from typing import Literal

from tools.sample.cohort import Patient
from tools.sample.files import Tables


@dataclass(frozen=True)
class Hospital:
    number: int
    region: str | None
    beds: str | None
    silent_tables: tuple[str, ...] = ()
    rate_unit: Literal["mcg/kg/min", "mcg/min", "ml/hr"] = "mcg/min"
    nursing_gcs: Literal["scores", "total", "words", "none"] = "scores"
    names_drugs: bool = True
    urine_label: str = "Urine"
    charts_blood: bool = True


HOSPITALS = (
    Hospital(9001, None, None, ("medication", "microLab", "respiratoryCare"), nursing_gcs="words"),
    Hospital(9002, "Midwest", ">= 500", ("infusionDrug", "microLab"), nursing_gcs="none", urine_label="Foley"),
    Hospital(9003, "Northeast", ">= 500", rate_unit="mcg/kg/min", urine_label="URINE CATHETER"),
    Hospital(9004, "South", "250 - 499", ("microLab",), rate_unit="ml/hr", nursing_gcs="total", names_drugs=False),
    Hospital(9005, "West", "100 - 249", ("treatment",), urine_label="Indwelling Catheter Output", charts_blood=False),
)


def hospital_of(patient: Patient) -> Hospital:
    return HOSPITALS[patient.number % len(HOSPITALS)]


def write_hospitals(tables: Tables) -> None:
    for hospital in HOSPITALS:
        tables.add(
            "hospital",
            hospitalid=hospital.number,
            numbedscategory=hospital.beds,
            teachingstatus="t" if hospital.beds == ">= 500" else "f",
            region=hospital.region,
        )
