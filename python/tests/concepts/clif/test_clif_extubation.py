"""How invasive ventilation ended at a CLIF site, which records no removal of a tube."""

from support.cases import clif_example
from support.clif_patients import ClifStay


def ventilate(stay, start, end, then="Face Mask", **columns):
    for at in [*range(start, end, 4), *([] if then else [end])]:
        stay.support("IMV", at, **columns)
    if then:
        stay.support(then, end)


def ends(stay):
    return stay.values("clif_extubation", "extubation_time, kind, reintubated_48h")


@clif_example([(30, "unspecified", 0)], again=15)
@clif_example([(10, "unspecified", 1), (30, "unspecified", 0)], again=16)
def test_a_pause_of_6_hours_is_an_extubation(clif_stay, again):
    ventilate(clif_stay, 0, 10)
    ventilate(clif_stay, again, 30)
    return ends(clif_stay)


@clif_example([(48, "discharged_ventilated", None)], last=44, then=None)
@clif_example([(48, "discharged_ventilated", None)], last=35, then=None)
@clif_example([(34, "unspecified", 0)], last=34, then=None)
@clif_example([(44, "unspecified", 0)], last=44, then="Nasal Cannula")
@clif_example([(44, "unspecified", 0)], last=44, then="Other")
def test_the_last_hours_without_charting_are_no_extubation(clif_stay, last, then):
    ventilate(clif_stay, 0, last, then)
    return ends(clif_stay)


@clif_example([(10, "unspecified", 1), (30, "discharged_ventilated", None)])
def test_a_patient_who_is_still_on_the_ventilator_has_not_been_extubated(cohort):
    stay = ClifStay(cohort, length=0)
    stay.location("icu", 0, None)
    stay.amend("clif_hospitalization", discharge_dttm=None, discharge_category="Still Admitted")
    ventilate(stay, 0, 10)
    ventilate(stay, 20, 30, then=None)
    return ends(stay)


@clif_example([(0, 30, "unspecified")])
def test_a_period_goes_on_through_a_trip_to_theatre(cohort):
    stay = ClifStay(cohort, length=12)
    stay.location("icu", 16, 40)
    ventilate(stay, 0, 8, then=None)
    ventilate(stay, 17, 30)
    return stay.values("clif_extubation", "vent_start_time, extubation_time, kind")


@clif_example("tracheostomy", early="0", late="1", then="Face Mask")
@clif_example("tracheostomy", early="false", late="True", then="Face Mask")
@clif_example("tracheostomy", early="1", late=None, then="Face Mask")
@clif_example("tracheostomy", early=None, late=None, then="Trach Collar")
@clif_example("unspecified", early="1", late="0", then="Face Mask")
@clif_example("unspecified", early=None, late=None, then="Face Mask")
def test_the_latest_record_of_the_airway_tells_a_tracheostomy(clif_stay, early, late, then):
    ventilate(clif_stay, 0, 4, then=None, tracheostomy=early)
    ventilate(clif_stay, 8, 12, then, tracheostomy=late)
    return clif_stay.value("clif_extubation", "kind")


@clif_example("death_or_comfort", status="AND", at=11)
@clif_example("unspecified", status="AND", at=11 + 1 / 60)
@clif_example("unspecified", status="AND", at=-1)
@clif_example("unspecified", status="DNR/DNI", at=9)
def test_comfort_care_is_a_code_status(clif_stay, status, at):
    ventilate(clif_stay, 0, 10)
    clif_stay.add("clif_code_status", start_dttm=clif_stay.time(at), code_status_category=status)
    return clif_stay.value("clif_extubation", "kind")


@clif_example("death_or_comfort", death=34)
@clif_example("unspecified", death=35)
def test_a_death_within_a_day_stands_for_comfort_care(cohort, death):
    stay = ClifStay(cohort, length=death)
    stay.amend("clif_hospitalization", discharge_dttm=stay.time(death), discharge_category="Expired")
    ventilate(stay, 0, 10)
    return stay.value("clif_extubation", "kind")


@clif_example([(44, "death_or_comfort", None)], death=44)
@clif_example([(40, "death_or_comfort", None)], death=39)
def test_ventilation_is_not_held_past_death(clif_stay, death):
    clif_stay.amend("clif_hospitalization", discharge_category="Expired")
    clif_stay.amend("clif_patient", death_dttm=clif_stay.time(death))
    ventilate(clif_stay, 0, 40, then=None)
    return ends(clif_stay)
