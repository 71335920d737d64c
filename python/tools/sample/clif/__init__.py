"""Writes some of the cohort as a CLIF site's files."""

from pathlib import Path

from tools.sample.clif import bedside, drugs, fluids, hospital, laboratory, respiratory
from tools.sample.clif.record import HOSPITAL_OF_PATIENT, Hospitalization
from tools.sample.cohort import Patient
from tools.sample.files import Tables


def write(cohort: list[Patient], folder: Path) -> None:
    tables = Tables(Path(__file__).with_name("headers.txt"))
    for patient in cohort:
        if patient.number not in HOSPITAL_OF_PATIENT:
            continue
        hospital.write_patient(tables, patient)
        for admission in patient.admissions:
            record = Hospitalization(tables, patient, admission)
            for write_admission in (hospital.write, laboratory.write, drugs.write):
                write_admission(record)
            for stay in admission.stays:
                for write_stay in (bedside.write, respiratory.write, fluids.write):
                    write_stay(record, stay)
    tables.save(folder)
