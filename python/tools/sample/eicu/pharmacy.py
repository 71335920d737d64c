"""Orders of everyday drugs, sedative infusions and blood products."""

from tools.sample.eicu.record import UnitRecord, minutes
from tools.sample.eicu.treatment import chart_cell
from tools.sample.medicines import Course, blood_product, courses

CODES = {
    "Atorvastatin": 12404,
    "Dexamethasone": 2888,
    "Furosemide": 3660,
    "Hydrocortisone": 2866,
    "Methylprednisolone": 2876,
    "Midazolam": 1619,
    "Morphine": 1694,
    "Pantoprazole": 22008,
    "Prednisone": 2879,
    "Simvastatin": 6312,
}
FREQUENCIES = {None: "Once X1", 4: "Q4H", 6: "q6h", 8: "Every 8 hours", 12: "BID", 24: "Daily"}
BLOOD_LABELS = {"red_cells": "pRBCs", "platelets": "Platelets", "plasma": "FFP"}
ORDER_TIMES = ("drugorderoffset", "drugstartoffset", "drugstopoffset")


def write(record: UnitRecord) -> None:
    stay = record.stay
    order_sets = _order_sets(record)
    for course in courses(record.patient, record.admission, stay) if order_sets else []:
        _order(record, course, order_sets)
    for support in stay.support:
        if support.kind == "invasive":
            _sedate(record, support.start, (support.start + support.end) / 2)
    product = blood_product(record.admission, stay)
    if product and record.hospital.charts_blood:
        chart_cell(record, 3, f"Intake (ml)|Blood Products (ml)|{BLOOD_LABELS[product]}", 300, 0)
    if "cirrhosis" in record.admission.conditions:
        chart_cell(record, 6, "Intake (ml)|Colloids (ml)|25% Albumin", 100, 0)


def _order_sets(record: UnitRecord) -> list[dict[str, int]]:
    """The times of the stay's other orders."""
    return [
        {name: int(str(order[name])) for name in ORDER_TIMES}
        for order in record.tables.rows["medication"]
        if order["patientunitstayid"] == record.stay_id and order["drugordercancelled"] == "No"
    ]


def _order(record: UnitRecord, course: Course, order_sets: list[dict[str, int]]) -> None:
    """Orders are entered in sets, so a drug has the times of the set that begins nearest to it."""
    times = min(order_sets, key=lambda times: abs(times["drugstartoffset"] - minutes(course.start)))
    names_drugs = record.hospital.names_drugs
    record.add(
        "medication",
        **times,
        drugivadmixture="No",
        drugordercancelled="No",
        drugname=course.drug.upper() if names_drugs else None,
        drughiclseqno=CODES[course.drug],
        # The hospital without names has a code for mg too.
        dosage=f"{course.dose} {'mg' if names_drugs else 3}",
        routeadmin="IV Push" if course.by_vein else "PO",
        frequency=FREQUENCIES[course.every],
        prn="Yes" if course.as_needed else "No",
        gtc=0,
    )


def _sedate(record: UnitRecord, start: float, end: float) -> None:
    unit = "ml/hr" if record.hospital.rate_unit == "ml/hr" else "mcg/kg/min"
    readings = [(offset, record.rng.choice([10, 20, 30, 40])) for offset in range(minutes(start), minutes(end), 180)]
    for offset, rate in [*readings, (minutes(end), 0)]:
        record.add("infusionDrug", infusionoffset=offset, drugname=f"Propofol ({unit})", drugrate=rate)
