"""The patient table, problem lists and past history."""

from pathlib import Path

from tools.sample.cohort import seeded
from tools.sample.eicu.record import UnitRecord, minutes
from tools.sample.files import read_rows

CONDITIONS = {row["condition"]: row for row in read_rows(Path(__file__).with_name("conditions.csv"))}
UNITS = {
    "medical": "MICU",
    "surgical": "SICU",
    "cardiac surgery": "CSICU",
    "coronary": "CCU-CTICU",
    "trauma": "Med-Surg ICU",
    "neuro": "Neuro ICU",
}
SOURCES = {"elective": "Operating Room", "same day": "Recovery Room", "urgent": "Other Hospital"}
ETHNICITIES = ("Caucasian", "Caucasian", "African American", "Asian", "Hispanic", "Other/Unknown", None)


def write(record: UnitRecord) -> None:
    conditions = [CONDITIONS[name] for name in record.admission.conditions]
    _patient(record, next(filter(None, (row["admission_diagnosis"] for row in conditions)), None))
    if record.stay.hours < 10:  # Too short for anyone to write a note.
        return
    hours = record.note_hours(0.5, record.stay.hours)
    for hour in hours:
        for position, row in enumerate(row for row in conditions if row["problem"]):
            record.add(
                "diagnosis",
                activeupondischarge=hour == hours[-1],
                diagnosisoffset=minutes(hour),
                diagnosisstring=row["problem"],
                icd9code=row["codes"],
                diagnosispriority="Other" if position else "Primary",
            )
    _history(record, [f"Organ Systems/{row['history']}" for row in conditions if row["history"]])


def _patient(record: UnitRecord, diagnosis: str | None) -> None:
    patient, admission, stay = record.patient, record.admission, record.stay
    visit = admission.stays.index(stay) + 1
    source = SOURCES.get(admission.kind, "Emergency Department")
    weighed = not {"no weight", "daily weights only"} & set(stay.notes)
    # One nurse has typed the height and the weight into each other's fields.
    height, weight = (patient.weight, patient.height) if patient.number == 17 else (patient.height, patient.weight)
    record.add(
        "patient",
        patienthealthsystemstayid=4000 + admission.number,
        uniquepid=f"000-{patient.number}",
        gender={"F": "Female", "M": "Male"}[patient.sex],
        age="> 89" if patient.age > 89 else patient.age,
        ethnicity=seeded("ethnicity", patient.number).choice(ETHNICITIES),
        hospitalid=record.hospital.number,
        wardid=record.hospital.number * 10 + list(UNITS).index(stay.unit),
        apacheadmissiondx=diagnosis,
        admissionheight=height,
        admissionweight=weight if weighed else None,
        dischargeweight=round(patient.weight + record.rng.uniform(-2, 5), 1) if weighed and stay.hours > 40 else None,
        hospitaladmittime24=admission.admittime.time(),
        hospitaladmitoffset=record.offset(admission.admittime),
        hospitaladmitsource=source,
        hospitaldischargeyear=2014 + patient.number % 2,
        hospitaldischargetime24=admission.dischtime.time(),
        hospitaldischargeoffset=record.offset(admission.dischtime),
        hospitaldischargelocation="Death" if admission.fatal else "Home",
        hospitaldischargestatus="Expired" if admission.fatal else "Alive",
        unittype=UNITS[stay.unit],
        unitadmittime24=stay.intime.time(),
        unitadmitsource=source if visit == 1 else "Floor",
        unitvisitnumber=visit,
        unitstaytype="admit" if visit == 1 else "readmit",
        unitdischargetime24=stay.outtime.time(),
        unitdischargeoffset=minutes(stay.hours),
        unitdischargelocation="Death" if stay.fatal else "Floor",
        unitdischargestatus="Expired" if stay.fatal else "Alive",
    )


def _history(record: UnitRecord, paths: list[str]) -> None:
    outcome = "Performed" if paths else "Not Obtainable" if record.stay.is_ventilated(2) else "No Health Problems"
    for path in (f"Past History Obtain Options/{outcome}", *paths):
        record.add(
            "pastHistory",
            pasthistoryoffset=30,
            pasthistoryenteredoffset=record.entered(0.5),
            pasthistorynotetype="Admission",
            pasthistorypath=f"notes/Progress Notes/Past History/{path}",
            pasthistoryvalue=path.rpartition("/")[2],
            pasthistoryvaluetext=path.rpartition("/")[2],
        )
