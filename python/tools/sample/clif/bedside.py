"""Vital signs, size, and the nurses' scores."""

from tools.sample import course
from tools.sample.clif.record import Hospitalization
from tools.sample.cohort import Stay
from tools.sample.course import level

# Slips of the finger and disconnected probes, handed out in turn.
SLIPS = [("map", -12), ("temp_c", 98.4), ("weight_kg", 0), ("heart_rate", 0), ("spo2", 101)]


def write(record: Hospitalization, stay: Stay) -> None:
    _vitals(record, stay, 0.4, weight_kg=stay.weight, height_cm=record.patient.height)
    rng = record.seeded("weights", stay.number)
    for day in range(17, int(stay.hours), 48):
        _vitals(record, stay, day, weight_kg=round(stay.weight + rng.uniform(-1, 4), 1))
    for hour in course.rounds(stay, 4):
        systolic, diastolic, mean = course.blood_pressure(stay, hour)
        _vitals(
            record,
            stay,
            hour,
            heart_rate=round(level(stay, "hr", hour)),
            sbp=systolic,
            dbp=diastolic,
            map=mean,
            respiratory_rate=round(level(stay, "rr", hour)),
            spo2=course.saturation(course.pao2(stay, hour)),
            temp_c=round(level(stay, "temp", hour), 1),
        )
    category, value = SLIPS[record.tables.next_id("slip") % len(SLIPS)]
    _vitals(record, stay, stay.hours * 0.31, **{category: value})
    for hour in course.rounds(stay, 12):
        _assessments(record, stay, hour)


def _vitals(record: Hospitalization, stay: Stay, hour: float, **values: float) -> None:
    for category, value in values.items():
        record.add("clif_vitals", recorded_dttm=stay.at(hour), vital_category=category, vital_value=value)


def _assessments(record: Hospitalization, stay: Stay, hour: float) -> None:
    """With a tube, the verbal score is 0 and the total 15, as CLIF's converter of MIMIC-IV writes them."""
    eyes, verbal, motor = course.coma_scale(stay, hour)
    total = eyes + verbal + motor if verbal else 15
    rass = course.agitation(stay, hour)
    scores = {"gcs_eye": eyes, "gcs_verbal": verbal or 0, "gcs_motor": motor, "gcs_total": total, "RASS": rass}
    if verbal == 5:
        scores["NRS"] = record.seeded("pain", stay.number, hour).randint(0, 6)
    table, time = "clif_patient_assessments", stay.at(hour)
    for category, score in scores.items():
        record.add(table, recorded_dttm=time, assessment_category=category, numerical_value=score)
    if stay.unit != "cardiac surgery":  # That unit does not screen.
        screen = "Unable to Assess" if rass <= -4 else "Positive" if course.is_delirious(stay, hour) else "Negative"
        record.add(table, recorded_dttm=time, assessment_category="cam_total", categorical_value=screen)
