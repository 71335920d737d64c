"""The weights, creatinines and dialysis that KDIGO reads, and how long each criterion holds."""

from support.cases import case
from support.patients import CREATININE, DAILY_WEIGHT

POUNDS, WHOLE_BLOOD_CREATININE, HAEMODIALYSIS, DIALYSIS_PATIENT = 226531, 52024, 225441, 225126
ON_HAEMODIALYSIS = "Renal  (R)/Renal Failure/renal failure - hemodialysis"


@case(mimic_code=(None, 0), corrected=(0.3, 2))
def test_a_weight_in_pounds_gives_a_rate(cohort):
    stay = cohort.stay(weight=None)
    stay.chart(POUNDS, 154.3, at=0)
    stay.urine(21, *range(1, 15))
    return stay.value("kdigo_stages", "max(uo_rt_12hr), max(aki_stage)")


@case(kilograms=80, pounds=154.3, both=[80])
@case(kilograms=800, pounds=154.3, mimic_code=[800], corrected=[69.989])
@case(kilograms=None, pounds=500, mimic_code=[], corrected=[226.796])
@case(kilograms=None, pounds=30, both=[])
@case(kilograms=None, pounds=900, both=[])
def test_pounds_serve_only_without_kilograms(cohort, kilograms, pounds):
    stay = cohort.stay(weight=kilograms)
    stay.chart(POUNDS, pounds, at=0)
    stay.chart(POUNDS, pounds, at=30)
    return stay.values("weight_durations", "weight")


@case(second_at=10, mimic_code=83.3333, corrected=85)
@case(first_at=30, second_at=40, both=80)
def test_a_weight_that_is_filled_backwards_counts_once(cohort, second_at, first_at=2):
    stay = cohort.stay(weight=None)
    stay.chart(DAILY_WEIGHT, 80, at=first_at)
    stay.chart(DAILY_WEIGHT, 90, at=second_at)
    return stay.value("first_day_weight", "weight")


@case(admitted=80, daily=176, both=80)
@case(admitted=80, daily=36, both=80)
@case(admitted=80, daily=120, both=120)
@case(admitted=80, daily=121, both=80)
@case(admitted=90, daily=60, both=60)
@case(admitted=40.8, daily=61.2, both=61.2)
@case(admitted=61.2, daily=40.8, both=40.8)
@case(admitted=176, daily=80, at=1, both=80)
def test_a_weight_in_the_wrong_unit_gives_no_rate_on_eicu(cohort, admitted, daily, at=5):
    stay = cohort.eicu_stay(weight=admitted)
    stay.flowsheet("Weight|Bodyweight (kg)", daily, at=2)
    stay.urine(100, at)
    return stay.value("eicu_urine_output_rate", "weight")


@case(model="kdigo_stages", select="max(aki_stage)", mimic_code=0, corrected=2)
@case(model="creatinine_baseline", select="round(scr_baseline, 2)", mimic_code=1.09, corrected=0.7)
def test_whole_blood_creatinine_counts(cohort, model, select):
    stay = cohort.stay(age=55)
    stay.lab(WHOLE_BLOOD_CREATININE, 0.7, at=-3)
    stay.lab(CREATININE, 1.6, at=10)
    return stay.value(model, select)


@case(low=0, mimic_code=3, corrected=0)
@case(low=0.2, both=3)
def test_a_creatinine_of_0_is_no_baseline(stay, low):
    stay.lab(CREATININE, low, at=1)
    stay.lab(CREATININE, 0.9, at=10)
    return stay.value("kdigo_stages", "max(aki_stage)")


@case(both=(None, None))
def test_an_unknown_sex_has_no_estimate_on_eicu(eicu_stay):
    eicu_stay.amend("patient", gender="Unknown")
    return eicu_stay.value("eicu_creatinine_baseline", "mdrd_est, scr_baseline")


@case(model="kdigo_creatinine", select="count(creat)", mimic_code=0, corrected=2)
@case(model="kdigo_stages", select="max(aki_stage_creat), max(aki_stage_uo)", mimic_code=(None, None), corrected=(2, 1))
def test_a_stay_without_an_exit_is_staged_up_to_hospital_discharge(stay, model, select):
    stay.amend("icustays", outtime=None)
    for creatinine, at in ((0.8, 1), (1.6, 49), (5, 50)):
        stay.lab(CREATININE, creatinine, at)
    stay.urine(20, *range(1, 9))
    return stay.value(model, select)


