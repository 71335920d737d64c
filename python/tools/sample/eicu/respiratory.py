"""Respiratory support, which eICU scatters over the care plan, two respiratory tables and the nursing chart."""

from tools.sample import course
from tools.sample.cohort import Period
from tools.sample.eicu.nursing import chart_signs
from tools.sample.eicu.record import UNKNOWN_OFFSET, UnitRecord, minutes

# Each kind of support: the nurses' word for it, its flow in L/min, and the care plan's wording.
SUPPORT = {
    "invasive": ("ventilator", None, "Ventilated - with daily extubation evaluation"),
    "tracheostomy": ("ventilator", None, "Ventilated - chronic dependency"),
    "bipap": ("BiPAP/CPAP", None, "Non-invasive ventilation"),
    "cpap": ("CPAP", None, "Non-invasive ventilation"),
    "high flow": ("HFNC", 40, "Spontaneous - tenuous"),
    "mask": ("venturi mask", 10, "Spontaneous - tenuous"),
    "trach mask": ("trach collar", 8, "Spontaneous - adequate"),
    "cannula": ("nasal cannula", 3, "Spontaneous - adequate"),
    "none": ("room air", None, "Spontaneous - adequate"),
}
AIRWAYS = {
    "invasive": "Intubated/oral ETT",
    "tracheostomy": "Intubated/trach-acute",
    "trach mask": "Intubated/trach-chronic",
}


def write(record: UnitRecord) -> None:
    stay = record.stay
    _care_plan(record)
    for hour in course.rounds(stay, 6):
        device, flow, _ = SUPPORT[_kind(stay.support_at(hour))]
        signs: dict[str, object] = {"O2 Admin Device": device}
        if flow:
            signs["O2 L/%"] = flow
        if stay.is_ventilated(hour):
            signs["End Tidal CO2"] = round(course.level(stay, "pco2", hour) - 4)
        chart_signs(record, hour, signs)
    for hour in course.rounds(stay, 4):
        _settings(record, hour)
    for support in stay.support:
        if support.kind in ("invasive", "tracheostomy"):
            _airway(record, support)


def _kind(support: Period | None) -> str:
    return support.kind if support else "none"


def _care_plan(record: UnitRecord) -> None:
    """Only changes are recorded, a little after they happen."""
    stay = record.stay
    changes = sorted({0, *(hour for support in stay.support for hour in (support.start, support.end))} - {stay.hours})
    entries = [(0.0, "Care Limitation", "Full therapy")]
    current: dict[str, str] = {}
    for hour in changes:
        kind = _kind(stay.support_at(hour))
        plan = {"Ventilation": SUPPORT[kind][2], "Airway": AIRWAYS.get(kind, "Not intubated/normal airway")}
        entries += [(hour, group, value) for group, value in plan.items() if current.get(group) != value]
        current = plan
    if stay.code == "comfort":
        entries.append((stay.hours - 2, "Care Limitation", "Comfort measures only"))
    for hour, group, value in entries:
        record.add(
            "carePlanGeneral",
            activeupondischarge=current.get(group, value) == value,
            cplitemoffset=minutes(hour) + 12,
            cplgroup=group,
            cplitemvalue=value,
        )


def _settings(record: UnitRecord, hour: float) -> None:
    stay = record.stay
    if _kind(stay.support_at(hour)) in ("none", "cannula"):
        return
    percent = course.fio2(stay, hour)
    settings: dict[str, object] = {"FiO2": record.rng.choice([percent] * 4 + [f"{percent}%", percent / 100])}
    if stay.is_ventilated(hour) and not course.is_weaning(stay, hour):
        settings |= {"PEEP": max(5, percent // 7), "Vent Rate": 16, "Tidal Volume (set)": 10 * round(0.6 * stay.weight)}
        plateau = percent // 7 + 10 + percent // 20
        settings |= {"Plateau Pressure": plateau, "Peak Insp. Pressure": plateau + 5}
    elif _kind(stay.support_at(hour)) == "high flow":
        settings["LPM O2"] = SUPPORT["high flow"][1]
    elif stay.is_ventilated(hour) or _kind(stay.support_at(hour)) == "bipap":
        settings |= {"PEEP": 5, "Pressure Support": 10}
    for label, value in settings.items():
        record.add(
            "respiratoryCharting",
            respchartoffset=minutes(hour),
            respchartentryoffset=record.entered(hour),
            respcharttypecat="respFlowSettings",
            respchartvaluelabel=label,
            respchartvalue=value,
        )


def _airway(record: UnitRecord, support: Period) -> None:
    for number, hour in enumerate(record.note_hours(support.start, support.end), start=1):
        record.add(
            "respiratoryCare",
            respcarestatusoffset=minutes(hour) if record.rng.random() < 0.8 else UNKNOWN_OFFSET,
            currenthistoryseqnum=number,
            airwaytype="Oral ETT" if support.kind == "invasive" else "Tracheostomy",
            airwaysize="7.5",
            airwayposition="23" if support.kind == "invasive" else None,
            cuffpressure=record.rng.randint(22, 30),
            setapneatv=500,
            ventstartoffset=record.rng.choice([UNKNOWN_OFFSET, minutes(support.start)]),
            ventendoffset=UNKNOWN_OFFSET,
        )
