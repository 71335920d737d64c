"""Patients, admissions, services, diagnoses and ICU stays."""

from tools.sample.cohort import Admission, Patient, after, seeded
from tools.sample.files import Tables
from tools.sample.mimic_iv.tables import identifiers, provider, read_list

CODES = {row["condition"]: row for row in read_list("diagnoses.csv")}
ADMISSION_TYPES = {
    "emergency": ("EW EMER.", "EMERGENCY ROOM"),
    "observation": ("EU OBSERVATION", "EMERGENCY ROOM"),
    "urgent": ("URGENT", "TRANSFER FROM HOSPITAL"),
    "elective": ("ELECTIVE", "PHYSICIAN REFERRAL"),
    "same day": ("SURGICAL SAME DAY ADMISSION", "PHYSICIAN REFERRAL"),
}
UNITS = {
    "medical": "Medical Intensive Care Unit (MICU)",
    "surgical": "Surgical Intensive Care Unit (SICU)",
    "cardiac surgery": "Cardiac Vascular Intensive Care Unit (CVICU)",
    "coronary": "Coronary Care Unit (CCU)",
    "trauma": "Trauma SICU (TSICU)",
    "neuro": "Neuro Surgical Intensive Care Unit (Neuro SICU)",
}


def write_titles(tables: Tables) -> None:
    """A code's title is its condition."""
    for condition, row in CODES.items():
        for version in (9, 10):
            for code in row[f"icd{version}"].split():
                title = condition.capitalize()
                tables.add("hosp/d_icd_diagnoses", icd_code=code, icd_version=version, long_title=title)


def write_clinic_visit(tables: Tables, patient: Patient) -> None:
    """Two patients in three were measured as outpatients, and one of them in feet."""
    if patient.number % 3 == 0:
        return
    day = after(patient.admissions[0].admittime, -24 * (30 + patient.number)).date()
    inches = 5 if patient.number == 1 else round(patient.height / 2.54, 1)
    visit = {"subject_id": identifiers(patient, patient.admissions[0])["subject_id"], "chartdate": day, "seq_num": 1}
    for name, value in {"Height (Inches)": inches, "Weight (Lbs)": round(patient.weight * 2.2046)}.items():
        tables.add("hosp/omr", **visit, result_name=name, result_value=value)


def write_patient(tables: Tables, patient: Patient) -> None:
    first = patient.admissions[0]
    years_before = patient.number % 3 if 21 < patient.age < 90 else 0
    tables.add(
        "hosp/patients",
        subject_id=identifiers(patient, first)["subject_id"],
        gender=patient.sex,
        anchor_age=patient.age - years_before,
        anchor_year=first.admittime.year - years_before,
        anchor_year_group="2011 - 2013" if patient.icd == 9 else "2017 - 2019",
        dod=patient.died and patient.died.date(),
    )


def write_admission(tables: Tables, patient: Patient, admission: Admission) -> None:
    ids = identifiers(patient, admission)
    person, rng = seeded("person", patient.number), seeded("admission", admission.number)
    kind, origin = ADMISSION_TYPES[admission.kind]
    via_emergency = origin == "EMERGENCY ROOM"
    destination = rng.choice(["HOME", "HOME HEALTH CARE", "REHAB", "SKILLED NURSING FACILITY"])
    tables.add(
        "hosp/admissions",
        **ids,
        admittime=admission.admittime,
        dischtime=admission.dischtime,
        deathtime=admission.dischtime if admission.fatal else None,
        admission_type=kind,
        admit_provider_id=provider(admission),
        admission_location=origin,
        discharge_location="DIED" if admission.fatal else destination,
        insurance="Medicare" if patient.age >= 65 else person.choice(["Medicaid", "Other"]),
        language="ENGLISH",
        marital_status=person.choice(["MARRIED", "SINGLE", "DIVORCED", None]),
        race=person.choice(["WHITE", "WHITE", "BLACK/AFRICAN AMERICAN", "ASIAN", "HISPANIC OR LATINO", "UNKNOWN"]),
        edregtime=after(admission.admittime, -7) if via_emergency else None,
        edouttime=after(admission.admittime, 0.1) if via_emergency else None,
        hospital_expire_flag=int(admission.fatal),
    )
    previous = None
    for index, service in enumerate(admission.services):
        moved = after(admission.admittime, 20 * index)
        tables.add("hosp/services", **ids, transfertime=moved, prev_service=previous, curr_service=service)
        previous = service
    for position, condition in enumerate(admission.conditions + ["hypertension"] * (patient.age > 55), start=1):
        codes = CODES[condition][f"icd{patient.icd}"].split()
        code = codes[tables.next_id(f"{condition} {patient.icd}") % len(codes)]
        tables.add("hosp/diagnoses_icd", **ids, seq_num=position, icd_code=code, icd_version=patient.icd)
    for stay in admission.stays:
        tables.add(
            "icu/icustays",
            **ids,
            stay_id=30000 + stay.number,
            first_careunit=UNITS[stay.unit],
            last_careunit=UNITS[stay.unit],
            intime=stay.intime,
            outtime=stay.outtime,
            los=round(stay.hours / 24, 6),
        )
