"""Baseline creatinine, KDIGO's stages and the study tables' signs of kidney injury from CLIF's tables."""

from dataclasses import dataclass

from support.cases import clif_example
from support.clif_patients import ClifQuestion, ClifStay
from support.patients import NO_ROW

BEFORE_ICU = {"baseline_creatinine_from": "before_icu"}
CONTINUOUS = {"aki_dialysis": "continuous"}
BASELINE, STAGES = "clif_creatinine_baseline", "clif_kdigo_stages"
CRRT, INTERMITTENT = "clif_crrt_therapy", "clif_intermittent_dialysis"
# MDRD's estimates at 60 years, in mg/dL.
MAN, WOMAN = 1.0691, 0.8255


@dataclass(frozen=True)
class TimelineQuestion(ClifQuestion):
    def whose(self, tables):
        admission = self.stay.ids["hospitalization_id"]
        return f"timeline_id = (select admission_id from {tables['clif_admissions']} where hadm_id = '{admission}')"


def kidney_signs(stay):
    return TimelineQuestion(stay, "clif_study_kidney_signs", "charttime, criterion, reading", "true", single=False)


@clif_example((0, 0.9), creatinine=0.9, code="I10")
@clif_example((0, MAN), creatinine=2, code="I10")
@clif_example((1, 2), creatinine=2, code="n18.3")
@clif_example((0, MAN), creatinine=None, code="I10")
@clif_example((None, 0.9), creatinine=0.9, code=None)
@clif_example((None, None), creatinine=2, code=None)
@clif_example((None, None), creatinine=None, code=None)
@clif_example((None, MAN), BEFORE_ICU, creatinine=2, code=None)
def test_without_diagnoses_there_is_no_baseline_that_depends_on_them(clif_stay, creatinine, code):
    if creatinine:
        clif_stay.lab("creatinine", creatinine, at=5)
    if code:
        clif_stay.diagnosis(code)
    return clif_stay.value(BASELINE, "ckd, scr_baseline")


@clif_example((WOMAN, WOMAN), sex="FEMALE", age=60, creatinine=2)
@clif_example((None, None), sex="Unknown", age=60, creatinine=2)
@clif_example((None, None), {"unknown_values": "scored"}, sex=None, age=60, creatinine=2)
@clif_example((None, 0.9), sex="Unknown", age=60, creatinine=0.9)
@clif_example(NO_ROW, sex="Male", age=17, creatinine=2)
@clif_example(NO_ROW, sex="Male", age=None, creatinine=2)
def test_an_estimate_needs_an_adult_of_known_sex(cohort, sex, age, creatinine):
    stay = ClifStay(cohort, sex=sex, age=age)
    stay.lab("creatinine", creatinine, at=5)
    stay.diagnosis("I10")
    return stay.value(BASELINE, "mdrd_est, scr_baseline")


@clif_example(0.7, value=0.7, at=-10, columns={})
@clif_example(0.7, value=0.7, at=48.5, columns={"reference_unit": "MG/DL"})
@clif_example(1, value=0.7, at=1, columns={"lab_specimen_category": "Urine"})
@clif_example(1, value=0.7, at=1, columns={"reference_unit": "g/24h"})
@clif_example(1, value=0, at=1, columns={})
@clif_example(0.7, BEFORE_ICU, value=0.7, at=-10, columns={})
@clif_example(None, BEFORE_ICU, value=0.7, at=1, columns={})
def test_the_lowest_creatinine_is_of_blood_and_of_the_whole_hospitalization(clif_stay, value, at, columns):
    clif_stay.lab("creatinine", 1, at=5)
    clif_stay.lab("Creatinine", value, at, **columns)
    return clif_stay.value(BASELINE, "scr_min")


@clif_example((1, 2), later=100)
@clif_example((None, 0), later=300)
def test_creatinine_is_staged_against_that_of_an_earlier_hospitalization(clif_stay, cohort, later):
    clif_stay.lab("creatinine", 1, at=40)
    again = ClifStay(cohort, after=clif_stay, later=later)
    again.lab("creatinine", 2, at=1, resulted=3)
    return again.value(STAGES, "creat_low_past_7day, aki_stage", at=1)


