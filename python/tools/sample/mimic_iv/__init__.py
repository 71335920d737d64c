"""Writes the cohort as MIMIC-IV's files."""

from pathlib import Path

from tools.sample.cohort import Patient, seed_name
from tools.sample.files import Tables
from tools.sample.mimic_iv import (
    airway,
    assessments,
    bedside,
    dialysis,
    hospital,
    laboratory,
    orders,
    pharmacy,
    respiratory,
    treatment,
)
from tools.sample.mimic_iv.tables import HEADERS, IcuRecord, write_dictionary


def write(cohort: list[Patient], folder: Path) -> None:
    tables = Tables(HEADERS)
    write_dictionary(tables)
    hospital.write_titles(tables)
    for patient in cohort:
        hospital.write_patient(tables, patient)
        hospital.write_clinic_visit(tables, patient)
        for admission in patient.admissions:
            for write_admission in (hospital.write_admission, laboratory.write, orders.write, pharmacy.write):
                write_admission(tables, patient, admission)
            for stay in admission.stays:
                for part in (bedside, respiratory, treatment, dialysis, assessments):
                    part.write(IcuRecord(tables, patient, admission, stay, seed_name(part)))
    # These come last, so that the orders above keep their numbers.
    for patient in cohort:
        for admission in patient.admissions:
            for stay in admission.stays:
                airway.write(IcuRecord(tables, patient, admission, stay, seed_name(airway)))
    tables.save(folder)
