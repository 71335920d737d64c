"""Death and readmission, in MIMIC-IV and eICU."""

from datetime import timedelta

from support.cases import example

READMISSIONS = "icu_readmission, icu_readmission_48h, hospital_readmission_30d"


@example((0, 1, 1, 1, 28, 0), days=28)
@example((0, 0, 1, 1, 29, 0), days=29)
@example((0, 0, 0, 1, 365, 0), days=365)
@example((0, 0, 0, 0, 365, 0), days=500)
@example((0, 0, 0, 0, 365, 0), days=None)
@example((0, None, None, None, None, 1), days=-1)
@example((0, 0, 1, 1, 29, 0), {"outcome_index": "hospital"}, days=28)
def test_days_to_death_are_calendar_days(cohort, days):
    stay = cohort.stay(later="23:00")
    stay.amend("admissions", admittime=stay.time(-24))
    stay.amend("patients", dod=days and stay.entry.date() + timedelta(days))
    timed = "mortality_28d, mortality_90d, mortality_365d, survival_days"
    return stay.value("outcomes", f"hospital_mortality, {timed}, death_conflict")


@example((1, 1, None, None, None), death=91.5, outtime=94.25)
@example((1, 1, None, None, None), death=48, outtime=48)
@example((1, 1, None, None, None), death=48, outtime=None)
@example((0, 1, 0, 0, None), death=49, outtime=48)
@example((1, 1, None, None, None), {"icu_death_grace_hours": 1}, death=49, outtime=48)
def test_death_in_the_icu(stay, death, outtime):
    stay.amend("icustays", outtime=stay.time(outtime))
    stay.amend("admissions", deathtime=stay.time(death), dischtime=stay.time(death))
    return stay.value("outcomes", f"icu_mortality, hospital_mortality, {READMISSIONS}")


@example((0, 1, 48, 1, 1), away=48, asked=0)
@example((0, 1, 49, 1, 0), away=49, asked=0)
@example((0, 1, None, 0, 0), away=0, asked=0)
@example((1, 1, None, None, None), away=48, asked=1)
def test_dying_after_a_return_to_the_icu(cohort, away, asked):
    first = cohort.stay()
    second = cohort.stay(after=first, later=48 + away)
    cohort.rows["admissions"].pop()
    second.amend("icustays", hadm_id=first.ids["hadm_id"])
    first.amend("admissions", dischtime=second.time(40), hospital_expire_flag=1)
    columns = "icu_mortality, hospital_mortality, icu_readmission_hours, icu_readmission, icu_readmission_48h"
    return (first, second)[asked].value("outcomes", columns)


@example(1, away=720, kind="ELECTIVE")
@example(0, away=721, kind="ELECTIVE")
@example(0, {"readmission_unplanned_only": "true"}, away=24, kind="ELECTIVE")
@example(1, {"readmission_unplanned_only": "true"}, away=24, kind="URGENT")
def test_return_to_hospital(cohort, away, kind):
    first = cohort.stay()
    cohort.stay(after=first, later=49 + away + 2, admission_type=kind)
    return first.value("outcomes", "hospital_readmission_30d")


@example((0, 0, None, 0), unit="Alive", hospital="Alive")
@example((0, 1, 2940, 0), unit="Alive", hospital="Expired")
@example((1, 1, 2880, None), unit="Expired", hospital="Expired")
def test_death_in_eicu(eicu_stay, unit, hospital):
    eicu_stay.amend("patient", unitdischargestatus=unit, hospitaldischargestatus=hospital)
    return eicu_stay.value("eicu_outcomes", "icu_mortality, hospital_mortality, death_offset, icu_readmission")


@example((48, 1, 1), away=48)
@example((49, 1, 0), away=49)
def test_return_to_the_icu_in_eicu(cohort, away):
    first, second = cohort.eicu_stay(), cohort.eicu_stay()
    same = {"patienthealthsystemstayid": first.ids["patientunitstayid"], "unitdischargestatus": "Alive"}
    first.amend("patient", **same)
    second.amend("patient", **same, unitvisitnumber=2, hospitaladmitoffset=second.time(-2 - 48 - away))
    return first.value("eicu_outcomes", "icu_readmission_hours, icu_readmission, icu_readmission_48h")


def unit_stays(cohort, *stays):
    """Stays of 24 hours in one admission, each given as its type, where it was left for, and the hours before it."""
    made, start = [], 0
    for kind, left_for, after in stays:
        made.append(cohort.eicu_stay(length=24))
        start += after
        made[-1].amend(
            "patient",
            patienthealthsystemstayid=made[0].ids["patientunitstayid"],
            hospitaladmitoffset=-round(start * 60),
            unitvisitnumber=len(made),
            unitstaytype=kind,
            unitdischargelocation=left_for,
        )
        start += 24
    return made


STEP_DOWN, TO_STEP_DOWN = "stepdown/other", "Step-Down Unit (SDU)"
COURSES = {
    "to step-down": [("admit", TO_STEP_DOWN, 0), (STEP_DOWN, "Floor", 0)],
    "to step-down by the ward": [("admit", "Floor", 0), (STEP_DOWN, "Floor", 10)],
    "to another ICU": [("admit", "Other ICU", 0), ("transfer", "Floor", 0)],
    "to another ICU, dated later": [("admit", "Other ICU", 0), ("transfer", "Floor", 0.1)],
    "first to an ICU": [(STEP_DOWN, "Floor", 0), ("admit", "Floor", 10)],
    "back from step-down": [("admit", TO_STEP_DOWN, 0), (STEP_DOWN, "Other ICU", 0), ("readmit", "Floor", 0)],
    "back after a transfer": [("admit", "ICU", 0), ("transfer", "Floor", 0), ("readmit", "Floor", 30)],
    "back from an ICU that is not in eICU": [("admit", "Other ICU", 0), ("readmit", "Floor", 18)],
}


@example((None, 0, 0), course="to step-down")
@example((None, 0, 0), course="to step-down by the ward")
@example((None, 0, 0), course="to another ICU")
@example((None, 0, 0), course="to another ICU, dated later")
@example((None, 0, 0), course="first to an ICU")
@example((24, 1, 1), course="back from step-down")
@example((30, 1, 1), course="back after a transfer")
@example((18, 1, 1), course="back from an ICU that is not in eICU")
def test_only_a_return_after_time_outside_an_icu_is_a_readmission(cohort, course):
    first, *_ = unit_stays(cohort, *COURSES[course])
    return first.value("eicu_outcomes", "icu_readmission_hours, icu_readmission, icu_readmission_48h")


@example((None, None), undated=0)
@example((None, None), undated=1)
def test_readmission_is_unknown_where_a_stay_cannot_be_dated(cohort, undated):
    stays = unit_stays(cohort, ("admit", "Floor", 0), ("readmit", "Floor", 10))
    stays[undated].amend("patient", hospitaladmitoffset=None)
    return stays[0].value("eicu_outcomes", "icu_readmission, icu_readmission_48h")


@example((0, None), discharge=49)
@example((None, None), discharge=48)
def test_an_admission_without_an_outcome_has_no_survivor(stay, discharge):
    stay.amend("admissions", hospital_expire_flag=None, dischtime=stay.time(discharge))
    return stay.value("outcomes", "icu_mortality, hospital_mortality")
