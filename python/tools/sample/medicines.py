"""The steroids, sedatives, statins and other everyday drugs that each stay's story calls for, in any database."""

from typing import NamedTuple

from tools.sample.cohort import Admission, Patient, Stay, seeded


class Course(NamedTuple):
    """Doses in mg, `every` so many hours between two hours of a stay. Without `every`, it is one dose."""

    drug: str
    dose: float
    by_vein: bool
    every: int | None
    start: float
    end: float
    as_needed: bool = False


def courses(patient: Patient, admission: Admission, stay: Stay) -> list[Course]:
    rng, end = seeded("medicines", stay.number), stay.hours
    planned = [Course("Morphine", 2, True, 4, 2, end, as_needed=True)]
    if stay.infections and rng.random() < (0.75 if stay.drugs else 0.4):
        start = rng.choice([2, 4, 7, 12, 18, 30])
        drug, dose, every = rng.choice(
            [("Hydrocortisone", 50, 6), ("Hydrocortisone", 100, 8), ("Dexamethasone", 6, 24)]
        )
        planned.append(Course(drug, dose, True, every, start, start + 96))
    if "copd" in admission.conditions:
        planned += [Course("Methylprednisolone", 125, True, None, 1, 1), Course("Prednisone", 40, False, 24, 20, 116)]
    if patient.age >= 60 and rng.random() < 0.6:
        drug, dose = rng.choice([("Atorvastatin", 40), ("Atorvastatin", 80), ("Simvastatin", 20)])
        planned.append(Course(drug, dose, False, 24, 10, end + 48))
    if "heart failure" in admission.conditions:
        planned += [Course("Furosemide", 40, True, 12, 5, end), Course("Furosemide", 20, False, 24, end + 2, end + 48)]
    for support in stay.support:
        if support.kind == "invasive":
            planned.append(Course("Midazolam", 2, True, None, support.start + 0.5, support.start + 0.5))
            planned.append(Course("Pantoprazole", 40, True, 24, support.start + 3, support.end))
    return [course for course in planned if stay.at(course.start) < admission.dischtime]


def blood_product(admission: Admission, stay: Stay) -> str | None:
    """What the stay's first hours call for, as the seed `drugs` names it."""
    if stay.worst.get("hct", 40) < 28:
        return "red_cells"
    if stay.worst.get("platelets", 200) < 50:
        return "platelets"
    return "plasma" if "cirrhosis" in admission.conditions else None
