"""Episodes of kidney injury with dialysis, acute and chronic."""

from support.cases import case
from support.patients import CREATININE, NO_ROW

HAEMODIALYSIS = 225441
ENDING = "ending, end_hour, dialysis_hour, worst_stage"


def long_admission(stay, *results):
    stay.amend("admissions", dischtime=stay.time(500))
    for at, result in results:
        stay.lab(CREATININE, result, at)


@case(later=[(92, 1.1)], both=("recovery", 92, 20, 3))
@case(later=[(91, 1.1)], both=("dialysis", 20, 20, 3))
@case(later=[(30, 1.1), (200, 1.0)], both=("recovery", 200, 20, 3))
@case(later=[(200, 2.5)], both=("dialysis", 20, 20, 3))
@case(later=[], both=("dialysis", 20, 20, 3))
def test_recovery_needs_a_normal_creatinine_three_days_after_dialysis(stay, later):
    long_admission(stay, (1, 1), (10, 3.2), *later)
    stay.procedure(HAEMODIALYSIS, 20, 20)
    return stay.value("study_aki_episodes", ENDING)


@case(last=100, both=("dialysis", 20, 20, 3))
@case(last=120, both=("recovery", 120, 20, 3))
def test_the_three_days_count_from_the_last_session(stay, last):
    long_admission(stay, (1, 1), (10, 3.2), (last, 1))
    stay.procedure(HAEMODIALYSIS, 20, 24)
    stay.procedure(HAEMODIALYSIS, 44, 47)
    return stay.value("study_aki_episodes", ENDING)


@case(later=4.5, both="dialysis")
@case(later=1.2, both="recovery")
def test_a_creatinine_that_was_high_on_arrival_must_fall(stay, later):
    long_admission(stay, (1, 6), (200, later))
    stay.procedure(HAEMODIALYSIS, 20, 24)
    return stay.value("study_aki_episodes", "ending")


@case(both=[(1, "recovery", 20), (2, "discharge", None)])
def test_an_injury_after_recovery_from_dialysis_is_a_new_episode(stay):
    long_admission(stay, (1, 1), (10, 3.2), (200, 1), (300, 2))
    stay.procedure(HAEMODIALYSIS, 20, 24)
    return stay.values("study_aki_episodes", "episode, ending, dialysis_hour")


@case(both=("recovery", 150, 20, 3))
def test_recovery_after_dialysis_on_eicu(cohort):
    stay = cohort.eicu_stay(length=200)
    for at, result in [(1, 1), (10, 3.2), (150, 1.1)]:
        stay.lab("creatinine", result, at)
    stay.treatment("renal|dialysis|hemodialysis|for acute renal failure", at=20)
    return stay.value("study_aki_episodes", ENDING)


@case(both=NO_ROW)
def test_chronic_dialysis_has_no_episode(stay):
    long_admission(stay, (1, 4), (30, 7), (40, 4.5))
    stay.diagnosis("N186")
    return stay.value("study_aki_episodes", "ending")
