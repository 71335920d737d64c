"""Charts one story both as a stay in MIMIC-IV and as one in eICU. Times are hours from ICU entry."""

from dataclasses import dataclass, field

from support.patients import BILIRUBIN, CREATININE, DAILY_WEIGHT, FIO2, MEAN_PRESSURE, PLATELETS

LABS = {"creatinine": CREATININE, "platelets": PLATELETS, "bilirubin": BILIRUBIN}
GASES = {"pao2": "po2", "fio2": "fio2"}
EICU_LABS = {
    "creatinine": "creatinine",
    "platelets": "platelets x 1000",
    "bilirubin": "total bilirubin",
    "pao2": "paO2",
    "fio2": "FiO2",
}
CRRT_MODE = 227290
HOSPITAL_ADMISSION = -4


@dataclass(eq=False)
class Story:
    sex: str
    age: int
    weight: float
    hours: int
    labs: dict = field(default_factory=dict)  # hour: {test: result}
    pressures: dict = field(default_factory=dict)
    gcs: dict = field(default_factory=dict)  # hour: (eyes, verbal, motor); no verbal score through a tube
    urine: dict = field(default_factory=dict)
    later_weights: dict = field(default_factory=dict)
    ventilator_fio2: dict = field(default_factory=dict)
    extubated: float | None = None
    infusions: list = field(default_factory=list)  # (drug, from, to, mcg/kg/min or, for vasopressin, units/h)
    continuous_dialysis: list = field(default_factory=list)
    chronic_kidney_disease: bool = False


def in_mimic_iv(story, cohort):
    stay = cohort.stay(length=story.hours, weight=story.weight, age=story.age)
    stay.amend("patients", gender=story.sex)
    stay.amend("admissions", admittime=stay.time(HOSPITAL_ADMISSION))
    if story.chronic_kidney_disease:
        stay.diagnosis("N183")
    for hour, results in story.labs.items():
        if gases := {GASES[test]: result for test, result in results.items() if test in GASES}:
            stay.gas(hour, **gases)
        for test in results.keys() & LABS:
            stay.lab(LABS[test], results[test], hour)
    charted = {DAILY_WEIGHT: story.later_weights, MEAN_PRESSURE: story.pressures, FIO2: story.ventilator_fio2}
    for itemid, values in (charted | {CRRT_MODE: dict.fromkeys(story.continuous_dialysis, "CVVH")}).items():
        for hour, value in values.items():
            stay.chart(itemid, value, hour)
    stay.support(*story.ventilator_fio2, mode="CMV/ASSIST")
    if story.extubated:
        stay.support(story.extubated, device="Nasal cannula")
    for hour, scores in story.gcs.items():
        stay.gcs(*scores, hour)
    for hour, volume in story.urine.items():
        stay.urine(volume, hour)
    for drug, start, end, rate in story.infusions:
        stay.infusion(drug.lower(), rate, start, end)
        stay.amend("inputevents", patientweight=story.weight)
    return stay


def in_eicu(story, cohort):
    stay = cohort.eicu_stay(length=story.hours, weight=story.weight, age=story.age)
    gender = {"F": "Female", "M": "Male"}[story.sex]
    stay.amend("patient", gender=gender, hospitaladmitoffset=stay.time(HOSPITAL_ADMISSION))
    if story.chronic_kidney_disease:
        stay.diagnosis("585.3, N18.3")
    for hour, results in story.labs.items():
        for test, result in results.items():
            stay.lab(EICU_LABS[test], result, hour)
            stay.amend("lab", labresultrevisedoffset=stay.time(hour + 1))
    for hour, pressure in story.pressures.items():
        stay.chart("Invasive BP", pressure, hour, name="Invasive BP Mean")
    for hour, scores in story.gcs.items():
        for part, score in zip(("Eyes", "Verbal", "Motor"), scores, strict=True):
            stay.chart("Glasgow coma score", score or 1, hour, name=part, category="Scores")
    for hour, volume in story.urine.items():
        stay.urine(volume, hour)
    for hour, weight in story.later_weights.items():
        stay.flowsheet("Weight|Bodyweight (kg)", weight, hour)
    for hour, percent in story.ventilator_fio2.items():
        stay.add(
            "respiratorycharting", respchartoffset=stay.time(hour), respchartvaluelabel="FiO2", respchartvalue=percent
        )
    if story.extubated:
        plans = {
            min(story.ventilator_fio2): "Ventilated - rapid wean/extubation",
            story.extubated: "Spontaneous - adequate",
        }
        for hour, plan in plans.items():
            stay.add("careplangeneral", cplitemoffset=stay.time(hour), cplgroup="Ventilation", cplitemvalue=plan)
    for hour in story.continuous_dialysis:
        stay.treatment("renal|dialysis|C V V H", hour)
    for (name, minute), rate in _infusion_readings(story).items():
        stay.infusion(name, rate, minute / 60)
    return stay


def _infusion_readings(story):
    """Hourly, never per kg, and a 0 at the stop unless a new rate takes its place."""
    readings = {}
    for drug, start, end, rate in story.infusions:
        unit, charted = ("units/min", rate / 60) if drug == "Vasopressin" else ("mcg/min", rate * story.weight)
        name = f"{drug} ({unit})"
        readings |= {(name, offset): round(charted, 6) for offset in range(round(60 * start), round(60 * end), 60)}
        readings.setdefault((name, round(60 * end)), 0)
    return readings