@case(model="kdigo_stages", at=11, mimic_code=0, corrected=2)
@case(model="kdigo_stages", at=82, mimic_code=0, corrected=2)
@case(model="kdigo_stages", at=82.5, both=0)
@case(model="kdigo_stages", at=21, then=0.8, both=0)
@case(model="eicu_kdigo_stages", at=11, both=2)
@case(model="eicu_kdigo_stages", at=82.5, both=0)
def test_a_creatinine_stage_holds_until_the_next_or_for_72_hours(cohort, model, at, then=None):
    on_eicu = model.startswith("eicu")
    stay = cohort.eicu_stay(length=96) if on_eicu else cohort.stay(length=96)
    for creatinine, drawn in ((0.8, 1), (1.6, 10), (then, 20)):
        if creatinine:
            stay.lab("creatinine" if on_eicu else CREATININE, creatinine, drawn)
    stay.urine(500, at)
    return stay.value(model, "aki_stage", at=at)


@case(criterion="urine", at=16, mimic_code=0, corrected=1)
@case(criterion="urine", at=16.5, both=0)
@case(criterion="dialysis", at=16, mimic_code=0, corrected=3)
@case(criterion="dialysis", at=16.5, both=0)
def test_urine_and_dialysis_hold_for_6_hours(stay, criterion, at):
    if criterion == "urine":
        stay.urine(20, *range(1, 11))
    else:
        stay.procedure(HAEMODIALYSIS, 10, 14)
    stay.lab(CREATININE, 0.8, at)
    return stay.value("kdigo_stages", "aki_stage", at=at)


def dialysed(stay, path="Dialysis (ml)|Out", volume=2000, total=-2000, at=12):
    stay.lab("creatinine", 2.4, at=1)
    stay.lab("creatinine", 2.4, at=25)
    stay.flowsheet(path, volume, at)
    stay.amend("intakeoutput", dialysistotal=total)
    return stay.value("eicu_kdigo_stages", "max(aki_stage)")


@case(mimic_code=0, corrected=3)
@case(total=0, mimic_code=0, corrected=3)
@case(path="Intake (ml)|P.O.", volume=0, mimic_code=0, corrected=3)
@case(path="Dialysis (ml)|In", total=2000, mimic_code=0, corrected=3)
@case(path="Output (ml)|Hemofiltration", total=0, mimic_code=0, corrected=3)
@case(path="Output (ml)|HemodialysisOut", total=0, mimic_code=0, corrected=3)
@case(path="Output (ml)|CRRT Out", total=0, mimic_code=0, corrected=3)
@case(volume=0, total=0, both=0)
@case(path="Intake (ml)|Generic Intake (ml)|CL Flush: Non-Tunneled dialysis", total=0, both=0)
@case(at=49, both=0)
def test_the_fluid_chart_shows_dialysis_on_eicu(eicu_stay, **entry):
    return dialysed(eicu_stay, **entry)


@case(source="history", both=0)
@case(source="problem list", both=0)
@case(source="treatment list", both=0)
def test_chronic_dialysis_in_the_fluid_chart_is_no_injury(eicu_stay, source):
    if source == "history":
        eicu_stay.history(ON_HAEMODIALYSIS)
    elif source == "problem list":
        eicu_stay.diagnosis("585.6, N18.6")
    else:
        eicu_stay.treatment("renal|dialysis|hemodialysis|for chronic renal failure", at=30)
    return dialysed(eicu_stay)


@case(other_entered=1, both=0)
@case(other_entered=100, mimic_code=0, corrected=3)
def test_chronic_dialysis_is_known_from_an_earlier_stay_on_eicu(cohort, other_entered):
    stay, other = cohort.eicu_stay(), cohort.eicu_stay()
    other.amend(
        "patient", patienthealthsystemstayid=stay.ids["patientunitstayid"], hospitaladmitoffset=-60 * other_entered
    )
    other.history(ON_HAEMODIALYSIS)
    return dialysed(stay)


@case(later=-100, both=0)
@case(later=100, mimic_code=0, corrected=3)
def test_chronic_dialysis_is_known_from_an_earlier_stay(cohort, later):
    stay = cohort.stay()
    other = cohort.stay(after=stay, later=later)
    other.amend("icustays", hadm_id=stay.ids["hadm_id"])
    other.chart(DIALYSIS_PATIENT, 1, at=1)
    stay.procedure(HAEMODIALYSIS, 10, 14)
    return stay.value("kdigo_stages", "max(aki_stage)")
