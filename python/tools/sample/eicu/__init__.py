"""Writes the cohort as eICU's files."""

from pathlib import Path

from tools.sample.cohort import Patient, seed_name
from tools.sample.eicu import apache, laboratory, nursing, orders, pharmacy, respiratory, stays, treatment
from tools.sample.eicu.hospitals import write_hospitals
from tools.sample.eicu.record import UnitRecord
from tools.sample.files import Tables


def write(cohort: list[Patient], folder: Path) -> None:
    tables = Tables(Path(__file__).with_name("headers.txt"))
    write_hospitals(tables)
    for patient in cohort:
        for admission in patient.admissions:
            for stay in admission.stays:
                for part in (stays, apache, laboratory, nursing, respiratory, treatment, orders, pharmacy):
                    part.write(UnitRecord(tables, patient, admission, stay, seed_name(part)))
    tables.save(folder)
