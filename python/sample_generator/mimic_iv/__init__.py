"""Writes the cohort as MIMIC-IV's files."""

from pathlib import Path

from sample_generator.cohort import Patient
from sample_generator.files import Tables
from sample_generator.mimic_iv import bedside, dialysis, hospital, laboratory, orders, respiratory, treatment
from sample_generator.mimic_iv.tables import HEADERS, IcuRecord, write_dictionary


def write(cohort: list[Patient], folder: Path) -> None:
    tables = Tables(HEADERS)
    write_dictionary(tables)
    for patient in cohort:
        hospital.write_patient(tables, patient)
        for admission in patient.admissions:
            for write_admission in (hospital.write_admission, laboratory.write, orders.write):
                write_admission(tables, patient, admission)
            for stay in admission.stays:
                for part in (bedside, respiratory, treatment, dialysis):
                    part.write(IcuRecord(tables, patient, admission, stay, part.__name__))
    tables.save(folder)
