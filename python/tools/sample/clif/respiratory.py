"""Oxygen devices and ventilator checks."""

from tools.sample import course
from tools.sample.clif.record import COMMUNITY, Hospitalization
from tools.sample.cohort import Stay

DEVICES = {
    "cannula": "Nasal Cannula",
    "mask": "Face Mask",
    "high flow": "High Flow NC",
    "bipap": "NIPPV",
    "cpap": "CPAP",
    "trach mask": "Trach Collar",
    "tracheostomy": "IMV",
    "invasive": "IMV",
}
FLOWS = {"cannula": 3, "mask": 10, "high flow": 40, "trach mask": 10}
CONTROLLED = ["Assist Control-Volume Control", "Pressure-Regulated Volume Control", "Pressure Control"]


def write(record: Hospitalization, stay: Stay) -> None:
    changes = {hour for support in stay.support for hour in (support.start, support.end) if hour < stay.hours}
    for hour in sorted(changes | set(course.rounds(stay, 4 if stay.support else 12))):
        record.add("clif_respiratory_support", recorded_dttm=stay.at(hour), **_check(record, stay, hour))


def _check(record: Hospitalization, stay: Stay, hour: float) -> dict[str, object]:
    support = stay.support_at(hour)
    if support is None:
        return {"device_category": "Room Air", "tracheostomy": 0}
    row: dict[str, object] = {
        "device_category": DEVICES[support.kind],
        "tracheostomy": int(support.kind.startswith("trach")),
        "lpm_set": FLOWS.get(support.kind),
    }
    if support.kind != "cannula":
        percent = course.fio2(stay, hour)
        row["fio2_set"] = percent if record.hospital is COMMUNITY else percent / 100
    if support.kind in ("bipap", "cpap"):
        row["peep_set"] = 6
    if stay.is_ventilated(hour):
        row |= _ventilator(record, stay, hour)
        if hour > support.start and record.seeded("device", stay.number, hour).random() < 0.2:
            row["device_category"] = None  # Only its mode tells of the ventilator.
    return row


def _ventilator(record: Hospitalization, stay: Stay, hour: float) -> dict[str, object]:
    rng = record.seeded("ventilator", stay.number, hour)
    rate = round(course.level(stay, "rr", hour))
    target = 10 * round(0.65 * (record.patient.height - 105))
    volume = target + 10 * rng.randint(-4, 4)
    peep = max(5, course.fio2(stay, hour) // 7)
    row: dict[str, object] = {
        "peep_set": peep,
        "tidal_volume_obs": volume,
        "resp_rate_obs": rate,
        "minute_vent_obs": round(rate * volume / 1000, 1),
    }
    if course.is_weaning(stay, hour):
        return row | {"mode_category": "Pressure Support/CPAP", "pressure_support_set": rng.choice([5, 8, 10])}
    row |= {
        "mode_category": CONTROLLED[record.patient.number % len(CONTROLLED)],
        "tidal_volume_set": target,
        "resp_rate_set": min(rate, 28),
    }
    if rng.random() < 0.5:
        plateau = peep + rng.randint(9, 15)
        row |= {
            "plateau_pressure_obs": plateau,
            "peak_inspiratory_pressure_obs": plateau + 5,
            "mean_airway_pressure_obs": peep + 4,
            "peep_obs": peep + rng.randint(0, 2),
        }
    return row
