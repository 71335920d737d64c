"""Urine, weight and the urine output rate from CLIF's tables."""

from datetime import timedelta

from support.cases import clif_example
from support.clif_patients import ClifStay
from support.patients import NO_ROW

KEPT = {"negative_urine": "kept"}
RATE = "clif_urine_output_rate"


def hourly(stay, volume, hours):
    for hour in hours:
        stay.urine(volume, at=hour)


def output(stay, value, unit, at, group="urine"):
    stay.record("clif_output", at, output_group=group, output_value=value, output_unit=unit)


def irrigate(stay, volume, at, category="flush_irrigation_urine"):
    stay.record("clif_input", at, input_category=category, input_volume=volume)


@clif_example([140], unit="mL", group="urine")
@clif_example([140], unit=" ML ", group="Urine")
@clif_example([100], unit="occurrences", group="urine")
@clif_example([100], unit="oz", group="urine")
@clif_example([100], unit="mL", group="drains")
def test_both_forms_of_urine_add_up_but_only_millilitres(clif_stay, unit, group):
    clif_stay.urine(100, at=1)
    output(clif_stay, 40, unit, at=1, group=group)
    return clif_stay.values(RATE, "uo")


@clif_example((160, 2, None), voids=1, unit="occurrences")
@clif_example((160, 2, None), voids=2, unit="Occurrences")
@clif_example((160, 2, None), {"implausible_values": "believed"}, voids=1, unit="occurrences")
@clif_example((160, 2, None), voids=None, unit="mL")
@clif_example((160, 7, 0.2857), voids=0, unit="occurrences")
def test_the_time_before_an_unmeasured_void_is_not_oliguria(clif_stay, voids, unit):
    output(clif_stay, voids, unit, at=5)
    hourly(clif_stay, 80, [6, 7])
    return clif_stay.value(RATE, "urineoutput_6hr, uo_tm_6hr, uo_mlkghr_6hr", at=7)


@clif_example([(2, 120, 2), (6, 360, 6)])
def test_only_urine_in_the_icu_makes_a_rate_and_the_first_covers_the_time_since_entry(clif_stay):
    for volume, at in [(900, -30), (700, -1), (120, 2), (240, 6), (500, 48.5)]:
        clif_stay.urine(volume, at)
    return clif_stay.values(RATE, "charttime, urineoutput_6hr, uo_tm_6hr")


@clif_example([(8, 8), (23, 3)])
def test_a_second_stay_starts_its_own_collection(cohort):
    stay = ClifStay(cohort, length=0)
    stay.location("icu", 0, 10)
    stay.location("icu", 20, 40)
    hourly(stay, 100, [8, 15, 23])
    return stay.values(RATE, "charttime, uo_tm_24hr")


@clif_example(1)
def test_times_with_fractions_of_a_second_give_a_rate(clif_stay):
    for hour in range(1, 9):
        clif_stay.urine(80, at=hour)
        clif_stay.amend("clif_output", recorded_dttm=clif_stay.time(hour) + timedelta(seconds=20.25))
    return clif_stay.value(RATE, "max(uo_mlkghr_6hr)")


@clif_example([(1, 50), (2, 300), (3, 60)], irrigant=[(3000, 2)])
@clif_example([(1, 50), (2, 300), (3, 60)], irrigant=[(1000, 1.25), (-2000, 1.5)])
@clif_example([(1, 50), (2, 0), (3, 60)], irrigant=[(4000, 2)])
@clif_example([(1, 50), (2, 3300), (3, 60)], irrigant=[(3000, 4), (None, 2)])
@clif_example([(1, 50), (2, 3300), (3, 60)], irrigant=[(3000, -23.5)])
@clif_example([(1, 50), (2, 3300), (3, 60)], irrigant=[(3000, 2, "crystalloid")])
@clif_example([(1, 50), (2, 3300), (3, 60)], irrigant=[])
@clif_example([(1, 50), (2, 300), (3, 60)], KEPT, irrigant=[(3000, 2)])
@clif_example([(1, 50), (1.5, -3000), (2, 3300), (3, 60)], KEPT, irrigant=[(3000, 1.5)])
def test_irrigant_is_taken_from_the_next_volume_within_a_day(clif_stay, irrigant):
    for volume, at in [(50, 1), (3000, 2), (300, 2), (60, 3)]:
        clif_stay.urine(volume, at)
    for entry in irrigant:
        irrigate(clif_stay, *entry)
    return clif_stay.values(RATE, "charttime, uo")


@clif_example([(17, 200)])
def test_irrigant_is_taken_from_a_return_after_midnight(clif_stay):
    irrigate(clif_stay, 1000, at=15)
    clif_stay.urine(1200, at=17)
    return clif_stay.values(RATE, "charttime, uo")


@clif_example([])
@clif_example([], KEPT)
def test_without_the_table_of_output_there_are_no_rates(clif_stay):
    irrigate(clif_stay, 3000, at=2)
    return clif_stay.values(RATE, "uo")


@clif_example([(3, "unknown_urine"), (4, "unknown_urine"), (5, "unknown_urine")])
@clif_example([(2, "unknown_urine"), (3, "unknown_urine"), (4, "unknown_urine"), (5, "unknown_urine")], KEPT)
def test_urine_of_unknown_volume_is_marked_at_its_own_time(clif_stay):
    irrigate(clif_stay, 1000, at=1.5)
    for volume, at in [(50, 1), (1100, 2), (-5, 3), (25000, 4)]:
        clif_stay.urine(volume, at)
    output(clif_stay, 1, "occurrences", at=5)
    return clif_stay.values("clif_study_marks", "recorded_at, mark")


@clif_example([70, 70], weights=[(70, -100)])
@clif_example([70, 70], weights=[(70, 30)])
@clif_example([70, 70], weights=[(70, 48.5), (90, 49)])
@clif_example([70, 70], weights=[(60, -30), (70, -2), (90, 48.5)])
@clif_example([70, 70], weights=[(60, -30), (70, 10)])
@clif_example([60, 70], weights=[(60, -2), (70, 10)])
@clif_example([20, 300], weights=[(20, 0), (300, 10)])
@clif_example([70, 70], weights=[(0, 0), (19.9, 1), (70, 2), (300.1, 10)])
@clif_example([None, None], weights=[])
def test_the_weight_nearest_entry_holds_until_the_next_in_the_icu(cohort, weights):
    stay = ClifStay(cohort, weight=None)
    for weight, at in weights:
        stay.vital("weight_kg", weight, at)
    hourly(stay, 100, [6, 20])
    return stay.values(RATE, "weight")


@clif_example(1, left=48)
@clif_example(1, left=None)
@clif_example(NO_ROW, left=5)
def test_a_patient_who_is_still_in_the_icu_has_rates(cohort, left):
    stay = ClifStay(cohort, length=0)
    stay.location("icu", 0, left)
    stay.amend("clif_hospitalization", discharge_dttm=None)
    hourly(stay, 80, range(1, 7))
    return stay.value(RATE, "uo_mlkghr_6hr", at=6)
