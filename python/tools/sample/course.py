"""The simulated course of a stay: physiology and treatment by the hour. Nothing here belongs to one database."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from tools.sample.cohort import Period, Stay, seeded

# The healthy value of each measure and its random spread, in US conventional units. Urine is in mL/kg/h.
HEALTHY: dict[str, tuple[float, float]] = {
    "hr": (76, 4),
    "map": (85, 3.5),
    "rr": (17, 1.3),
    "temp": (36.75, 0.13),
    "eyes": (4, 0),
    "verbal": (5, 0),
    "motor": (6, 0),
    "icp": (9, 2),
    "urine": (1.15, 0.2),
    "pf": (430, 12),
    "ph": (7.4, 0.01),
    "pco2": (40, 1.5),
    "lactate": (1.2, 0.15),
    "wbc": (8, 0.5),
    "bands": (0, 0),
    "platelets": (230, 12),
    "hct": (37, 0.8),
    "sodium": (139, 1.2),
    "potassium": (4.1, 0.2),
    "bun": (13, 1),
    "creatinine": (0.8, 0.04),
    "glucose": (118, 12),
    "bilirubin": (0.6, 0.08),
    "albumin": (3.7, 0.1),
    "inr": (1.05, 0.04),
    "troponin": (0, 0),
}
FIXED_FIO2 = {"cannula": 30, "mask": 50, "high flow": 60, "bipap": 40, "cpap": 40, "trach mask": 35}


class Titration(NamedTuple):
    start: float
    end: float
    rate: float


def level(stay: Stay, measure: str, hour: float) -> float:
    """A measure at an hour of the stay. Noise never takes it past the stay's worst value, which it has at the peak."""
    healthy, spread = HEALTHY[measure]
    usual = stay.usual.get(measure, healthy)
    trend = _interpolate(_trend(stay, measure, usual), hour)
    noise = seeded("level", stay.number, measure, round(hour * 60)).gauss(0, spread) * min(
        1, trend / healthy if healthy else 1
    )
    if measure not in stay.worst or measure == "urine" or (measure in stay.later and hour > stay.peak):
        return max(0, trend + noise)
    worst = stay.worst[measure]
    if hour == stay.peak:
        return worst
    room = abs(trend + noise - worst)
    return max(0, worst - room if worst > usual else worst + room)


def _trend(stay: Stay, measure: str, usual: float) -> list[tuple[float, float]]:
    worst = stay.worst.get(measure, usual)

    def part(share: float) -> float:
        return usual + share * (worst - usual)

    if measure == "urine":
        points = [(0.0, worst), (min(30, stay.hours / 2), worst)]
    elif measure in ("hr", "map", "rr", "glucose"):  # These answer to treatment within hours.
        points = [(-24, usual), (stay.peak - 4, part(0.5)), (stay.peak, worst), (stay.peak + 2, part(0.5))]
    else:
        points = [(-30, usual), (stay.peak - 6, part(0.6)), (stay.peak, worst)]
    if measure in stay.later:
        points += [(0.6 * stay.hours, stay.later[measure]), (stay.hours, stay.later[measure])]
    else:
        points.append((max(stay.hours, 30), part(0.9 if stay.fatal else 0.1)))
    return [*points, (stay.hours + 72, usual)]


def _interpolate(points: list[tuple[float, float]], hour: float) -> float:
    if hour <= points[0][0]:
        return points[0][1]
    for (start, first), (end, last) in pairwise(points):
        if hour <= end:
            return first + (last - first) * (hour - start) / (end - start)
    return points[-1][1]


def blood_pressure(stay: Stay, hour: float) -> tuple[int, int, int]:
    """Systolic, diastolic and mean pressure."""
    mean = round(level(stay, "map", hour))
    systolic = round(mean * 1.45)
    return systolic, round((3 * mean - systolic) / 2), mean


def coma_scale(stay: Stay, hour: float) -> tuple[int, int | None, int]:
    """Eye, verbal and motor scores. A ventilated patient has no verbal score, and is sedated until weaning."""
    eyes, verbal, motor = (round(level(stay, part, hour)) for part in ("eyes", "verbal", "motor"))
    if not stay.is_ventilated(hour):
        return eyes, verbal, motor
    return (eyes, None, motor) if is_weaning(stay, hour) else (min(eyes, 2), None, min(motor, 4))


def agitation(stay: Stay, hour: float) -> int:
    """The Richmond Agitation-Sedation Scale, from how readily the eyes open."""
    eyes, _, motor = coma_scale(stay, hour)
    if eyes == 4:
        return 2 if is_delirious(stay, hour) else 0
    return {1: -5 if motor < 4 else -4, 2: -4 if stay.fatal else -3, 3: -1 if motor == 6 else -2}[eyes]


