"""Patients, hospitalizations, their locations and their diagnoses."""

from collections.abc import Iterator
from datetime import datetime
from itertools import pairwise

from tools.sample.clif.record import Hospitalization, patient_id, with_offset
from tools.sample.cohort import Admission, Patient, after, seeded
from tools.sample.files import Tables
from tools.sample.mimic_iv.hospital import CODES

ADMISSION_TYPES = {
    "emergency": "ed",
    "observation": "ed",
    "urgent": "osh",
    "elective": "elective",
    "same day": "elective",
}
UNITS = {
    "medical": "medical_icu",
    "surgical": "surgical_icu",
    "cardiac surgery": "mixed_cardiothoracic_icu",
    "coronary": "cardiac_icu",
}
CODE_STATUS = {"full": "Full", "dnr": "DNR", "dnr and dni": "DNR/DNI", "comfort": "AND"}
HOURS_IN_EMERGENCY = 8


def write_patient(tables: Tables, patient: Patient) -> None:
    """Of a death after discharge, the site knows only the date."""
    rng = seeded("clif", "person", patient.number)
    died = patient.died and (with_offset(patient.died) if patient.admissions[-1].fatal else patient.died.date())
    tables.add(
        "clif_patient",
        patient_id=patient_id(patient),
        sex_category={"M": "Male", "F": "Female"}[patient.sex],
        race_category=rng.choice(["White", "White", "Black or African American", "Asian", "Unknown"]),
        ethnicity_category=rng.choice(["Non-Hispanic", "Non-Hispanic", "Hispanic"]),
        death_dttm=died,
    )


def write(record: Hospitalization) -> None:
    patient, admission = record.patient, record.admission
    destination = record.seeded("discharge").choice(["Home", "Home", "Skilled Nursing Facility (SNF)"])
    record.add(
        "clif_hospitalization",
        patient_id=patient_id(patient),
        admission_dttm=admission.admittime,
        discharge_dttm=admission.dischtime,
        age_at_admission=patient.age + (admission.admittime - patient.admissions[0].admittime).days // 365,
        admission_type_category=ADMISSION_TYPES[admission.kind],
        discharge_category="Expired" if admission.fatal else "Hospice" if patient.age > 90 else destination,
    )
    for (entry, category, kind), (leaving, _, _) in pairwise([*_moves(admission), (admission.dischtime, "", None)]):
        if entry < leaving:
            place = {"hospital_id": record.hospital.hospital_id, "location_category": category, "location_type": kind}
            record.add("clif_adt", in_dttm=entry, out_dttm=leaving, **place)
    _diagnoses(record)
    for stay in admission.stays:
        start = with_offset(stay.at(stay.hours - 2 if stay.code == "comfort" else 3))
        status = {"start_dttm": start, "code_status_category": CODE_STATUS[stay.code]}
        record.tables.add("clif_code_status", patient_id=patient_id(patient), **status)


def _moves(admission: Admission) -> Iterator[tuple[datetime, str, str | None]]:
    kind = ADMISSION_TYPES[admission.kind]
    if kind == "ed":
        yield after(admission.admittime, -HOURS_IN_EMERGENCY), "ed", None
    yield admission.admittime, "ward", None
    for stay in admission.stays:
        if kind == "elective" and stay is admission.stays[0]:
            yield stay.at(-4), "procedural", None
        yield stay.intime, "icu", UNITS[stay.unit]
        if stay.hours > 72:  # A change of bed, which is no new stay.
            yield stay.at(60), "icu", "general_icu"
        yield stay.outtime, "stepdown" if stay.support else "ward", None


def _diagnoses(record: Hospitalization) -> None:
    version = record.patient.icd
    for position, condition in enumerate(record.admission.conditions):
        code = CODES[condition][f"icd{version}"].split()[0]
        record.add(
            "clif_hospital_diagnosis",
            diagnosis_code=f"{code[:3]}.{code[3:]}".rstrip("."),
            diagnosis_code_format=f"ICD{version}CM",
            diagnosis_primary=int(position == 0),
            poa_present=int(condition != "kidney injury"),
        )
