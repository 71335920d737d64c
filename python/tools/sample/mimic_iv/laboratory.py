"""Laboratory results: each panel is one specimen."""

from dataclasses import replace
from datetime import datetime

from tools.sample.cohort import Admission, Patient, Stay, after, seeded
from tools.sample.files import Tables
from tools.sample.mimic_iv.tables import identifiers, provider, read_list
from tools.sample.panels import Panel, blood_count, chemistry_panel, stay_panels

ITEMS = {item["name"]: item for item in read_list("lab_items.csv")}
# Results that were mistyped, or that the analyser gave as text.
SPOILED: list[Panel] = [
    {"potassium": "HEMOLYZED", "sodium": 138},
    {"creatinine": 151},
    {"ptt": ">150"},
    {"sodium": 1390, "potassium": 41},
    {"albumin": 35, "globulin": 28, "total protein": 63},
    {"bun": 301, "glucose": 0},
    {"platelets": "CLUMPED", "wbc": 0},
    {"bilirubin": 0, "alt": "<5"},
    {"crp": ">300"},
    {"anion gap": -1},
    {"specimen type": "VEN.", "po2": 41, "saturation": 740, "gas hct": 310, "fio2": 20},
    {"specimen type": "VEN.", "lactate": 1.7, "ph": 7.36},
]


def write(tables: Tables, patient: Patient, admission: Admission) -> None:
    rng = seeded("laboratory", admission.number)
    if any("no blood tests" in stay.notes for stay in admission.stays):
        return
    # Outside intensive care a patient is at baseline: a stay in which nothing goes wrong.
    well = Stay(-admission.number, admission.admittime, patient.usual, patient.weight, "ward", 24)
    first = admission.stays[0].intime if admission.stays else admission.dischtime
    lead = (first - admission.admittime).total_seconds() / 3600
    ward_hours = [hour for hour in (2, lead - 167, lead - 47) if 0 < hour < lead - 24]
    clinic_hours = [-24 * rng.choice([3, 6, 8, 30])] if admission is patient.admissions[0] else []
    for hour in sorted(clinic_hours + ward_hours):
        for panel in (chemistry_panel(well, hour, rng), blood_count(well, hour, rng)):
            _report(tables, patient, admission, well.at(hour), panel)
    for stay in admission.stays:
        for hour, panel in stay_panels(stay, rng):
            _report(tables, patient, admission, stay.at(hour), panel)
        _report(
            tables, patient, admission, stay.at(stay.hours * 0.45), SPOILED[tables.next_id("spoiled") % len(SPOILED)]
        )
    if admission.stays and not admission.fatal:
        last = replace(admission.stays[-1], worst={})
        _report(tables, patient, admission, last.at(last.hours + 45), chemistry_panel(last, last.hours + 45, rng))


def _report(tables: Tables, patient: Patient, admission: Admission, time: datetime, panel: Panel) -> None:
    specimen = tables.next_id("specimen")
    shared = identifiers(patient, admission) | {"specimen_id": specimen, "charttime": time}
    shared["storetime"] = after(time, 0.1 if "po2" in panel else seeded("reported", time).uniform(0.5, 2))
    if time < admission.admittime:
        shared |= {"hadm_id": None, "order_provider_id": provider(admission)}
    for name, result in panel.items():
        item = ITEMS[name]
        row: dict[str, object] = {"value": result}
        if not isinstance(result, str):
            number = round(result, int(item["decimals"])) + 0.0
            row = {"value": f"{number:g}", "valuenum": f"{number:g}"}
            if item["low"] and not float(item["low"]) <= number <= float(item["high"]):
                row["flag"] = "abnormal"
        elif item["unit"]:
            row["comments"] = "No numeric result."
        tables.add(
            "hosp/labevents",
            labevent_id=tables.next_id("labevent"),
            **shared,
            **row,
            itemid=item["itemid"],
            valueuom=item["unit"],
            ref_range_lower=item["low"],
            ref_range_upper=item["high"],
            priority="STAT" if "po2" in panel else "ROUTINE",
        )
