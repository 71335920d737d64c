"""Infusions, lines and fluid output."""

from tools.sample import course
from tools.sample.cohort import Period
from tools.sample.medicines import blood_product
from tools.sample.mimic_iv.tables import IcuRecord

# The label and rate unit of drugs other than those in mcg/kg/min under their own name.
DRUGS = {
    "vasopressin": ("Vasopressin", "units/hour"),
    "cisatracurium": ("Cisatracurium", "mg/kg/hour"),
    "vecuronium": ("Vecuronium", "mg/kg/hour"),
    "premixed phenylephrine": ("Phenylephrine (50/250)", "mcg/kg/min"),
    "angiotensin": ("Angiotensin II (Giapreza)", "ng/kg/min"),
}
BAGS = {
    None: "NaCl 0.9%",
    "red_cells": "Packed Red Blood Cells",
    "platelets": "Platelets",
    "plasma": "Fresh Frozen Plasma",
}
SITES = {
    "Arterial Line": ["Right Radial", "Left Radial", "Left Brachial.", "Right Femoral.", "Right Axilla."],
    "PICC Line": ["Right Antecube"],
    "Midline": ["Left Antecube"],
    "RIC": ["Right Brachial."],
    "IABP line": ["Left Femoral."],
    "Impella Line": ["Left Axilla."],
    "Tandem Heart Inflow Line": ["Right Femoral"],
    "Tandem Heart Outflow Line": ["Left Femoral"],
    "Sheath Insertion": ["Right Femoral"],
}
CENTRAL_SITES = ["Right IJ", "Left IJ", "Right Subclavian"]
WITHOUT_SITE = ("ICP Catheter", "Intraosseous Device")


def write(record: IcuRecord) -> None:
    stay = record.stay
    for drug in stay.drugs:
        _infusion(record, drug)
    for support in stay.support:
        if support.kind == "invasive":
            _infusion(record, Period("propofol", support.start, (support.start + support.end) / 2, 40))
            if support.start > 0:  # A push for intubation, which has no rate.
                record.infuse(support.start, support.start + 1 / 60, "Vecuronium", 10)
    first_bag = BAGS[blood_product(record.admission, stay)]
    record.infuse(0.5, 5.5, first_bag, 250, rate=50, rateuom="mL/hour")
    for line in stay.lines:
        sites = SITES.get(line, CENTRAL_SITES)
        site = None if line in WITHOUT_SITE else sites[record.tables.next_id(line) % len(sites)]
        end = 3 if line == "Intraosseous Device" else stay.hours * record.rng.uniform(0.92, 1)
        record.procedure(record.rng.uniform(0.1, 0.5), end, line, site)
    _output(record)


def _infusion(record: IcuRecord, drug: Period) -> None:
    stay = record.stay
    label, unit = DRUGS.get(drug.kind, (drug.kind.capitalize(), "mcg/kg/min"))
    amount_per_hour = {"units/hour": 1, "mg/kg/hour": stay.weight, "ng/kg/min": stay.weight * 60}
    link = None
    for step, (start, end, rate) in enumerate(course.titrate(stay, drug)):
        if "overlapping bags" in stay.notes and step == 0:
            end += 0.75
        details: dict[str, object] = {"rate": rate, "rateuom": unit}
        if step == 1:
            details |= _odd_unit(record, drug.kind, rate)
        details["statusdescription"] = "ChangeDose/Rate" if end < drug.end - 0.01 else "Stopped"
        amount = rate * (end - start) * amount_per_hour.get(unit, stay.weight * 0.06)
        if step == 4 and record.rng.random() < 0.3:
            continue  # Paused, then restarted.
        link = record.infuse(start, end, label, amount, link, **details)


def _odd_unit(record: IcuRecord, drug: str, rate: float) -> dict[str, object]:
    odd: dict[tuple[str, str], dict[str, object]] = {
        ("norepinephrine", "mg per kg"): {"rate": round(rate / 1000, 6), "rateuom": "mg/kg/min"},
        ("norepinephrine", "mislabelled unit"): {"rateuom": "mg/kg/min", "patientweight": 1},
        ("phenylephrine", "mcg per minute"): {"rate": round(rate * record.stay.weight), "rateuom": "mcg/min"},
        ("vasopressin", "units per minute"): {"rate": round(rate / 60, 3), "rateuom": "units/min"},
    }
    return next((odd[drug, note] for note in record.stay.notes if (drug, note) in odd), {})


def _output(record: IcuRecord) -> None:
    stay = record.stay
    for hour, volume in course.urine_volumes(stay):
        if "irrigation" in stay.notes and 3 < hour < 20:
            irrigant = record.rng.choice([500, 1000, 1500])
            record.output(hour, "GU Irrigant Volume In", irrigant)
            record.output(hour, "GU Irrigant/Urine Volume Out", irrigant + volume)
        else:
            for drain in stay.drains:
                record.output(hour, drain, volume // len(stay.drains))
    if "chest tube" in stay.notes:
        for hour in course.rounds(stay, 6):
            record.output(hour, "Chest Tube #1", 10 * record.rng.randint(2, 12))
