"""Nurses' charting: vital signs, coma scale, rhythm, size and code status."""

from tools.sample import course
from tools.sample.course import level
from tools.sample.mimic_iv.tables import IcuRecord

CUFF = tuple(f"Non Invasive Blood Pressure {part}" for part in ("systolic", "diastolic", "mean"))
ARTERIAL = tuple(f"Arterial Blood Pressure {part}" for part in ("systolic", "diastolic", "mean"))
SECOND_ARTERIAL = ("ART BP Systolic", "ART BP Diastolic", "ART BP Mean")
EYES = ("None", "To Pain", "To Speech", "Spontaneously")
VERBAL = ("No Response", "Incomprehensible sounds", "Inappropriate Words", "Confused", "Oriented")
MOTOR = ("No response", "Abnormal extension", "Abnormal Flexion", "Flex-withdraws", "Localizes Pain", "Obeys Commands")
CODE_STATUS = {
    "dnr": "DNR (do not resuscitate)",
    "dni": "DNI (do not intubate)",
    "dnr and dni": "DNR / DNI",
    "comfort": "Comfort measures only",
}
# Slips of the finger and disconnected probes, most of them just outside a valid range.
SLIPS: list[tuple[str, float]] = [
    ("Heart Rate", 0),
    ("Heart Rate", 300),
    ("Respiratory Rate", 0),
    ("Respiratory Rate", 70),
    ("O2 saturation pulseoxymetry", 0),
    ("O2 saturation pulseoxymetry", 101),
    ("Temperature Fahrenheit", 37.1),
    ("Temperature Fahrenheit", 986),
    ("Temperature Celsius", 98.4),
    ("Temperature Celsius", 3.7),
    ("Glucose finger stick (range 70-100)", 0),
    ("Daily Weight", 0),
    ("Inspired O2 Fraction", 4),
    ("PEEP set", 450),
    *zip(CUFF, (400, 300, 300), strict=True),
    *zip(CUFF, (0, 0, 0), strict=True),
    *zip(ARTERIAL, (0, 0, -12), strict=True),
]


def write(record: IcuRecord) -> None:
    stay = record.stay
    for hour in course.rounds(stay, 1):
        _vital_signs(record, hour)
    for hour in course.rounds(stay, 4):
        _temperature(record, hour)
        _coma_scale(record, hour)
        _rhythm(record, hour)
    for hour in course.rounds(stay, 8):
        record.chart(hour, "Glucose finger stick (range 70-100)", round(level(stay, "glucose", hour)))
    copied_glucose = "Glucose (whole blood)" if stay.is_ventilated(stay.peak) else "Glucose (serum)"
    if "no blood tests" not in stay.notes:
        record.chart(stay.peak + 0.2, copied_glucose, round(level(stay, "glucose", stay.peak)))
    if "no heart rate" not in stay.notes:
        slip = record.tables.next_id("slip")
        record.chart(stay.hours * 0.31, *SLIPS[slip % len(SLIPS)])
    _size(record)
    record.chart(0.5, "Code Status", "Full code")
    record.chart(0.5, "Braden Sensory Perception", "Slightly Limited", 3)
    if stay.code != "full":
        record.chart(stay.hours - 2 if stay.code == "comfort" else 3, "Code Status", CODE_STATUS[stay.code])


def _vital_signs(record: IcuRecord, hour: float) -> None:
    stay, rng = record.stay, record.rng
    if "no heart rate" not in stay.notes:
        record.chart(hour, "Heart Rate", round(level(stay, "hr", hour)))
    record.chart(hour, "Respiratory Rate", round(level(stay, "rr", hour)))
    record.chart(hour, "O2 saturation pulseoxymetry", course.saturation(course.pao2(stay, hour)))
    pressures = course.blood_pressure(stay, hour)
    if "Arterial Line" in stay.lines and hour > 0.5:
        labels = SECOND_ARTERIAL if "second arterial items" in stay.notes else ARTERIAL
        record.chart_all(hour, dict(zip(labels, pressures, strict=True)))
        if hour != stay.peak and rng.random() < 0.08:
            record.chart_all(hour, {label: value + 5 for label, value in zip(CUFF, pressures, strict=True)})
    else:
        late = 2 / 60 if rng.random() < 0.1 and hour < stay.hours - 1 else 0
        record.chart_all(hour + late, dict(zip(CUFF, pressures, strict=True)))
    if "ICP Catheter" in stay.lines and 2 < hour < 60:
        second = "second transducer" in stay.notes and hour > 20
        pressure = rng.choice([0, -2, 100]) if rng.random() < 0.08 else round(level(stay, "icp", hour))
        record.chart(hour, "Intra Cranial Pressure #2" if second else "Intra Cranial Pressure", pressure)


