"""Ventilator mechanics, NEWS2 and delirium at a CLIF site."""

from support.cases import clif_example
from support.clif_patients import ClifStay

NORMAL_SIGNS = {"respiratory_rate": 20, "spo2": 96, "sbp": 111, "heart_rate": 90, "temp_c": 38}


@clif_example((70.566, 6.377, 14, 18.522, 1))
def test_mechanics_come_from_rows_of_one_time(clif_stay):
    clif_stay.vital("height_cm", 175, at=0)
    clif_stay.support("IMV", 0)
    clif_stay.support("IMV", 2, tidal_volume_obs=450, resp_rate_obs=20, peep_set=8, peep_obs=12)
    clif_stay.support(None, 2, plateau_pressure_obs=22, peak_inspiratory_pressure_obs=28)
    columns = "predicted_body_weight, tidal_volume_per_kg, driving_pressure, mechanical_power, invasive"
    return clif_stay.value("clif_ventilation_mechanics", columns)


@clif_example((100, 4, 5), volume=100, rate=4, peak=5)
@clif_example((2000, 70, 80), volume=2000, rate=70, peak=80)
@clif_example((450, 65, None), volume=99, rate=3, peak=4)
@clif_example((450, 65, None), volume=2001, rate=71, peak=81)
def test_a_measurement_out_of_range_yields_to_the_setting(clif_stay, volume, rate, peak):
    measured = {"tidal_volume_obs": volume, "resp_rate_obs": rate, "peak_inspiratory_pressure_obs": peak}
    clif_stay.support("IMV", 2, tidal_volume_set=450, resp_rate_set=65, **measured)
    return clif_stay.value("clif_ventilation_mechanics", "tidal_volume, resp_rate, peak_pressure")


@clif_example((165, 56.966), sex="Female", heights=[160, 170, 17])
@clif_example((170, 66.016), sex="Male", heights=[160, 170, 200])
@clif_example((170, None), sex="Unknown", heights=[170])
@clif_example((None, None), sex="Male", heights=[119])
def test_height_is_the_median_of_any_hospitalization(cohort, sex, heights):
    earlier = ClifStay(cohort, sex=sex)
    for at, height in enumerate(heights):
        earlier.vital("height_cm", height, at)
    stay = ClifStay(cohort, after=earlier, later=1000)
    stay.support("IMV", 2, tidal_volume_set=450)
    return stay.value("clif_ventilation_mechanics", "height, predicted_body_weight")


def observe(stay, at=0.5):
    for category, value in NORMAL_SIGNS.items():
        stay.vital(category, value, at)
    stay.assess("gcs_total", 15, at)


def first_hour(stay, columns):
    return stay.value("clif_news2", columns, "icu_hour = 1")


@clif_example((0, 0, None), device="Room Air", settings={})
@clif_example((0, 0, None), device=None, settings={"fio2_set": 0.21})
@clif_example((1, 2, None), device="Nasal Cannula", settings={})
@clif_example((1, 2, None), device="Other", settings={})
@clif_example((1, 2, None), device="Room Air", settings={"lpm_set": 2})
@clif_example((1, 2, None), device=None, settings={"fio2_set": 0.3})
@clif_example((None, None, "oxygen"), device=None, settings={})
@clif_example((None, None, "oxygen"), device="Unknown", settings={})
def test_oxygen_is_a_device_a_flow_or_an_fio2(clif_stay, device, settings):
    observe(clif_stay)
    clif_stay.support(device, 0.5, **settings)
    return first_hour(clif_stay, "oxygen, news2, missing_inputs")


@clif_example((None, None, 0))
def test_without_respiratory_support_nobody_is_on_room_air(clif_stay):
    observe(clif_stay)
    return first_hour(clif_stay, "oxygen, news2, news2_partial")


@clif_example((None, 2, "resp_rate,spo2,sbp,heart_rate,consciousness,temperature"))
def test_without_vitals_and_assessments_there_is_no_total(cohort):
    stay = ClifStay(cohort, weight=None)
    stay.support("IMV", 0.5)
    return first_hour(stay, "news2, news2_partial, missing_inputs")


@clif_example((120, 38))
def test_of_signs_at_one_time_the_largest_valid_one_counts(clif_stay):
    observe(clif_stay, at=-1)
    for pressure in (85, 120, 801):
        clif_stay.vital("sbp", pressure, 0.5)
    clif_stay.vital("temp_c", 99, 0.5)
    return first_hour(clif_stay, "sbp, temperature")


@clif_example(1, scores={"total": 15})
@clif_example(0, scores={"total": 14})
@clif_example(1, scores={"eye": 4, "verbal": 5, "motor": 6})
@clif_example(1, scores={"eye": 4, "verbal": 0, "motor": 6})
@clif_example(0, scores={"total": 15, "eye": 1, "verbal": 0, "motor": 1})
@clif_example(None, scores={"total": 15, "verbal": 0})
def test_a_total_of_15_that_stands_for_a_tube_is_not_alert(clif_stay, scores):
    for part, score in scores.items():
        clif_stay.assess(f"gcs_{part}", score, 0.5)
    return first_hour(clif_stay, "consciousness")


@clif_example(("delirium", -3), rass=-3, screen="Positive")
@clif_example(("coma", -4), rass=-4, screen="Positive")
@clif_example(("normal", 0), rass=0, screen=" negative")
@clif_example(("not_assessed", 0), rass=0, screen="Unable to Assess")
@clif_example(("normal", None), rass=-6, screen="Negative")
def test_a_day_is_judged_by_rass_and_cam_total(clif_stay, rass, screen):
    clif_stay.assess("RASS", rass, 2)
    clif_stay.assess("cam_total", screen, 2)
    clif_stay.assess("cam_mental", "Positive", 3)
    return clif_stay.value("clif_delirium_daily", "status, rass_min", "icu_day = 1")


@clif_example((1, 1, 0, 12), outcome="Home")
@clif_example((1, 1, 0, 2), outcome="Expired")
@clif_example((1, 1, 0, None), outcome="Missing")
def test_free_days_need_the_hospital_s_outcome(cohort, outcome):
    stay = ClifStay(cohort, length=72)
    stay.amend("clif_hospitalization", discharge_dttm=stay.time(120), discharge_category=outcome)
    stay.assess("RASS", -5, 2)
    stay.assess("cam_total", "Positive", 26)
    stay.assess("cam_total", "Negative", 50)
    return stay.value("clif_delirium_free_days", "delirium_days, coma_days, unassessed_days, free_days_14")


@clif_example((None, None, 2, None))
def test_without_assessments_nobody_is_free_of_delirium(clif_stay):
    return clif_stay.value("clif_delirium_free_days", "delirium_days, coma_days, unassessed_days, free_days_14")
