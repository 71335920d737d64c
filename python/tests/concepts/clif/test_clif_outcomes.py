"""Death and readmission from CLIF's discharges and deaths. Entry is at 08:00 UTC on 10 January."""

from datetime import date

from support.cases import clif_example
from support.clif_patients import ClifStay

FOLLOWED = {"clif_follow_up_complete": "true", "clif_timezone": "Etc/GMT+5"}


def ending(stay, category, discharge=49, death=None):
    stay.amend("clif_hospitalization", discharge_category=category, discharge_dttm=stay.time(discharge))
    if death is not None:
        stay.amend("clif_patient", death_dttm=stay.time(death))


@clif_example(1, category="Expired")
@clif_example(1, category=" DECEASED")
@clif_example(0, category="Hospice")
@clif_example(0, category="Skilled Nursing Facility (SNF)")
@clif_example(0, category="acute_ip_rehab")
@clif_example(0, category="acute_care_hosp")
@clif_example(0, category="mental_health_hosp")
@clif_example(None, category="Still Admitted")
@clif_example(None, category="Missing")
@clif_example(None, category="Morgue")
@clif_example(None, category=None)
def test_death_in_hospital_is_a_discharge_as_expired(clif_stay, category):
    ending(clif_stay, category)
    return clif_stay.value("clif_outcomes", "hospital_mortality")


@clif_example(49, death=None, discharge=49)
@clif_example(45, death=45, discharge=49)
@clif_example(55, death=55, discharge=40)
@clif_example(49, death=80, discharge=49)
@clif_example(None, death=None, discharge=None)
def test_the_time_of_death_is_the_first_that_is_recorded_or_else_the_discharge(clif_stay, death, discharge):
    ending(clif_stay, "Expired", discharge, death)
    return clif_stay.value("clif_hospital_deaths", "death_time")


@clif_example(49, death=40, discharge=49)
@clif_example(63.9997, death=40, discharge=100)
@clif_example(49, FOLLOWED, death=45, discharge=49)
@clif_example(68.9997, FOLLOWED, death=45, discharge=100)
@clif_example(68.9997, FOLLOWED, death=40, discharge=100)
def test_a_death_at_midnight_is_only_a_date(clif_stay, death, discharge):
    """Hour 40 is midnight in UTC, and hour 45 at the site."""
    ending(clif_stay, "Expired", discharge, death)
    return clif_stay.value("clif_hospital_deaths", "death_time")


@clif_example(1, death=47, discharge=60)
@clif_example(1, death=None, discharge=48)
@clif_example(0, death=None, discharge=49)
@clif_example(1, {"icu_death_grace_hours": 1}, death=None, discharge=49)
@clif_example(0, death=40, discharge=60)
def test_death_in_the_icu(clif_stay, death, discharge):
    ending(clif_stay, "Expired", discharge, death)
    return clif_stay.value("clif_outcomes", "icu_mortality")


@clif_example((1, 1, 0, None, None), asked=0)
@clif_example((None, None, 0, 0, None), asked=1)
def test_an_organ_donor_dies_once(cohort, asked):
    first = ClifStay(cohort)
    ending(first, "Expired", 48, death=47)
    first.add("clif_patient", sex_category="Male", death_dttm=first.time(58))
    second = ClifStay(cohort, after=first, later=50, length=8)
    ending(second, "Expired", 8)
    columns = "icu_mortality, hospital_mortality, death_conflict, icu_readmission, hospital_readmission_30d"
    return (first, second)[asked].value("clif_outcomes", columns)


@clif_example((None, None, None), death=5 * 24)
@clif_example((None, None, None), death=None)
@clif_example((0, 0, 365), FOLLOWED, death=None)
@clif_example((1, 1, 28), FOLLOWED, death=28 * 24 + 20)
@clif_example((0, 1, 29), FOLLOWED, death=28 * 24 + 22)
@clif_example((0, 1, 29), FOLLOWED, death=28 * 24 + 16)
@clif_example((None, None, None), FOLLOWED, death=-30)
def test_later_mortality_needs_complete_follow_up_and_counts_the_sites_dates(clif_stay, death):
    ending(clif_stay, "Home", death=death)
    return clif_stay.value("clif_outcomes", "mortality_28d, mortality_90d, survival_days")


@clif_example(date(2150, 1, 11), FOLLOWED, death=None, discharge=42)
@clif_example(date(2150, 1, 11), FOLLOWED, death=40, discharge=40)
@clif_example(date(2150, 1, 12), FOLLOWED, death=40, discharge=50)
def test_the_date_of_a_death_in_hospital_is_the_sites(clif_stay, death, discharge):
    ending(clif_stay, "Expired", discharge, death)
    return clif_stay.value("clif_outcomes", "death_date")


@clif_example((None, None, None), FOLLOWED, category="Still Admitted")
@clif_example((1, None, None), FOLLOWED, category="Expired")
def test_survival_is_unknown_without_any_end(clif_stay, category):
    ending(clif_stay, category, discharge=None)
    return clif_stay.value("clif_outcomes", "hospital_mortality, mortality_28d, hospital_readmission_30d")


@clif_example([(0, None), (1, 12)])
def test_a_return_from_the_ward_is_a_readmission(cohort):
    stay = ClifStay(cohort, length=10)
    stay.location("ward", 10, 22)
    stay.location("icu", 22, 30)
    ending(stay, "Home")
    return stay.values("clif_outcomes", "icu_readmission, icu_readmission_hours")


@clif_example(1, away=720)
@clif_example(0, away=721)
def test_return_to_hospital(clif_stay, cohort, away):
    ClifStay(cohort, after=clif_stay, later=49 + away + 2)
    return clif_stay.value("clif_outcomes", "hospital_readmission_30d")


@clif_example((2.0417, 0, 2.0417), category="Home", death=300)
@clif_example((1.5, 1, 1.5), category="Expired", death=36)
@clif_example((None, None, None), category="Missing", death=None)
@clif_example((12, 1, 365), FOLLOWED, category="Home", death=300)
def test_survival_is_censored_at_discharge_without_follow_up(clif_stay, category, death):
    ending(clif_stay, category, death=death)
    return clif_stay.value("study_stays", "survival_days, survival_event, follow_up_days")


@clif_example(("F", 71, "north", 0, 48, 2, 1), sex="f", age=71)
@clif_example((None, None, "north", 0, 48, 2, 1), sex="Unknown", age=999)
def test_a_stays_details(cohort, sex, age):
    columns = "gender, admission_age, hospital_id, icu_intime, icu_outtime, los_icu, icustay_seq"
    return ClifStay(cohort, sex=sex, age=age, hospital="north").value("clif_icustay_detail", columns)
