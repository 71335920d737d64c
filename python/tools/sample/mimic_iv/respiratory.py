"""Oxygen devices and ventilator checks."""

from tools.sample import course
from tools.sample.cohort import Period
from tools.sample.mimic_iv.tables import IcuRecord

DEVICE = "O2 Delivery Device(s)"
# Trailing spaces are as in MIMIC-IV.
DEVICES = {
    "cannula": ["Nasal cannula", "Nasal cannula", "Nasal cannula", "Oxymizer"],
    "mask": ["Face tent", "Non-rebreather", "Venti mask ", "Aerosol-cool", "Medium conc mask ", "High flow neb"],
    "high flow": ["High flow nasal cannula"],
    "bipap": ["Bipap mask "],
    "cpap": ["CPAP mask "],
    "trach mask": ["Trach mask "],
    "tracheostomy": ["Tracheostomy tube"],
    "invasive": ["Endotracheal tube"],
}
FLOWS = {"cannula": 3, "mask": 10, "high flow": 40, "bipap": 8, "cpap": 6, "trach mask": 10, "tracheostomy": 12}
CONTROLLED = ["CMV/ASSIST/AutoFlow", "CMV/ASSIST", "PRVC/AC", "PCV+Assist", "VOL/AC", "APRV", "CMV", "SIMV/PSV"]
WEANING = ["CPAP/PSV", "PSV/SBT", "MMV/PSV/AutoFlow", "CPAP/PSV+ApnVol"]


def _in_turn(record: IcuRecord, choices: list[str]) -> str:
    """The next of the choices, so that the cohort meets them all."""
    return choices[record.tables.next_id(choices[0]) % len(choices)]


def write(record: IcuRecord) -> None:
    stay = record.stay
    for support in stay.support:
        device = _in_turn(record, DEVICES[support.kind])
        modes = ("APV (cmv)", "SPONT" if stay.hours < 85 else "ASV")
        if "hamilton" not in stay.notes and stay.is_ventilated(support.start):
            modes = (_in_turn(record, CONTROLLED), _in_turn(record, WEANING))
        checks = [hour for hour in course.rounds(stay, 4) if support.start + 0.1 < hour < support.end]
        for hour in [support.start, *checks]:
            record.chart(hour, DEVICE, device)
            _oxygen(record, support, hour)
            if stay.is_ventilated(hour):
                _ventilator(record, hour, modes)
        if support.kind in ("invasive", "bipap", "cpap"):
            name = "Invasive Ventilation" if support.kind == "invasive" else "Non-invasive Ventilation"
            record.procedure(support.start, support.end, name)
    for hour in course.rounds(stay, 8):
        if stay.support_at(hour) is None:
            record.chart(hour, DEVICE, "None")
            if stay.support:
                record.chart(hour, "O2 Flow", 0)


def _oxygen(record: IcuRecord, support: Period, hour: float) -> None:
    rng = record.rng
    if support.kind != "cannula":
        percent = course.fio2(record.stay, hour)
        record.chart(hour, "Inspired O2 Fraction", percent / 100 if rng.random() < 0.08 else percent)
    if support.kind == "invasive":
        if rng.random() < 0.05:
            record.chart(hour, "O2 Flow", 15)
        return
    flow = FLOWS[support.kind] + rng.choice([-1, 0, 0, 2])
    record.chart(hour, "BiPap O2 Flow" if support.kind == "bipap" else "O2 Flow", flow)
    if rng.random() < 0.06:
        record.chart(hour, "O2 Flow", flow - 1, delay=0.5)  # A later correction.
    if support.kind in ("mask", "bipap") and rng.random() < 0.35:
        record.chart(hour, "O2 Flow (additional cannula)", rng.choice([2, 4, 6]))
        for device in ["Nasal cannula", "Ultrasonic neb", "Vapomist"][: rng.choice([1, 2, 3])]:
            record.chart(hour, DEVICE, device, delay=rng.choice([0, 0.2]))
    if support.kind in ("bipap", "cpap"):
        record.chart(hour, "BiPap EPAP", 6)
    if support.kind == "bipap" and "hamilton" in record.stay.notes:
        record.chart(hour, "Ventilator Mode (Hamilton)", rng.choice(["NIV", "NIV-ST"]))


def _ventilator(record: IcuRecord, hour: float, modes: tuple[str, str]) -> None:
    stay, rng = record.stay, record.rng
    weaning = course.is_weaning(stay, hour)
    hamilton = "hamilton" in stay.notes
    rate = round(course.level(stay, "rr", hour))
    target = 10 * round(0.65 * (record.patient.height - 105))
    volume = target + 10 * rng.randint(-4, 4)
    peep = max(5, course.fio2(stay, hour) // 7)
    values: dict[str, float | str] = {
        "Ventilator Type": "Hamilton" if hamilton else "Drager",
        "Ventilator Mode (Hamilton)" if hamilton else "Ventilator Mode": modes[weaning],
        "PEEP set": peep,
        "Respiratory Rate (Total)": rate if hour == stay.peak else rate + rng.choice([0, 0, 1]),
        "Respiratory Rate (spontaneous)": rate if weaning else 0,
        "Tidal Volume (observed)": volume,
        "Minute Volume": round(rate * volume / 1000, 1),
    }
    if weaning:
        values["Tidal Volume (spontaneous)"] = volume
    else:
        values |= {"Respiratory Rate (Set)": min(rate, 28), "Tidal Volume (set)": target}
        if rng.random() < 0.5:
            plateau = peep + rng.randint(9, 15)
            values |= {
                "Plateau Pressure": plateau,
                "Peak Insp. Pressure": plateau + 5,
                "Total PEEP Level": peep + rng.randint(0, 2),
                "Flow Rate (L/min)": rng.choice([40, 50, 60]),
            }
    record.chart_all(hour, values)
