"""Infusions, and the doses of antibiotics and everyday drugs."""

from datetime import datetime

from tools.sample import course
from tools.sample.clif.record import COMMUNITY, Hospitalization
from tools.sample.cohort import Infection, Period, Stay, after
from tools.sample.medicines import Course, courses
from tools.sample.mimic_iv.orders import ORAL_ANTIBIOTICS

# Of the drugs that are not charted in mcg/kg/min: the unit, and what turns the story's rate into it.
UNITS = {"vasopressin": ("units/min", 1 / 60), "cisatracurium": ("mg/kg/hr", 1), "angiotensin": ("ng/kg/min", 1)}
ANTIBIOTIC_GROUP = "CMS_sepsis_qualifying_antibiotics"
ANTIBIOTIC_CATEGORIES = {
    "Doxycycline Hyclate": "doxycycline",
    "Ciprofloxacin HCl": "ciprofloxacin",
    "Ertapenem Sodium": "ertapenem",
    "Imipenem-Cilastatin": "imipenem",
}
ANTIBIOTIC_HOURS = 96


def write(record: Hospitalization) -> None:
    admission = record.admission
    for infection in admission.infections:
        _antibiotics(record, admission.admittime, infection)
    for stay in admission.stays:
        tubes = [support for support in stay.support if support.kind == "invasive"]
        for drug in stay.drugs + [Period("propofol", tube.start, (tube.start + tube.end) / 2, 40) for tube in tubes]:
            _infusion(record, stay, drug)
        for infection in stay.infections:
            _antibiotics(record, stay.intime, infection)
        for planned in courses(record.patient, admission, stay):
            _doses(record, stay.intime, planned)


def _order_id(record: Hospitalization) -> str | None:
    return None if record.hospital is COMMUNITY else f"RX{record.tables.next_id('order'):03}"


def _infusion(record: Hospitalization, stay: Stay, drug: Period) -> None:
    """A row for each change of rate. Nobody charts the stop of an infusion on which a patient dies."""
    category = drug.kind.removeprefix("premixed ")
    unit, factor = UNITS.get(category, ("mcg/kg/min", 1))
    if record.hospital is COMMUNITY and category == "phenylephrine":
        unit, factor = ("mL/hr", 30) if "mcg per minute" in stay.notes else ("mcg/min", stay.weight)
    rows: list[tuple[float, float | None, str]] = [
        (start, round(rate * factor, 3), "dose_change" if step else "start")
        for step, (start, _, rate) in enumerate(course.titrate(stay, drug))
    ]
    rows.append((drug.end, None, "verify") if stay.fatal else (drug.end, 0, "stop"))
    order = {
        "med_order_id": _order_id(record),
        "med_name": drug.kind.capitalize(),
        "med_category": category,
        "med_route_category": "iv",
    }
    for hour, dose, action in rows:
        given = {"admin_dttm": stay.at(hour), "med_dose": dose, "med_dose_unit": unit, "mar_action_category": action}
        record.add("clif_medication_admin_continuous", **order, **given)


def _antibiotics(record: Hospitalization, origin: datetime, infection: Infection) -> None:
    for name in infection.antibiotics:
        category, start = ANTIBIOTIC_CATEGORIES.get(name, name.replace("-", "_")), infection.antibiotic_hour
        planned = Course(category, 1000, not name.startswith(ORAL_ANTIBIOTICS), 24, start, start + ANTIBIOTIC_HOURS)
        _doses(record, origin, planned, ANTIBIOTIC_GROUP)


def _doses(record: Hospitalization, origin: datetime, planned: Course, group: str | None = None) -> None:
    order = {
        "med_order_id": _order_id(record),
        "med_name": planned.drug.replace("_", "-").capitalize(),
        "med_category": planned.drug.lower(),
        "med_group": group,
        "med_route_category": "iv" if planned.by_vein else "enteral",
        "med_dose": planned.dose,
        "med_dose_unit": "mg",
    }
    every = 48 if planned.as_needed else planned.every or 1
    for count, hours in enumerate(range(0, int(planned.end - planned.start) + 1, every), start=1):
        time = after(origin, planned.start + hours)
        if time < record.admission.dischtime:
            action = "not_given" if count == 5 else "given"
            record.add("clif_medication_admin_intermittent", **order, admin_dttm=time, mar_action_category=action)
