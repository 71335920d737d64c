"""Writes the cohort as eICU's files."""

from pathlib import Path

from sample_generator.cohort import Patient
from sample_generator.eicu import apache, laboratory, nursing, orders, respiratory, stays, treatment
from sample_generator.eicu.hospitals import write_hospitals
from sample_generator.eicu.record import UnitRecord
from sample_generator.files import Tables


def write(cohort: list[Patient], folder: Path) -> None:
    tables = Tables(Path(__file__).with_name("headers.txt"))
    write_hospitals(tables)
    for patient in cohort:
        for admission in patient.admissions:
            for stay in admission.stays:
                for part in (stays, apache, laboratory, nursing, respiratory, treatment, orders):
                    part.write(UnitRecord(tables, patient, admission, stay, part.__name__))
    tables.save(folder)
