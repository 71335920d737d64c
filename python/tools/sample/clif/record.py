"""The site's two hospitals, its ids and times, and the rows of one hospitalization."""

from datetime import datetime, timedelta, timezone
from random import Random
from typing import NamedTuple

from tools.sample.cohort import Admission, Patient, seeded
from tools.sample.files import Tables


class Hospital(NamedTuple):
    hospital_id: str
    lacks: tuple[str, ...] = ()


UNIVERSITY = Hospital("university")
COMMUNITY = Hospital("community", lacks=("clif_microbiology_culture", "clif_input", "clif_intermittent_dialysis"))
# By the patient's place in cohort.toml.
HOSPITAL_OF_PATIENT = {
    **dict.fromkeys((1, 2, 4, 7, 19, 20, 37, 39), UNIVERSITY),
    **dict.fromkeys((11, 15, 24, 32, 33, 36), COMMUNITY),
}
ZONE = timezone(timedelta(hours=-5))


def patient_id(patient: Patient) -> str:
    return f"{patient.number:04}"


def with_offset(time: datetime) -> datetime:
    return time.replace(tzinfo=ZONE)


class Hospitalization:
    def __init__(self, tables: Tables, patient: Patient, admission: Admission) -> None:
        self.tables = tables
        self.patient = patient
        self.admission = admission
        self.hospital = HOSPITAL_OF_PATIENT[patient.number]
        self.hospitalization_id = f"{self.hospital.hospital_id[0].upper()}{admission.number:04}"

    def seeded(self, *purpose: object) -> Random:
        return seeded("clif", self.admission.number, *purpose)

    def add(self, table: str, **row: object) -> None:
        if table not in self.hospital.lacks:
            cells = {name: with_offset(cell) if isinstance(cell, datetime) else cell for name, cell in row.items()}
            self.tables.add(table, hospitalization_id=self.hospitalization_id, **cells)