def is_delirious(stay: Stay, hour: float) -> bool:
    return level(stay, "verbal", hour) < 4.5 or ("pulls out the tube" in stay.notes and 6 < hour < 20)


def is_weaning(stay: Stay, hour: float) -> bool:
    support = stay.support_at(hour)
    return support is not None and not stay.fatal and hour > support.start + 0.65 * (support.end - support.start)


def fio2(stay: Stay, hour: float) -> int:
    """Inspired oxygen in percent. On a ventilator it is raised as the lungs fail."""
    support = stay.support_at(hour)
    if support is None:
        return 21
    if support.kind in FIXED_FIO2:
        return FIXED_FIO2[support.kind]
    ratio = level(stay, "pf", hour)
    starting = 50 if hour < support.start + 5 else 40
    return next((percent for below, percent in ((90, 100), (130, 80), (190, 60), (300, 50)) if ratio < below), starting)


def pao2(stay: Stay, hour: float) -> float:
    return level(stay, "pf", hour) * fio2(stay, hour) / 100


def saturation(po2: float) -> int:
    """Severinghaus's oxygen dissociation curve."""
    return round(100 / (23400 / (po2**3 + 150 * po2) + 1))


def bicarbonate(stay: Stay, hour: float) -> float:
    """The Henderson-Hasselbalch equation."""
    return float(0.0307 * level(stay, "pco2", hour) * 10 ** (level(stay, "ph", hour) - 6.1))


def titrate(stay: Stay, drug: Period) -> Iterator[Titration]:
    """An infusion raised to its highest rate and then weaned, unless the patient dies on it."""
    rng = seeded("titration", stay.number, *drug)
    shares = [0.4, 0.7, 1, 1] if stay.fatal else [0.5, 1, 0.8, 0.6, 0.4, 0.2]
    if drug.kind in ("vasopressin", "cisatracurium", "vecuronium") or drug.end - drug.start < 3:
        shares = [1, 1]
    cuts = [((step + rng.uniform(-0.3, 0.3)) / len(shares)) ** 1.6 for step in range(1, len(shares))]
    hours = [drug.start + cut * (drug.end - drug.start) for cut in (0, *cuts, 1)]
    for (start, end), share in zip(pairwise(hours), shares, strict=True):
        yield Titration(start, end, round(drug.dose * share, 3))


def rounds(stay: Stay, every: int) -> list[float]:
    """Hours of bedside observations: on arrival, at the peak, and on the clock's hour except during a gap."""
    first = 1 - stay.intime.minute / 60
    hours = [first + step for step in range(every - 1, int(stay.hours), every)]
    gap = (27, 42) if "charting gap" in stay.notes else (0, 0)
    kept = [hour for hour in hours if 0.3 < hour < stay.hours and abs(hour - stay.peak) > 0.01]
    arrival = 0 if "on the hour" in stay.notes else 0.15
    return sorted([arrival, stay.peak, *(hour for hour in kept if not gap[0] < hour < gap[1])])


def urine_volumes(stay: Stay) -> Iterator[tuple[float, int]]:
    """The hour and mL of each measurement: about hourly from a catheter, less often otherwise."""
    rng = seeded("urine", stay.number)
    previous = 0.0
    for hour in rounds(stay, 1 if "Foley" in stay.drains else 4)[1:]:
        if rng.random() < 0.12 or hour - previous < 0.5:
            continue
        if rng.random() < 0.1:
            hour -= rng.choice([0.25, 0.33])
        yield hour, 5 * round(level(stay, "urine", hour) * stay.weight * (hour - previous) / 5)
        previous = hour


def blood_draws(stay: Stay) -> list[float]:
    """Hours of routine blood tests: before admission, at the peak, then twice daily in kidney injury or else daily."""
    every = 12 if "creatinine" in stay.worst | stay.later else 24
    before = seeded("draws", stay.number).choice([-7, -6, -5.5, -2, -1])
    return [before, stay.peak, *range(24, int(stay.hours), every)]


def gas_draws(stay: Stay) -> list[float]:
    """Hours of blood gases: regularly on a ventilator or mask, and at the peak if the breathing or acid-base is off."""
    hours = {stay.peak} if stay.worst.keys() & {"pf", "ph", "lactate"} else set()
    for support in stay.support:
        if support.kind in ("invasive", "tracheostomy", "bipap", "cpap"):
            hours |= {support.start + 1.5 + step for step in range(0, int(support.end - support.start - 1.5), 9)}
    return sorted(hours)
