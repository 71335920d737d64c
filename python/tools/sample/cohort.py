"""The invented patients of `cohort.toml`, placed on a calendar. Nothing here belongs to one database."""

import tomllib
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any, NamedTuple

SEED = "icu-concepts"


def seeded(*purpose: object) -> Random:
    """A random stream for one purpose, so that editing one patient leaves the values of the others alone."""
    return Random("/".join(map(str, (SEED, *purpose))))


def seed_name(part: ModuleType) -> str:
    """What seeds a module's random numbers. It leaves out where this package is, so that a move changes no row."""
    return ".".join(["sample_generator", *part.__name__.split(".")[-2:]])


def after(start: datetime, hours: float) -> datetime:
    """The time so many hours later, to the minute."""
    return start + timedelta(minutes=round(hours * 60))


class Period(NamedTuple):
    """A treatment between two hours of a stay. `dose` is an infusion's highest rate."""

    kind: str
    start: float
    end: float
    dose: float = 0


class Infection(NamedTuple):
    """A culture and the antibiotics ordered for it, in hours from ICU admission (on a ward, hospital admission)."""

    specimen: str
    organism: str
    culture_hour: float
    antibiotic_hour: float
    antibiotics: list[str]


@dataclass
class Stay:
    number: int
    intime: datetime
    usual: dict[str, float]
    weight: float
    unit: str
    hours: float
    fatal: bool = False
    peak: float = 4
    worst: dict[str, float] = field(default_factory=dict)
    later: dict[str, float] = field(default_factory=dict)
    support: list[Period] = field(default_factory=list)
    drugs: list[Period] = field(default_factory=list)
    dialysis: list[Period] = field(default_factory=list)
    infections: list[Infection] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    drains: list[str] = field(default_factory=lambda: ["Foley"])
    code: str = "full"
    notes: list[str] = field(default_factory=list)

    def at(self, hour: float) -> datetime:
        return after(self.intime, hour)

    @property
    def outtime(self) -> datetime:
        return self.at(self.hours)

    def support_at(self, hour: float) -> Period | None:
        return next((period for period in self.support if period.start <= hour < period.end), None)

    def is_ventilated(self, hour: float) -> bool:
        support = self.support_at(hour)
        return support is not None and support.kind in ("invasive", "tracheostomy")


@dataclass
class Admission:
    number: int
    admittime: datetime
    dischtime: datetime
    stays: list[Stay]
    conditions: list[str]
    kind: str = "emergency"
    services: list[str] = field(default_factory=lambda: ["MED"])
    medicines: list[str] = field(default_factory=list)
    infections: list[Infection] = field(default_factory=list)

    @property
    def fatal(self) -> bool:
        return any(stay.fatal for stay in self.stays)


@dataclass
class Patient:
    number: int
    sex: str
    age: int
    weight: float
    height: float
    icd: int
    usual: dict[str, float]
    admissions: list[Admission]
    died: datetime | None


def load_cohort() -> list[Patient]:
    entries = tomllib.loads(Path(__file__).with_name("cohort.toml").read_text(encoding="utf-8"))["patient"]
    return [_patient(number, entry) for number, entry in enumerate(entries, start=1)]


def _patient(number: int, entry: dict[str, Any]) -> Patient:
    rng = seeded("patient", number)
    sex, age, weight, height, icd = entry["who"]
    usual = {"creatinine": rng.choice([0.6, 0.7, 0.8, 0.9]), **entry.get("usual", {})}
    clock = after(datetime(2150 + number, 1, 1), rng.uniform(0, 6000))
    admissions: list[Admission] = []
    for index, plan in enumerate(entry["admission"], start=1):
        admittime = clock = after(clock, 24 * plan.pop("days_since", 0))
        stays: list[Stay] = []
        for stay in plan.pop("stay", []):
            intime = after(clock, stay.pop("wait", rng.uniform(0.5, 4.5)))
            if "on the hour" in stay.get("notes", []):
                intime = after(intime.replace(minute=0), 1)
            stay_number = number * 100 + index * 10 + len(stays) + 1
            stays.append(Stay(stay_number, intime, usual, weight, **_with_records(stay)))
            clock = stays[-1].outtime
        if not (stays and stays[-1].fatal):
            clock = after(clock, rng.uniform(50, 130))
        conditions = plan.pop("conditions", []) + entry.get("chronic", [])
        admissions.append(Admission(number * 10 + index, admittime, clock, stays, conditions, **_with_records(plan)))
    died = clock if admissions[-1].fatal else None
    if "dies_after_days" in entry:
        died = after(clock, 24 * entry["dies_after_days"])
    return Patient(number, sex, age, weight, height, icd, usual, admissions, died)


def _with_records(plan: dict[str, Any]) -> dict[str, Any]:
    """Turn the file's short lists into named records."""
    records = {"support": Period, "drugs": Period, "dialysis": Period, "infections": Infection}
    return {key: [records[key](*row) for row in value] if key in records else value for key, value in plan.items()}