def _temperature(record: IcuRecord, hour: float) -> None:
    stay = record.stay
    celsius = level(stay, "temp", hour)
    if "celsius" in stay.notes or (hour == stay.peak and "temp" in stay.worst):
        record.chart(hour, "Temperature Celsius", round(celsius, 1))
        record.chart(hour, "Temperature Site", "Rectal")
    else:
        record.chart(hour, "Temperature Fahrenheit", round(celsius * 1.8 + 32, 1))
        record.chart(hour, "Temperature Site", record.rng.choice(["Oral", "Oral", "Oral", "Axillary"]))
    if "CCO PAC" in stay.lines:
        record.chart(hour, "Blood Temperature CCO (C)", round(celsius + 0.2, 1))
    if "cooled" in stay.notes:
        record.chart(hour, "Arctic Sun/Alsius Temp #1 C", round(celsius - 0.1, 1))
        record.chart(hour, "Arctic Sun/Alsius Temp #2 C", round(celsius + 0.2, 1))


def _coma_scale(record: IcuRecord, hour: float) -> None:
    if hour != record.stay.peak and record.rng.random() < 0.1:
        return
    eyes, verbal, motor = course.coma_scale(record.stay, hour)
    parts = [
        ("GCS - Eye Opening", EYES[eyes - 1], eyes),
        ("GCS - Verbal Response", VERBAL[verbal - 1] if verbal else "No Response-ETT", verbal or 1),
        ("GCS - Motor Response", MOTOR[motor - 1], motor),
    ]
    if hour != record.stay.peak and record.rng.random() < 0.15:
        parts.pop(record.rng.randrange(3))
    for label, text, score in parts:
        record.chart(hour, label, text, score)


def _rhythm(record: IcuRecord, hour: float) -> None:
    stay, rng = record.stay, record.rng
    rate = level(stay, "hr", hour)
    rhythm = "ST (Sinus Tachycardia) " if rate > 100 else "SB (Sinus Bradycardia)" if rate < 60 else "SR (Sinus Rhythm)"
    if "fibrillation" in stay.notes:
        rhythm = "AF (Atrial Fibrillation)"
    record.chart(hour, "Heart Rhythm", rhythm)
    if "paced" in stay.notes and 5 < hour < 18:
        record.chart(hour, "Heart Rhythm", "V Paced")
    if "ectopy" in stay.notes:
        record.chart_all(hour, {"Ectopy Type 1": "PVC's", "Ectopy Frequency 1": rng.choice(["Rare", "Frequent"])})
        if rng.random() < 0.4:
            record.chart_all(hour, {"Ectopy Type 2": "PAC's", "Ectopy Frequency 2": rng.choice(["Rare", "Occasional"])})
    elif rng.random() < 0.1:
        record.chart(hour, "Ectopy Type 1", "None")


def _size(record: IcuRecord) -> None:
    stay, height = record.stay, record.patient.height
    if "no weight" in stay.notes:
        return
    if "daily weights only" not in stay.notes:
        record.chart(0.4, "Admission Weight (Kg)", stay.weight)
    for hour in range(17, int(stay.hours), 24):
        record.chart(hour, "Daily Weight", round(stay.weight + record.rng.uniform(-1, 4), 1))
    inches = round(height / 2.54)
    usual: dict[str, float | str] = {"Height": inches, "Height (cm)": height}
    unusual: list[dict[str, float | str]] = [{}, {"Height": inches}, {"Height (cm)": height}, {"Height (cm)": inches}]
    record.chart_all(0.4, record.rng.choice([usual] * 4 + unusual))
