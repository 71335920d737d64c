"""Vital signs and scores: as nurses chart them, as monitors record them, and as doctors examine them."""

from collections.abc import Mapping

from tools.sample import course
from tools.sample.cohort import Stay
from tools.sample.course import level
from tools.sample.eicu.record import UnitRecord, minutes

VITALS, SCORES, OTHER = "Vital Signs", "Scores", "Other Vital Signs and Infusions"
GCS_PATH = "notes/Progress Notes/Physical Exam/Physical Exam/Neurologic/GCS/"
PRESSURES = ("Systolic", "Diastolic", "Mean")


def write(record: UnitRecord) -> None:
    stay = record.stay
    for hour in course.rounds(stay, 3):
        _vital_signs(record, hour)
    for hour in course.rounds(stay, 6):
        _coma_scale(record, hour)
        _pressures(record, hour)
    for hour in course.rounds(stay, 24):
        _other_scores(record, hour)
        _examination(record, hour)
    if "daily weights only" in stay.notes:
        chart(record, 5, OTHER, "WEIGHT in Kg", {"Value": stay.weight})
    elif "on the hour" in stay.notes:
        chart(record, 0, OTHER, "Admission Weight", {"Value": stay.weight})
    _monitors(record)


def chart(record: UnitRecord, hour: float, category: str, label: str, values: Mapping[str, object]) -> None:
    for name, value in values.items():
        record.add(
            "nurseCharting",
            nursingchartoffset=minutes(hour),
            nursingchartentryoffset=record.entered(hour),
            nursingchartcelltypecat=category,
            nursingchartcelltypevallabel=label,
            nursingchartcelltypevalname=name,
            nursingchartvalue=value,
        )


def chart_signs(record: UnitRecord, hour: float, signs: Mapping[str, object]) -> None:
    """Vital signs whose label is also their name."""
    for label, value in signs.items():
        chart(record, hour, VITALS, label, {label: value})


def _vital_signs(record: UnitRecord, hour: float) -> None:
    stay = record.stay
    signs = {
        "Respiratory Rate": round(level(stay, "rr", hour)),
        "O2 Saturation": course.saturation(course.pao2(stay, hour)),
    }
    if "no heart rate" not in stay.notes:
        signs["Heart Rate"] = round(level(stay, "hr", hour)) * (10 if record.rng.random() < 0.005 else 1)
    chart_signs(record, hour, signs)
    label = "Invasive BP" if record.has_line("Arterial Line") and hour > 1 else "Non-Invasive BP"
    pressures = zip(PRESSURES, course.blood_pressure(stay, hour), strict=True)
    chart(record, hour, VITALS, label, {f"{label} {kind}": value for kind, value in pressures})
    if hour == stay.peak or record.rng.random() < 0.5:
        temperature = {"Temperature (C)": round(level(stay, "temp", hour), 1)}
        site = {"Temperature Location": "Bladder" if stay.is_ventilated(hour) else "Oral"}
        chart(record, hour, VITALS, "Temperature", {**temperature, **site})


def _pressures(record: UnitRecord, hour: float) -> None:
    stay, rng = record.stay, record.rng
    mean = course.blood_pressure(stay, hour)[2]
    if record.has_line("ICP Catheter"):
        pressure = round(level(stay, "icp", hour))
        chart_signs(record, hour, {"ICP": pressure, "CPP": mean - pressure})
    if "pancreatitis" in stay.notes:
        chart_signs(record, hour, {"IAP": rng.randint(10, 22)})
    if record.has_line("CCO PAC", "PA Catheter"):
        output, wedge = rng.uniform(4.2, 6.5), rng.randint(10, 20)
        area = (record.patient.height * stay.weight / 3600) ** 0.5
        systemic, pulmonary = 80 * (mean - 10) / output, 80 * 9 / output
        chart(record, hour, VITALS, "PA", {"PA Systolic": wedge + 23, "PA Diastolic": wedge + 2, "PA Mean": wedge + 9})
        flows = {"CO": output, "CI": output / area, "SV": 1000 * output / level(stay, "hr", hour)}
        resistances = {"SVR": systemic, "SVRI": systemic * area, "PVR": pulmonary, "PVRI": pulmonary * area}
        if record.has_line("PA Catheter"):  # Charted in Wood units. In the usual unit, pivoted_vital_other drops it.
            resistances["SVRI"] /= 80
        chart_signs(record, hour, {name: round(value, 1) for name, value in (flows | resistances).items()})
        chart_signs(record, hour, {"PAOP": wedge, "SVO2": rng.randint(55, 75)})


