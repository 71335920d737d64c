"""Blood tests and cultures."""

from datetime import datetime
from pathlib import Path

from tools.sample.clif.record import Hospitalization
from tools.sample.cohort import Infection, Stay, after
from tools.sample.files import read_rows
from tools.sample.panels import Panel, blood_count, chemistry_panel, stay_panels

CATEGORIES = {row["name"]: row for row in read_rows(Path(__file__).with_name("lab_categories.csv"))}
# Results that were mistyped, or that the analyser gave as text, handed out in turn.
SPOILED: list[Panel] = [{"potassium": "HEMOLYZED"}, {"creatinine": 151}, {"ptt": ">150"}, {"sodium": 1390}]
FLUIDS = {
    "blood": "blood_buffy",
    "urine": "genito_urinary_tract",
    "sputum": "respiratory_tract_lower",
    "peritoneal": "peritoneum",
    "catheter": "catheter_tip",
}
ORGANISMS = {"": "no_growth", "CANCELLED": "no_growth", "STAPH AUREUS COAG +": "staphylococcus_aureus"}


def write(record: Hospitalization) -> None:
    admission, rng = record.admission, record.seeded("laboratory")
    if any("no blood tests" in stay.notes for stay in admission.stays):
        return
    if not admission.stays or admission.stays[0].intime > after(admission.admittime, 24):
        # On a ward a patient is at baseline: a stay in which nothing goes wrong.
        well = Stay(-admission.number, admission.admittime, record.patient.usual, record.patient.weight, "ward", 24)
        _report(record, well.at(2), chemistry_panel(well, 2, rng) | blood_count(well, 2, rng))
    for infection in admission.infections:
        _culture(record, admission.admittime, infection)
    for stay in admission.stays:
        for hour, panel in stay_panels(stay, rng):
            _report(record, stay.at(hour), _by_vessel(panel))
        _report(record, stay.at(stay.hours * 0.45), SPOILED[record.tables.next_id("spoiled") % len(SPOILED)])
        for infection in stay.infections:
            _culture(record, stay.intime, infection)
        if "creatinine" in stay.later:
            _report(record, stay.at(9), {"creatinine": 45, "sodium": 95}, specimen="urine")


def _by_vessel(panel: Panel) -> Panel:
    if panel.get("specimen type") not in ("VEN.", "MIX."):
        return panel
    return {"venous ph": panel["ph"], "venous pco2": panel["pco2"], "lactate": panel["lactate"]}


def _report(record: Hospitalization, time: datetime, panel: Panel, specimen: str = "blood/plasma/serum") -> None:
    reported = after(time, 0.1 if "lactate" in panel else record.seeded("reported", time).uniform(0.5, 2))
    for name, result in panel.items():
        if name not in CATEGORIES:
            continue
        test = CATEGORIES[name]
        number = None if isinstance(result, str) else f"{result * float(test['factor']):.{test['decimals']}f}"
        record.add(
            "clif_labs",
            lab_collect_dttm=time,
            lab_result_dttm=reported,
            lab_category=test["category"],
            lab_value=number or ("<10" if name == "troponin" else result),
            lab_value_numeric=number,
            reference_unit=test["unit"],
            lab_specimen_category=specimen,
        )


def _culture(record: Hospitalization, origin: datetime, infection: Infection) -> None:
    specimen = {"collect_dttm": after(origin, infection.culture_hour), "fluid_category": FLUIDS[infection.specimen]}
    organism = ORGANISMS.get(infection.organism, infection.organism.lower().replace(" ", "_"))
    record.add("clif_microbiology_culture", **specimen, method_category="culture", organism_category=organism)
    if infection.specimen == "sputum":
        record.add("clif_microbiology_culture", **specimen, method_category="gram_stain", organism_category="yeast")
