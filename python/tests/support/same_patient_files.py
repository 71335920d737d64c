"""Writes the same made-up stays once as MIMIC-IV's files and once as eICU's. Times are hours from admission."""

import csv
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime, timedelta

import yaml

from icu_concepts.paths import PROJECT_ROOT

ADMISSION = datetime(2150, 3, 1, 14)
LABS = {
    "creatinine": (50912, "creatinine"),
    "platelets": (51265, "platelets x 1000"),
    "bilirubin": (50885, "total bilirubin"),
    "pao2": (50821, "paO2"),
    "fio2": (50816, "FiO2"),
}
DRUGS = {
    "Norepinephrine": 221906,
    "Epinephrine": 221289,
    "Phenylephrine": 221749,
    "Dopamine": 221662,
    "Dobutamine": 221653,
    "Vasopressin": 222315,
}
GCS_PARTS = {"Eyes": 220739, "Verbal": 223900, "Motor": 223901}
FLOWSHEET = "flowsheet|Flowsheet Cell Labels|I&O|"
# For the tables that no stay has rows in, since an empty file is refused.
FILLERS = {"varchar": "none", "timestamp": ADMISSION, "date": ADMISSION.date()}


@dataclass
class Stay:
    id: int
    sex: str
    age: int
    weight: float
    hours: int
    labs: dict = field(default_factory=dict)  # hour: {test: result}
    pressures: dict = field(default_factory=dict)
    gcs: dict = field(default_factory=dict)  # hour: (eyes, verbal, motor); no verbal score through a tube
    urine: dict = field(default_factory=dict)
    later_weights: dict = field(default_factory=dict)
    ventilator_fio2: dict = field(default_factory=dict)
    extubated: float | None = None
    infusions: list = field(default_factory=list)  # (drug, from, to, mcg/kg/min or, for vasopressin, units/h)
    continuous_dialysis: list = field(default_factory=list)
    chronic_kidney_disease: bool = False


def write(stays, folder, database):
    """Each table that the project reads of `mimiciv` or `eicu`, with only the columns that it reads."""
    rows = defaultdict(list)
    for stay in stays:
        for table, row in {"mimiciv": mimic_rows, "eicu": eicu_rows}[database](stay):
            rows[table].append(row)
    for source in yaml.safe_load((PROJECT_ROOT / "models" / database / "staging/sources.yml").read_text())["sources"]:
        for table in source["tables"]:
            filler = {column["name"]: FILLERS.get(column["data_type"], 0) for column in table["columns"]}
            path = folder / source["config"]["meta"].get("folder", "") / f"{table['name']}.csv"
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("w", newline="") as file:
                writer = csv.DictWriter(file, filler, extrasaction="ignore")
                writer.writeheader()
                writer.writerows(rows[table["name"]] or [filler])
    return folder


def minutes(hour):
    return round(60 * hour)


def at(hour):
    return ADMISSION + timedelta(minutes=minutes(hour))


def mimic_rows(stay):
    ids = dict.fromkeys(("subject_id", "hadm_id", "stay_id"), stay.id)

    def event(hour, itemid, value, **more):
        number = None if isinstance(value, str) else value
        return (
            ids
            | {"charttime": at(hour), "storetime": at(hour), "itemid": itemid, "value": value, "valuenum": number}
            | more
        )

    yield "patients", ids | {"gender": stay.sex, "anchor_age": stay.age, "anchor_year": ADMISSION.year}
    yield "admissions", ids | {"admittime": at(-4), "dischtime": at(stay.hours + 48)}
    yield "icustays", ids | {"intime": at(0), "outtime": at(stay.hours)}
    if stay.chronic_kidney_disease:
        yield "diagnoses_icd", ids | {"icd_code": "N183", "icd_version": 10}
    for hour, results in stay.labs.items():
        specimen = stay.id * 100_000 + minutes(hour)
        if "pao2" in results:
            yield "labevents", event(hour, 52033, "ART.", specimen_id=specimen)
        for test, result in results.items():
            yield "labevents", event(hour, LABS[test][0], result, specimen_id=specimen)
    # MIMIC-IV's hourly clock runs from the first heart rate to the last.
    charted = {220045: {0: 90, stay.hours: 90}, 226512: {0: stay.weight}, 224639: stay.later_weights}
    charted |= {220052: stay.pressures, 223835: stay.ventilator_fio2}
    charted[227290] = dict.fromkeys(stay.continuous_dialysis, "CVVH")
    charted[223849] = dict.fromkeys(stay.ventilator_fio2, "CMV/ASSIST")
    for itemid, values in charted.items():
        for hour, value in values.items():
            yield "chartevents", event(hour, itemid, value)
    if stay.extubated:
        yield "chartevents", event(stay.extubated, 226732, "Nasal cannula")
    for hour, scores in stay.gcs.items():
        for itemid, score in zip(GCS_PARTS.values(), scores, strict=True):
            yield "chartevents", event(hour, itemid, score or "No Response-ETT", valuenum=score or 1)
    for hour, volume in stay.urine.items():
        yield "outputevents", event(hour, 226559, volume)
    for order, (drug, start, end, rate) in enumerate(stay.infusions, start=100 * stay.id):
        unit = "units/hour" if drug == "Vasopressin" else "mcg/kg/min"
        row = {
            "starttime": at(start),
            "endtime": at(end),
            "itemid": DRUGS[drug],
            "rate": rate,
            "rateuom": unit,
            "amount": 1,
        }
        yield "inputevents", ids | row | {"orderid": order, "linkorderid": order, "patientweight": stay.weight}


