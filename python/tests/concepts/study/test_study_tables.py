"""The study tables and `summarise_intervals`, on made-up patients."""

import duckdb
import pytest

from icu_concepts.library.macros import Macros
from support.cases import example
from support.patients import CREATININE, DAILY_WEIGHT, HEART_RATE, NO_ROW, PLATELETS

FIRST = "is_first_stay_of_patient, is_first_stay_of_admission"
DAY = 24
DIALYSIS = 225441


@example((1, 1), which=0)
@example((0, 0), which=1)
@example((0, 1), which=2)
def test_a_patient_s_first_stay_differs_from_an_admission_s(cohort, which):
    first = cohort.stay()
    same_admission, next_admission = cohort.stay(after=first, later=72), cohort.stay(after=first, later=30 * DAY)
    same_admission.amend("icustays", hadm_id=first.ids["hadm_id"])
    same_admission.ids["hadm_id"] = first.ids["hadm_id"]
    return [first, same_admission, next_admission][which].value("study_stays", FIRST)


@example((1, 1), which=0)
@example((0, 0), which=1)
def test_an_age_that_one_stay_lacks_does_not_reorder_an_admission(cohort, which):
    first, second = cohort.eicu_stay(age=None), cohort.eicu_stay()
    admission = first.ids["patientunitstayid"]
    for stay, admitted in [(first, -60), (second, -6000)]:
        stay.amend("patient", uniquepid=f"001-{admission}", patienthealthsystemstayid=admission)
        stay.amend("patient", hospitaladmitoffset=admitted)
    return [first, second][which].value("study_stays", FIRST)


@example((0, None), results=[])
@example((0, None), results=[3])
@example((1, 0), results=[1, 1])
@example((1, 2), results=[1, 2])
def test_kidneys_that_cannot_be_staged_are_not_healthy(stay, results):
    for day, result in enumerate(results):
        stay.lab(CREATININE, result, at=1 + day * DAY)
    return stay.value("study_stays", "aki_assessable, aki_stage")


@example((0, None, None), hospital=71, neighbour_has_infusion=False)
@example((1, 0, 0), hospital=72, neighbour_has_infusion=True)
def test_a_hospital_without_infusions_did_not_withhold_vasopressors(cohort, hospital, neighbour_has_infusion):
    stay, neighbour = cohort.eicu_stay(), cohort.eicu_stay()
    stay.add("hospital", hospitalid=hospital)
    for each in (stay, neighbour):
        each.amend("patient", hospitalid=hospital)
    if neighbour_has_infusion:
        neighbour.infusion("Propofol (ml/hr)", 10, at=1)
    return stay.value("study_stays", "hospital_charts_infusions, vasopressor, vasopressor_hours")


@example((0.1, 0.1))
def test_a_bolus_is_not_the_stay_s_dose(stay):
    stay.infusion("norepinephrine", 0.1, "09:00", "10:00")
    stay.infusion("norepinephrine", 2, "10:00", "10:01")
    stay.infusion("norepinephrine", 0.1, "10:01", "11:00")
    return stay.value("study_stays", "peak_dose, first_day_peak_dose")


@example((1, 0.1), rate=0.1)
@example((0, 0), rate=-0.1)
def test_a_negative_rate_is_no_dose(stay, rate):
    stay.infusion("norepinephrine", rate, 1, 3)
    return stay.value("study_hourly", "vasopressor, norepinephrine_equivalent_dose", "hour = 2")


@example(12, motor=3)
@example(15, motor=7)
def test_a_gcs_off_its_scale_does_not_replace_the_last(stay, motor):
    stay.gcs(4, 5, 6, 1)
    stay.gcs(4, 5, motor, 2)
    return stay.value("study_hourly", "gcs", "hour = 3")


@example([(2, None, None), (3, 40, 2), (4, 40, 3)], stored=3)
@example([(2, None, None), (3, None, None), (4, 40, 3)], stored=3.1)
@example([(2, 40, 1), (3, 40, 2), (4, 40, 3)], stored=None)
def test_a_result_shows_once_stored_and_ages_from_its_charting(stay, stored):
    stay.lab(PLATELETS, 40, at=1, storetime=stay.time(stored))
    return stay.values("study_hourly", "hour, platelets, platelets_age", "hour between 2 and 4")


@example([(1, None), (2, 1), (3, 1), (4, 2)])
def test_a_revised_result_of_eicu_shows_from_its_revision(eicu_stay):
    eicu_stay.lab("creatinine", 1, at=1.5)
    eicu_stay.lab("creatinine", 2, at=1.5)
    eicu_stay.amend("lab", labresultrevisedoffset=eicu_stay.time(4))
    return eicu_stay.values("study_hourly", "hour, creatinine", "hour between 1 and 4")


@example((120, 3))
def test_a_late_entry_does_not_replace_a_newer_value(stay):
    stay.chart(HEART_RATE, 50, at=1, storetime=stay.time(5))
    stay.chart(HEART_RATE, 120, at=2)
    return stay.value("study_hourly", "heart_rate, heart_rate_age", "hour = 5")