def _coma_scale(record: UnitRecord, hour: float) -> None:
    eyes, verbal, motor = course.coma_scale(record.stay, hour)
    total = eyes + (verbal or 1) + motor
    match record.hospital.nursing_gcs:
        case "scores" if verbal is None and record.rng.random() < 0.3:
            chart(record, hour, SCORES, "Glasgow coma score", {"GCS Total": "Unable to score due to medication"})
        case "scores":
            parts = {"GCS Total": total, "Eyes": eyes, "Verbal": verbal or 1, "Motor": motor}
            chart(record, hour, SCORES, "Glasgow coma score", parts)
        case "total":
            chart(record, hour, OTHER, "Score (Glasgow Coma Scale)", {"Value": total})
        case "words":
            chart(record, hour, OTHER, "Best Verbal Response", {"Value": verbal or "Trached or intubated"})
            chart(record, hour, OTHER, "Best Motor Response", {"Value": {6: "Obeys simple commands"}.get(motor, motor)})


def _other_scores(record: UnitRecord, hour: float) -> None:
    stay, rng = record.stay, record.rng
    if record.hospital.nursing_gcs == "total":
        chart(record, hour, OTHER, "RASS", {"Value": course.agitation(stay, hour)})
    if record.hospital.nursing_gcs != "scores":
        return
    sedated = stay.is_ventilated(hour)
    sedation = {
        "Sedation Scale": "RASS",
        "Sedation Score": rng.randint(-4, -1) * sedated,
        "Sedation Goal": -2 * sedated,
    }
    chart(record, hour, SCORES, "Sedation Scale/Score/Goal", sedation)
    confused = "Yes" if level(stay, "verbal", hour) < 4.5 else "No"
    chart(record, hour, SCORES, "Delirium Scale/Score", {"Delirium Scale": "CAM-ICU", "Delirium Score": confused})
    chart(record, hour, SCORES, "Pain Score/Goal", {"Pain Score": rng.randint(0, 7), "Pain Goal": rng.randint(0, 3)})
    chart(record, hour, SCORES, "Fall Risk", {"Fall Risk": rng.choice(["Low", "Medium", "High"])})


def _examination(record: UnitRecord, hour: float) -> None:
    if record.stay.hours < 13:
        return
    eyes, verbal, motor = course.coma_scale(record.stay, hour)
    items = ["Score/unable to score due to meds"]
    if verbal:
        items = ["Score/scored", f"Eyes Score/{eyes}", f"Verbal Score/{verbal}", f"Motor Score/{motor}"]
        if record.rng.random() < 0.5:
            items.append(str(eyes + verbal + motor))
    for item in items:
        value = item.rpartition("/")[2]
        record.add(
            "physicalExam",
            physicalexamoffset=minutes(hour),
            physicalexampath=GCS_PATH + item,
            physicalexamvalue=value,
            physicalexamtext=value,
        )


def _monitors(record: UnitRecord) -> None:
    """Far fewer readings than eICU's one in five minutes, to keep the sample small."""
    stay = record.stay
    for offset in range(20, minutes(stay.hours), 90):
        systolic, diastolic, mean = course.blood_pressure(stay, offset / 60)
        arterial = {}
        if record.has_line("Arterial Line"):
            artefact = record.rng.choice([-12, 320]) if record.rng.random() < 0.02 else None
            arterial = {"systemicsystolic": systolic, "systemicdiastolic": diastolic, "systemicmean": artefact or mean}
        else:
            cuff = {"noninvasivesystolic": systolic, "noninvasivediastolic": diastolic, "noninvasivemean": mean}
            output = round(mean / 16, 1) if offset == 20 else None
            record.add("vitalAperiodic", observationoffset=offset, cardiacoutput=output, **cuff)
        heart_rate = round(level(stay, "hr", offset / 60))
        saturation = course.saturation(course.pao2(stay, offset / 60))
        others = _other_monitors(stay, offset / 60) if arterial and offset == 20 else {}
        record.add(
            "vitalPeriodic", observationoffset=offset, heartrate=heart_rate, sao2=saturation, **arterial | others
        )


def _other_monitors(stay: Stay, hour: float) -> dict[str, int]:
    venous = round(level(stay, "map", hour) / 8)
    return {
        "respiration": round(level(stay, "rr", hour)),
        "temperature": round(level(stay, "temp", hour) * 1.8 + 32),
        "icp": round(level(stay, "icp", hour)),
        "etco2": round(level(stay, "pco2", hour) - 5),
        "cvp": venous,
        "pasystolic": venous + 20,
        "padiastolic": venous + 5,
        "pamean": venous + 10,
    }
