"""Infusions, fluid output, and what the doctors' treatment list says of them."""

from tools.sample import course
from tools.sample.cohort import Period
from tools.sample.eicu.record import UnitRecord, minutes

FLOWSHEET = "flowsheet|Flowsheet Cell Labels|I&O|"
# The mg in a bag of 250 mL.
BAGS = {"norepinephrine": 4, "epinephrine": 4, "phenylephrine": 50, "dopamine": 400, "dobutamine": 500, "milrinone": 50}
DIALYSIS = {
    "CVVH": "C V V H",
    "CVVHD": "C V V H D",
    "CVVHDF": "C V V H D",
    "SCUF": "ultrafiltration (fluid removal only)",
    "intermittent": "hemodialysis",
    "peritoneal": "peritoneal dialysis",
}
VENTILATION = {
    "invasive": "mechanical ventilation",
    "tracheostomy": "mechanical ventilation",
    "bipap": "mechanical ventilation|non-invasive ventilation",
    "cpap": "non-invasive ventilation",
    "cannula": "oxygen therapy (< 40%)|nasal cannula",
}


def write(record: UnitRecord) -> None:
    stay = record.stay
    for drug in vasoactive_drugs(record):
        _infusion(record, drug)
        list_treatment(record, drug.start, drug.end, f"cardiovascular|shock|{_listed_as(drug)}")
    if "fibrillation" in stay.notes or "infarction" in record.admission.conditions:
        for hour in course.rounds(stay, 6):
            record.add("infusionDrug", infusionoffset=minutes(hour), drugname="Heparin (units/hr)", drugrate=1000)
    for kind, start, end, _ in stay.support:
        if kind in VENTILATION:
            list_treatment(record, start, end, f"pulmonary|ventilation and oxygenation|{VENTILATION[kind]}")
    for kind, start, end, _ in stay.dialysis:
        list_treatment(record, start, end, f"renal|dialysis|{DIALYSIS[kind]}")
    _output(record)


def vasoactive_drugs(record: UnitRecord) -> list[Period]:
    drugs = [drug._replace(kind=drug.kind.removeprefix("premixed ")) for drug in record.stay.drugs]
    return [drug for drug in drugs if drug.kind in (*BAGS, "vasopressin")]


def list_treatment(record: UnitRecord, start: float, end: float, path: str) -> None:
    for hour in record.note_hours(start, end):
        active = end >= record.stay.hours and hour + 24 > end
        record.add("treatment", treatmentoffset=minutes(hour), treatmentstring=path, activeupondischarge=active)


def _listed_as(drug: Period) -> str:
    if drug.kind in ("norepinephrine", "epinephrine"):
        return f"vasopressors|{drug.kind} {'>' if drug.dose > 0.1 else '<='} 0.1 micrograms/kg/min"
    if drug.kind == "dopamine":
        band = ">15" if drug.dose > 15 else " 5-15" if drug.dose > 5 else "<= 5"
        return f"vasopressors|dopamine {band} micrograms/kg/min"
    if drug.kind in ("dobutamine", "milrinone"):
        return f"inotropic agent|{drug.kind}"
    return "vasopressors|" + {"phenylephrine": "phenylephrine (Neosynephrine)"}.get(drug.kind, drug.kind)


def _infusion(record: UnitRecord, drug: Period) -> None:
    """A reading at each change and every two hours between. Often nobody charts the stop."""
    readings = [
        (offset, rate)
        for start, end, rate in course.titrate(record.stay, drug)
        for offset in range(minutes(start), minutes(end), 120)
    ]
    if record.rng.random() < 0.5:
        readings.append((minutes(drug.end), 0))
    for offset, rate in readings:
        record.add("infusionDrug", infusionoffset=offset, **_reading(record, drug.kind, rate))


def _reading(record: UnitRecord, drug: str, rate: float) -> dict[str, object]:
    name, unit, weight = drug.capitalize(), record.hospital.rate_unit, record.stay.weight
    if drug == "vasopressin":
        label, value = ("ml/hr", rate * 5) if unit == "ml/hr" else ("units/min", rate / 60)
        return {"drugname": f"{name} ({label})", "drugrate": round(value, 3)}
    flow = round(rate * weight * 60 / (BAGS[drug] * 4), 1)
    if unit == "ml/hr":
        return {"drugname": f"{name} (ml/hr)", "drugrate": flow}
    bag = {"infusionrate": flow, "drugamount": BAGS[drug], "volumeoffluid": 250}
    if unit == "mcg/min" and drug.endswith("ephrine"):
        return {"drugname": f"{name} (mcg/min)", "drugrate": round(rate * weight, 1), **bag}
    return {"drugname": f"{name} (mcg/kg/min)", "drugrate": rate, "patientweight": weight, **bag}


def _output(record: UnitRecord) -> None:
    stay = record.stay
    for hour, volume in course.urine_volumes(stay):
        cells = {record.hospital.urine_label if "Foley" in stay.drains else "Urine": volume}
        if "chest tube" in stay.notes and hour < 12:
            cells["Chest Tube"] = 10 * record.rng.randint(2, 8)
        total = sum(cells.values())
        if "Foley" not in stay.drains and record.rng.random() < 0.2:
            cells["Urine Count"] = 1
        for label, value in cells.items():
            chart_cell(record, hour, f"Output (ml)|{label}", value, total)
    if "no weight" not in stay.notes:
        for hour in range(22, int(stay.hours), 24):
            weight = stay.weight + record.rng.uniform(-1, 3)
            unit, reading = ("lb", weight * 2.2046) if record.hospital.region == "South" else ("kg", weight)
            chart_cell(record, hour, f"Weight|Bodyweight ({unit})", round(reading, 1), 0)


def chart_cell(record: UnitRecord, hour: float, path: str, value: float, output: int) -> None:
    """The totals repeat on every row of a charting time."""
    record.add(
        "intakeOutput",
        intakeoutputoffset=minutes(hour),
        intaketotal=0,
        outputtotal=output,
        dialysistotal=0,
        nettotal=-output,
        intakeoutputentryoffset=record.entered(hour),
        cellpath=FLOWSHEET + path,
        celllabel=path.rpartition("|")[2],
        cellvaluenumeric=value,
        cellvaluetext=value,
    )
