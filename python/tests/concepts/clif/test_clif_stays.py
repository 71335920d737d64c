"""ICU stays from CLIF's locations."""

from support.cases import clif_example
from support.clif_patients import ClifStay

BRIDGED = {"clif_bridge_procedures": "true"}


def moving(cohort, places):
    stay = ClifStay(cohort, length=0)
    for place in places:
        stay.location(*place)
    return stay


@clif_example([(0, 20)], places=[("icu", 0, 10), ("icu", 10, 20)])
@clif_example([(0, 20)], places=[("icu", 0, 12), ("icu", 10, 20)])
@clif_example([(0, 30)], places=[("icu", 0, 30), ("icu", 5, 10), ("icu", 15, 20)])
@clif_example([(0, 30)], places=[("icu", 0, 5), ("icu", 0, 20), ("icu", 20, 30)])
@clif_example([(0, 10), (10.0167, 20)], places=[("icu", 0, 10), ("icu", 10 + 1 / 60, 20)])
@clif_example([(0, 20)], places=[("icu", 0, 20), ("ward", 5, 10)])
@clif_example([(0, 10)], places=[(" ICU ", 0, 10), ("stepdown", 10, 20)])
@clif_example([], places=[("stepdown", 0, 10)])
@clif_example([], places=[("icu", 10, 5), ("icu", None, 5)])
def test_icu_rows_that_touch_or_overlap_are_one_stay(cohort, places):
    return moving(cohort, places).values("clif_stays", "intime, outtime")


@clif_example([(0, 10), (14, 20)], between=[("procedural", 10, 14)])
@clif_example([(0, 20)], BRIDGED, between=[("procedural", 10, 14)])
@clif_example([(0, 20)], BRIDGED, between=[("Radiology", 10, 11), ("dialysis", 11, 14)])
@clif_example([(0, 10), (14, 20)], BRIDGED, between=[("procedural", 10, 12), ("ward", 12, 14)])
@clif_example([(0, 10), (14, 20)], BRIDGED, between=[("procedural", 10, 12)])
def test_a_trip_to_theatre_is_bridged_by_option(cohort, between):
    places = [("procedural", -2, 0), ("icu", 0, 10), *between, ("icu", 14, 20), ("procedural", 20, 22)]
    return moving(cohort, places).values("clif_stays", "intime, outtime")


@clif_example(12, ward=12, discharge=49)
@clif_example(49, ward=None, discharge=49)
@clif_example(None, ward=None, discharge=None)
def test_a_missing_exit_is_the_next_entry_or_the_discharge(cohort, ward, discharge):
    stay = moving(cohort, [("icu", 0, None)] + [("ward", ward, 30)] * bool(ward))
    stay.amend("clif_hospitalization", discharge_dttm=stay.time(discharge))
    return stay.value("clif_stays", "outtime")


@clif_example(49, discharge="2150-01-12 09:00:00")
@clif_example(None, discharge="9999-12-31 00:00:00")
def test_an_exit_in_the_far_future_is_a_missing_one(clif_stay, discharge):
    clif_stay.amend("clif_adt", out_dttm="9999-12-31 23:59:59")
    clif_stay.amend("clif_hospitalization", discharge_dttm=discharge)
    return clif_stay.value("clif_stays", "outtime")


@clif_example([(0, 48)])
def test_a_transfer_between_hospitals_is_another_stay(clif_stay, cohort):
    ClifStay(cohort, after=clif_stay, later=48, hospital="elsewhere")
    return clif_stay.values("clif_stays", "intime, outtime")


@clif_example([(-24, 10), (10.0003, 30), (36, 70)])
def test_charting_before_entry_belongs_to_a_stay_unless_it_is_an_earlier_ones(cohort):
    stay = moving(cohort, [("icu", 0, 10), ("icu", 20, 30), ("icu", 60, 70)])
    return stay.values("clif_charting_periods", "period_start, period_end")
