"""The three APACHE tables, in which -1 means missing. The scores follow severity, but are not APACHE's own sum."""

from tools.sample import course
from tools.sample.course import level
from tools.sample.eicu.record import UnitRecord

MISSING = -1
ALWAYS_MEASURED = {"temperature": "temp", "respiratoryrate": "rr", "heartrate": "hr", "meanbp": "map"}
SOMETIMES_MEASURED = {"hematocrit": "hct"} | {
    name: name for name in ("wbc", "sodium", "ph", "creatinine", "albumin", "pco2", "bun", "glucose", "bilirubin")
}


def write(record: UnitRecord) -> None:
    stay, admission = record.stay, record.admission
    if stay.hours < 13:
        return
    ventilated = int(any(stay.is_ventilated(hour) for hour in range(24)))
    masked = any(support.kind in ("bipap", "cpap") and support.start < 24 for support in stay.support)
    eyes, verbal, motor = course.coma_scale(stay, stay.peak)
    coma = {"eyes": MISSING, "verbal": MISSING, "motor": MISSING, "meds": 1}
    if verbal:
        coma = {"eyes": eyes, "verbal": verbal, "motor": motor, "meds": 0}
    gas = {"pao2": round(course.pao2(stay, stay.peak)), "fio2": course.fio2(stay, stay.peak)}
    if not course.gas_draws(stay):
        gas = dict.fromkeys(gas, MISSING)
    urine = sum(volume for hour, volume in course.urine_volumes(stay) if hour <= 24)
    record.add(
        "apacheApsVar",
        intubated=int(stay.is_ventilated(stay.peak)),
        vent=ventilated,
        dialysis=int("end-stage kidney disease" in admission.conditions),
        urine=urine if record.rng.random() < 0.6 else MISSING,
        **coma,
        **gas,
        **{column: round(level(stay, name, stay.peak), 1) for column, name in ALWAYS_MEASURED.items()},
        **{
            column: round(level(stay, name, stay.peak), 2) if name in stay.worst else MISSING
            for column, name in SOMETIMES_MEASURED.items()
        },
    )
    planned = admission.kind in ("elective", "same day")
    record.add(
        "apachePredVar",
        gender=int(record.patient.sex == "F"),
        age=record.patient.age if record.patient.age <= 89 else None,
        diedinhospital=int(admission.fatal),
        aids=int("aids" in admission.conditions),
        cirrhosis=int("cirrhosis" in admission.conditions),
        electivesurgery=int(planned) if "surg" in stay.unit else None,
        ventday1=ventilated,
        oobventday1=int(ventilated or masked),
        oobintubday1=ventilated,
        **coma,
        **gas,
    )
    _results(record, 15 + 4 * len(stay.worst) + 12 * ventilated + record.rng.randint(0, 9))


def _results(record: UnitRecord, physiology: int) -> None:
    scored = record.stay is record.admission.stays[0]
    for version, calibration in (("IV", 1), ("IVa", 0.9)):
        mortality = calibration * (physiology / 130) ** 2
        record.add(
            "apachePatientResult",
            acutephysiologyscore=physiology if scored else MISSING,
            apachescore=physiology + max(0, record.patient.age - 40) // 3 if scored else MISSING,
            apacheversion=version,
            predictedicumortality=f"{0.6 * mortality:.2E}" if scored else MISSING,
            predictedhospitalmortality=round(mortality, 3) if scored else MISSING,
            predictediculos=round(physiology / 15, 2) if scored else MISSING,
            predictedhospitallos=round(physiology / 5, 2) if scored else MISSING,
            predventdays=round(physiology / 25, 2) if scored and record.stay.is_ventilated(record.stay.peak) else None,
            actualicumortality="EXPIRED" if record.stay.fatal else "ALIVE",
            actualhospitalmortality="EXPIRED" if record.admission.fatal else "ALIVE",
            actualiculos=round(record.stay.hours / 24, 4),
        )