def eicu_rows(stay):
    for table, row in _eicu_rows(stay):
        yield table, {"patientunitstayid": stay.id, **row}


def _eicu_rows(stay):
    person = {"uniquepid": stay.id, "gender": {"F": "Female", "M": "Male"}[stay.sex], "age": stay.age}
    visit = {"patienthealthsystemstayid": stay.id, "hospitalid": 1, "admissionweight": stay.weight}
    yield "patient", person | visit | {"hospitaladmitoffset": -240, "unitdischargeoffset": minutes(stay.hours)}
    if stay.chronic_kidney_disease:
        yield "diagnosis", {"diagnosisoffset": 30, "icd9code": "585.3, N18.3"}
    for hour, results in stay.labs.items():
        times = {"labresultoffset": minutes(hour), "labresultrevisedoffset": minutes(hour + 1)}
        for test, result in results.items():
            yield "lab", times | {"labname": LABS[test][1], "labresult": result}
    for hour, pressure in stay.pressures.items():
        yield _nursing(hour, "Vital Signs", "Invasive BP", "Invasive BP Mean", pressure)
    for hour, scores in stay.gcs.items():
        for part, score in zip(GCS_PARTS, scores, strict=True):
            yield _nursing(hour, "Scores", "Glasgow coma score", part, score or 1)
    for cell, values in {"Output (ml)|Urine": stay.urine, "Weight|Bodyweight (kg)": stay.later_weights}.items():
        for hour, value in values.items():
            yield (
                "intakeoutput",
                {"intakeoutputoffset": minutes(hour), "cellpath": FLOWSHEET + cell, "cellvaluenumeric": value},
            )
    for hour, percent in stay.ventilator_fio2.items():
        yield (
            "respiratorycharting",
            {"respchartoffset": minutes(hour), "respchartvaluelabel": "FiO2", "respchartvalue": percent},
        )
    if stay.extubated:
        plans = {
            min(stay.ventilator_fio2): "Ventilated - rapid wean/extubation",
            stay.extubated: "Spontaneous - adequate",
        }
        for hour, plan in plans.items():
            yield "careplangeneral", {"cplitemoffset": minutes(hour), "cplgroup": "Ventilation", "cplitemvalue": plan}
    for hour in stay.continuous_dialysis:
        yield "treatment", {"treatmentoffset": minutes(hour), "treatmentstring": "renal|dialysis|C V V H"}
    for (name, offset), rate in _infusion_readings(stay).items():
        yield "infusiondrug", {"infusionoffset": offset, "drugname": name, "drugrate": rate}


def _nursing(hour, category, label, name, value):
    times = {"nursingchartoffset": minutes(hour), "nursingchartentryoffset": minutes(hour)}
    item = {
        "nursingchartcelltypecat": category,
        "nursingchartcelltypevallabel": label,
        "nursingchartcelltypevalname": name,
    }
    return "nursecharting", times | item | {"nursingchartvalue": value}


def _infusion_readings(stay):
    """Hourly, never per kg, and a 0 at the stop unless a new rate takes its place."""
    readings = {}
    for drug, start, end, rate in stay.infusions:
        unit, charted = ("units/min", rate / 60) if drug == "Vasopressin" else ("mcg/min", rate * stay.weight)
        name = f"{drug} ({unit})"
        readings |= {(name, offset): round(charted, 6) for offset in range(minutes(start), minutes(end), 60)}
        readings.setdefault((name, minutes(end)), 0)
    return readings