@clif_example([(-5, 0), (100, 3)])
def test_a_patient_who_is_still_in_the_icu_is_staged(cohort):
    stay = ClifStay(cohort, length=0)
    stay.location("icu", 0, None)
    stay.amend("clif_hospitalization", discharge_dttm=None)
    stay.lab("creatinine", 1, at=-5)
    stay.lab("creatinine", 3, at=100)
    return stay.values(STAGES, "charttime, aki_stage")


@clif_example(2, weight=80, has_urine=True)
@clif_example(None, weight=None, has_urine=True)
@clif_example(None, weight=80, has_urine=False)
def test_a_stage_by_urine_needs_urine_and_a_weight(cohort, weight, has_urine):
    stay = ClifStay(cohort, weight=weight)
    for hour in range(1, 14) if has_urine else ():
        stay.urine(30, at=hour)
    return stay.value(STAGES, "max(aki_stage_uo)")


@clif_example([(None, None, None)])
def test_without_any_optional_table_no_criterion_is_judged(cohort):
    return ClifStay(cohort, weight=None).values(STAGES, "aki_stage_creat, aki_stage_uo, aki_stage_crrt")


@clif_example([10], tables=[CRRT], code="I10")
@clif_example([10], tables=[INTERMITTENT], code="I10")
@clif_example([10], tables=[CRRT, CRRT, INTERMITTENT], code="I10")
@clif_example([10], tables=[CRRT], code=None)
@clif_example([], tables=[CRRT, INTERMITTENT], code="N18.6")
@clif_example([], tables=[INTERMITTENT], code="z99.2")
@clif_example([], tables=[], code="I10")
@clif_example([10], CONTINUOUS, tables=[CRRT, INTERMITTENT], code="N18.6")
@clif_example([], CONTINUOUS, tables=[INTERMITTENT], code="I10")
def test_dialysis_without_a_mode_is_stage_3_unless_it_is_chronic(clif_stay, tables, code):
    for table in tables:
        for at in (-30, 10, 48.5, None):
            clif_stay.record(table, at)
    if code:
        clif_stay.diagnosis(code)
    return clif_stay.values(STAGES, "charttime", "aki_stage_crrt = 3")


@clif_example([(10, 10, "dialysis")], code="I10")
@clif_example([(10, 10, "dialysis")], code="N18.6")
def test_no_mark_depends_on_a_discharge_code(clif_stay, code):
    clif_stay.record(CRRT, 10, crrt_mode_category="cvvhdf")
    clif_stay.diagnosis(code)
    return clif_stay.values("clif_study_marks", "charttime, recorded_at, mark")


@clif_example([(48.5, "dialysis", None)], code="I10")
@clif_example([], code="N18.6")
def test_acute_dialysis_on_the_ward_is_a_sign_of_injury(clif_stay, code):
    clif_stay.record(INTERMITTENT, 48.5)
    clif_stay.diagnosis(code)
    return kidney_signs(clif_stay)


@clif_example([(-8000, "creatinine", 1), (5, "creatinine", 2.5), (7, "urine", 1)], discharge=49)
@clif_example(
    [(-8000, "creatinine", 1), (5, "creatinine", 2.5), (7, "urine", 1), (60, "creatinine", 3)], discharge=None
)
def test_the_signs_hold_the_patients_creatinines_from_a_year_before_to_discharge(clif_stay, cohort, discharge):
    for earlier in (-9000, -8000):
        ClifStay(cohort, after=clif_stay, later=earlier).lab("creatinine", 1, at=0)
    clif_stay.amend("clif_hospitalization", discharge_dttm=clif_stay.time(discharge))
    for value, at in [(2, 5), (2.5, 5), (3, 60)]:
        clif_stay.lab("creatinine", value, at)
    for hour in (2, 7):
        clif_stay.urine(50, at=hour)
    return kidney_signs(clif_stay)