@example([(9, None), (10, 70)])
def test_a_weight_is_not_filled_backwards(cohort):
    stay = cohort.stay(weight=None)
    stay.chart(DAILY_WEIGHT, 70, at=10)
    return stay.values("study_hourly", "hour, weight", "hour in (9, 10)")


@example([(2, None, 0), (3, 3, 3), (24, 3, 3), (25, None, 0)])
def test_sofa_counts_a_result_from_its_storage_to_a_day_after_its_charting(stay):
    stay.lab(PLATELETS, 40, at=1, storetime=stay.time(3))
    return stay.values("study_hourly", "hour, sofa_coagulation, sofa", "hour in (2, 3, 24, 25)")


@example((0, 5), length=5.9)
@example((0, 0), length=0.5)
def test_the_hours_run_from_entry_to_exit(cohort, length):
    return cohort.stay(length=length).value("study_hourly", "min(hour), max(hour)")


@example(("recovery", 30, 2), then="normal result")
@example(("dialysis", 20, 3), then="dialysis")
@example(("death", 49, 2), then="death")
@example(("discharge", 49, 2), then="nothing")
def test_how_an_episode_ends(stay, then):
    stay.lab(CREATININE, 1, at=1)
    stay.lab(CREATININE, 2, at=10)
    if then == "normal result":
        stay.lab(CREATININE, 1.1, at=30)
    if then == "dialysis":
        stay.procedure(DIALYSIS, 20, 24)
    if then == "death":
        stay.amend("admissions", hospital_expire_flag=1, deathtime=stay.time(49))
    return stay.value("study_aki_episodes", "ending, end_hour, worst_stage")


@example((60, "creatinine", 80, None, 2.2))
def test_an_episode_on_the_ward_counts(stay):
    stay.amend("admissions", dischtime=stay.time(200))
    for at, result in [(40, 1), (60, 1.4), (80, 2.2)]:
        stay.lab(CREATININE, result, at)
    return stay.value(
        "study_aki_episodes", "onset_hour, stage_1_criterion, stage_2_hour, stage_3_hour, peak_creatinine"
    )


@example((1, 3, 1), days_before=30)
@example((1, 3, 1), days_before=365)
@example(NO_ROW, days_before=366)
@example(NO_ROW, days_before=-1)
def test_a_baseline_comes_from_the_year_before_and_never_from_after(stay, days_before):
    stay.lab(CREATININE, 1, at=-days_before * DAY, hadm_id=None)
    stay.lab(CREATININE, 3, at=1)
    return stay.value("study_aki_episodes", "onset_hour, worst_stage, prior_baseline")


@example(NO_ROW)
def test_a_stay_without_an_entry_time_owns_no_episode(stay):
    stay.lab(CREATININE, 1, at=1)
    stay.lab(CREATININE, 2, at=10)
    stay.amend("icustays", intime=None)
    return stay.value("study_aki_episodes", "onset_hour")


@example((7, "urine", "recovery", None))
def test_oliguria_is_an_episode(stay):
    stay.urine(10, *range(1, 9))
    stay.urine(400, *range(9, 20))
    return stay.value("study_aki_episodes", "onset_hour, stage_1_criterion, ending, peak_creatinine")


@pytest.mark.parametrize(
    ("intervals", "summary"),
    [
        pytest.param([(0, 30, 1), (30, 31, 61), (31, 60, 1)], (61, 1, 2, 1), id="a one-minute bolus"),
        pytest.param([(0, 15, 2), (15, 30, 4)], (4, 2, 3, 0.5), id="two rates that last long enough together"),
        pytest.param([(0, 15, 2), (16, 31, 2)], (2, None, 2, 0.5), id="a break"),
        pytest.param([(-60, 15, 9), (15, 200, 1)], (9, 1, 2, 2), id="clipped to the window"),
        pytest.param([(0, 30, 1), (0, 30, 3), (30, 60, None)], (3, 3, 3, 0.5), id="repeated and unknown"),
        pytest.param([(120, 180, 1)], None, id="outside the window"),
    ],
)
def test_summarise_intervals_over_two_hours_with_a_peak_held_for_30_minutes(intervals, summary):
    def table(rows):
        values = ", ".join(str(row).replace("None", "null") for row in rows)
        start, end = (f"timestamp '2150-01-10' + to_minutes({minute})" for minute in "ab")
        return (
            f"(select 1 as stay_id, {start} as starttime, {end} as endtime, rate from (values {values}) t(a, b, rate))"
        )

    sql = Macros().call("summarise_intervals", table(intervals), "rate", table([(0, 120, 0)]), 30)

    found = duckdb.sql(f"select peak, sustained_peak, time_weighted_mean, hours_observed from ({sql})").fetchall()

    assert found == ([summary] if summary else [])
