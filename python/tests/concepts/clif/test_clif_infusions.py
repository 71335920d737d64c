"""Vasoactive infusions from CLIF's rows, which give a rate from a moment on and no end."""

from support.cases import clif_example
from support.clif_patients import ClifStay
from support.patients import Cohort
from support.source_rows import SourceRebuilder

SHORT_CAPS = {"clif_rate_hours": 6, "clif_unstopped_hours": 2}
RATES = ("clif_vasoactive_infusions", "starttime, endtime, vaso_rate")
TOTAL = ("clif_norepinephrine_equivalent_dose", "starttime, endtime, norepinephrine_equivalent_dose, dose_unknown")


def charted(stay, rows, drug="norepinephrine", **columns):
    """Each row is a time, a dose, and perhaps an action and an order id."""
    for at, dose, *rest in rows:
        stay.infusion(drug, dose, at, **dict(zip(("action", "med_order_id"), rest, strict=False)), **columns)
    return stay


@clif_example(0.1, dose=0.1, unit="mcg/kg/min")
@clif_example(0.1, dose=0.1, unit=" MCG / Kg / Min ")
@clif_example(0.1, dose=0.1, unit="ug/kg/min")
@clif_example(0.1, dose=0.1, unit="µg/kg/minute")
@clif_example(0.1, dose=0.1, unit="μg/min/kg")
@clif_example(0.1, dose=0.1, unit="micrograms per kg per min.")
@clif_example(0.1, dose=0.0001, unit="mg/kg/min")
@clif_example(0.1, dose=100, unit="ng/kg/min")
@clif_example(0.1, dose=6, unit="mcg/kg/h")
@clif_example(0.1, dose=6, unit="mcg/kg/hr")
@clif_example(0.1, dose=6, unit="mcg/kg/hour")
@clif_example(0.1, dose=144, unit="mcg/kg/day")
@clif_example(2.2046, dose=1, unit="mcg/lb/min")
@clif_example(0.1, dose=8, unit="mcg/min")
@clif_example(0.1, dose=0.48, unit="mg/hr")
@clif_example(0.1, dose=0.00048, unit="grams/hour")
@clif_example(5, dose=5, unit="mcg/kg/min")
@clif_example(5, dose=0.3, unit="mg/kg/hr")
@clif_example(None, dose=5.01, unit="mcg/kg/min")
@clif_example(None, dose=-0.1, unit="mcg/kg/min")
@clif_example(None, dose=1e14, unit="g/min")
@clif_example(None, dose=1, unit="mL/hr")
@clif_example(None, dose=1, unit=None)
@clif_example(None, dose=1, unit="mcg")
@clif_example(None, dose=1, unit="mcg/kg")
@clif_example(None, dose=1, unit="units/min")
@clif_example(None, dose=1, unit="mcg/m2/min")
@clif_example(None, dose=1, unit="mcg/kg/min/hr")
@clif_example(None, dose=1, unit="kg/mcg/min")
def test_a_rate_is_converted_or_else_runs_at_an_unknown_dose(clif_stay, dose, unit):
    return charted(clif_stay, [(1, dose)], unit=unit).value("clif_vasoactive_infusions", "vaso_rate")


@clif_example(2.4, dose=2.4, unit="units/hour")
@clif_example(2.4, dose=2.4, unit="U/h")
@clif_example(2.4, dose=0.04, unit="Units/min")
@clif_example(2.4, dose=0.04, unit="unit/min")
@clif_example(2.4, dose=40, unit="milli-units/min")
@clif_example(2.4, dose=0.03, unit="units/kg/hr")
@clif_example(2.4, dose=0.5, unit="milliunits/kg/min")
@clif_example(1.7637, dose=0.01, unit="units/lb/hr")
@clif_example(None, dose=2.4, unit="units/min")
@clif_example(None, dose=0.04, unit="mcg/kg/min")
@clif_example(None, dose=2, unit="units")
def test_vasopressin_is_in_units_an_hour(clif_stay, dose, unit):
    return charted(clif_stay, [(1, dose)], "vasopressin", unit=unit).value("clif_vasoactive_agent", "vasopressin")


@clif_example(0.02, category="angiotensin", dose=20)
@clif_example(0.2, category="Angiotensin II", dose=200)
@clif_example(None, category="angiotensin", dose=201)
def test_angiotensin_comes_in_nanograms(clif_stay, category, dose):
    return charted(clif_stay, [(1, dose)], category, unit="ng/kg/min").value("clif_vasoactive_agent", "angiotensin_ii")


@clif_example(0.1, weights=[(0, 50), (4, 100), (6, 200)])
@clif_example(0.1, weights=[(0, 50), (5, 100)])
@clif_example(0.1, weights=[(-100, 100)])
@clif_example(0.1, weights=[(20, 100), (30, 50)])
@clif_example(0.1, weights=[(0, 100), (2, 0), (3, 20), (4, 301)])
@clif_example(0.1, weights=[(0, 90), (0, 110)])
@clif_example(None, weights=[(0, 0)])
@clif_example(None, weights=[])
def test_the_weight_is_the_latest_or_else_the_first(cohort, weights):
    stay = ClifStay(cohort, weight=None)
    for at, weight in weights:
        stay.vital("weight_kg", weight, at)
    return charted(stay, [(5, 10)], unit="mcg/min").value("clif_vasoactive_infusions", "vaso_rate")


@clif_example(True)
def test_a_dose_is_rounded_after_it_is_converted(cohort):
    stay = charted(ClifStay(cohort, weight=68.6), [(1, 6.86)], unit="mcg/min")
    return stay.value("clif_vasoactive_infusions", "vaso_rate = 0.1")


@clif_example([(1, 3, 0.1), (3, 44, 0.2)], rows=[(1, 0.1, "start"), (3, 0.2), (44, 0, "stop")])
@clif_example([(1, 3, 0.1)], rows=[(1, 0.1), (3, 0.1, "stop")])
@clif_example([(1, 3, 0.1)], rows=[(1, 0.1), (3, None, " Stop")])
@clif_example([(1, 3, 0.1)], rows=[(1, 0.1, None), (3, 0, None)])
@clif_example([(1, 3, 0.1)], rows=[(1, 0.1), (3, 0, "verify")])
@clif_example([(1, 3, 0.1)], rows=[(1, 0.1), (1, 0.1), (None, 0.5), (3, 0), (3, 0)])
@clif_example([], rows=[(1, 0.05, "stop")])
def test_a_rate_holds_until_the_next_row_and_a_stop_is_no_dose(clif_stay, rows):
    return charted(clif_stay, rows).values(*RATES)


@clif_example([(1, 2, 0.1), (2, 3, 0.1), (3, 4, 0.1)], rows=[(1, 0.1), (2, None, "verify"), (3, None, "going")])
@clif_example([(1, 2, 0.1), (2, 4, 0.2)], rows=[(1, 0.1), (2, 0.2, "verify")])
@clif_example([(1, 2, 0.1)], rows=[(1, 0.1), (2, 0, "stop"), (3, None, "verify")])
@clif_example([(1, 4, None)], rows=[(1, None, "going")])
@clif_example([(1, 2, 0.1), (2, 3, None), (3, 4, None)], rows=[(1, 0.1), (2, None, "dose_change"), (3, None, "verify")])
@clif_example([(1, 2, 0.1), (2, 4, None)], rows=[(1, 0.1), (2, None, "other")])
@clif_example([(1, 2, 0.1), (2, 4, None)], rows=[(1, 0.1), (2, None, "new_bag")])
def test_without_a_dose_only_a_check_continues_the_last_rate(clif_stay, rows):
    return charted(clif_stay, [*rows, (4, 0, "stop")]).values(*RATES)


@clif_example([(2, 4, 0.2)], at_once=[(0, "stop"), (0.2, "start")])
@clif_example([(2, 4, 0.2)], at_once=[(0.2, "start"), (0.3, "stop")])
@clif_example([(2, 4, 0.3)], at_once=[(0.3, "going"), (0.2, "dose_change")])
@clif_example([(2, 4, 0.2)], at_once=[(0.2, "going"), (30, "going"), (None, "start")])
@clif_example([(2, 4, None)], at_once=[(0, "stop"), (None, "start")])
@clif_example([], at_once=[(0, "stop"), (None, "verify")])
def test_at_one_time_the_highest_running_rate_wins(clif_stay, at_once):
    rows = [(1, 0.1), *((2, *row) for row in at_once), (4, 0, "stop")]
    return charted(clif_stay, rows).values(*RATES, where=f"starttime > timestamp '{clif_stay.time(1)}'")


@clif_example([(1, 5, 0.2)])
def test_rates_of_one_time_are_compared_after_conversion(clif_stay):
    charted(clif_stay, [(1, 8)], unit="mcg/min")
    return charted(clif_stay, [(1, 0.2)]).values(*RATES)


@clif_example([(1, 49, 0.1)], rows=[(1, 0.1), (70, 0, "stop")])
@clif_example([(1, 7, 0.1)], SHORT_CAPS, rows=[(1, 0.1), (70, 0, "stop")])
@clif_example([(1, 41, 0.1), (41, 70, 0.1)], rows=[(1, 0.1), (41, None, "verify"), (70, 0, "stop")])
@clif_example([(1, 20, 0.1), (20, 24, 0.2)], rows=[(1, 0.1), (20, 0.2)])
@clif_example([(1, 7, 0.1), (20, 22, 0.2)], SHORT_CAPS, rows=[(1, 0.1), (20, 0.2)])
@clif_example([(1, 2, 0.1), (20, 24, 0.2)], rows=[(1, 0.1), (2, 0, "stop"), (20, 0.2, "start")])
def test_a_rate_lapses_and_so_does_an_order_that_is_never_stopped(cohort, rows):
    return charted(ClifStay(cohort, length=100), rows).values(*RATES)


@clif_example([(46, 49, 0.1)], discharge=49)
@clif_example([(46, 48, 0.1)], discharge=40)
@clif_example([(46, 55, 0.1)], discharge=None)
def test_nothing_runs_after_discharge(clif_stay, discharge):
    clif_stay.amend("clif_hospitalization", discharge_dttm=clif_stay.time(discharge))
    return charted(clif_stay, [(46, 0.1), (55, 0, "stop")]).values(*RATES)


@clif_example([], route="inhaled")
@clif_example([(2, 6, 0.5)], route="IV")
@clif_example([(2, 6, 0.5)], route=None)
def test_an_inhaled_drug_is_left_out(clif_stay, route):
    return charted(clif_stay, [(2, 0.5)], "epinephrine", med_route_category=route).values(*RATES)


@clif_example([(1, 9, 0.1)])
def test_the_stop_of_an_inhaled_drug_ends_no_infusion(clif_stay):
    charted(clif_stay, [(3, 0, "stop")], "epinephrine", med_route_category="inhaled")
    return charted(clif_stay, [(1, 0.1), (9, 0, "stop")], "epinephrine").values(*RATES)


@clif_example([(1, 2, 0.06, 0), (2, 3, 0.13, 0), (3, 5, 0.07, 0)], ids=("01", "1", "01", "1"))
@clif_example(
    [(1, 2, 0.06, 0), (2, 3, 0.06, 0), (2, 3, 0.07, 0), (3, 5, 0.07, 0)],
    {"overlapping_infusions": "separate"},
    ids=("a", "b", "a", "b"),
)
@clif_example([(1, 2, 0.06, 0), (2, 3, 0.07, 0)], ids=(None, None, None, None))
@clif_example([(1, 2, 0.06, 0), (2, 3, 0.07, 0)], ids=("a", None, " ", "a"))
def test_orders_run_side_by_side_but_rows_without_an_id_do_not(clif_stay, ids):
    rows = [(1, 0.06, "start"), (2, 0.07, "start"), (3, 0, "stop"), (5, 0, "stop")]
    return charted(clif_stay, [(*row, order) for row, order in zip(rows, ids, strict=True)]).values(*TOTAL)


@clif_example([("dopamine", None, 0), ("norepinephrine", 0.06, None), ("norepinephrine", 0.13, None)])
def test_sofa_sees_the_sum_of_orders_and_a_drug_at_an_unknown_dose(clif_stay):
    charted(clif_stay, [(1, 5)], "dopamine", unit="ml/hr")
    charted(clif_stay, [(1, 0.07, "start", "a"), (1, 0.06, "start", "b"), (2, 0, "stop", "a")])
    return clif_stay.values("clif_sofa_infusions", "drug, vaso_rate, dose_above")


@clif_example([(1, 2, 0.1, 0), (2, 3, 0.2, 0), (3, 5, None, 1), (5, 6, None, 1), (6, 7, None, 1)])
def test_the_equivalent_dose_is_unknown_while_a_part_is(clif_stay):
    charted(clif_stay, [(1, 0.1)])
    charted(clif_stay, [(2, 0.04)], "vasopressin", unit="units/min")
    charted(clif_stay, [(3, 10)], "phenylephrine", unit="mL/hr")
    charted(clif_stay, [(20, 10)], "dobutamine", unit="mL/hr")
    return clif_stay.values(*TOTAL)


@clif_example([(-24, -20, 0.1)], start=-30, stop=-20)
@clif_example([], start=-30, stop=-24)
@clif_example([(8, 12, 0.1)], start=8, stop=12)
@clif_example([], start=12, stop=14)
@clif_example([(8, 26, 0.1), (26, 55, 0.1)], start=8, stop=55)
def test_an_infusion_belongs_to_the_stay_that_it_runs_in_or_just_before(cohort, start, stop):
    stay = ClifStay(cohort, length=60)
    stay.amend("clif_adt", out_dttm=stay.time(10))
    stay.location("icu", 50, 60)
    return charted(stay, [(start, 0.1), (stop, 0, "stop")]).values(*RATES)


@clif_example([(1, 21, 21, 0.1)], rows=[(1, 0.1), (21, 0, "stop")])
@clif_example([(1, 49, 49, 0.1)], rows=[(1, 0.1)])
@clif_example([(1, 7, 7, 0.1)], SHORT_CAPS, rows=[(1, 0.1)])
@clif_example([(1, 10, 49, 0.1), (10, 58, 58, 0.2)], rows=[(1, 0.1, "start", "b"), (10, 0.2, "start", "a")])
@clif_example([(1, 5, 49, 0.1), (2, 50, 50, 0.2)], rows=[(1, 0.1, "start", "a"), (2, 0.2, "start", "b")])
def test_an_hour_does_not_know_that_a_row_is_the_last(cohort, rows):
    stay = charted(ClifStay(cohort, length=100), rows)
    return stay.values("clif_study_infusions", "hour, held_until, doubted_until, vaso_rate")


@clif_example([(1, 9, 0.1)], weighed=1, unit="mcg/min", dose=8)
@clif_example([(1, 3.5, None), (4, 9, 0.1)], weighed=3.5, unit="mcg/min", dose=8)
@clif_example([(1, 9, None)], weighed=12, unit="mcg/min", dose=8)
@clif_example([(1, 9, 0.1)], weighed=12, unit="mcg/kg/min", dose=0.1)
def test_an_hour_does_not_know_a_later_weight(cohort, weighed, unit, dose):
    stay = charted(ClifStay(cohort, weight=None), [(1, dose), (9, 0, "stop")], unit=unit)
    stay.vital("weight_kg", 80, weighed)
    return stay.values("clif_study_infusions", "hour, held_until, vaso_rate")


def test_what_cannot_be_read_is_counted():
    """In a site of its own, since the counts are of a whole site."""
    cohort = Cohort()
    stay = charted(ClifStay(cohort), [(1, 0.5), (2, 50), (3, 60), (4, None), (5, 0.5, "New Bag"), (None, 0.5)])
    charted(stay, [(6, 4)], unit="mL/hr")
    charted(stay, [(7, 1)], med_route_category="inhaled")

    counts = (
        SourceRebuilder(cohort.rows)
        .under("corrected")
        .query("""
        select label, reason, rejected_rows from {{ ref('clif_rejected_measurements') }}
        where source_table = 'medication_admin_continuous' order by all
    """)
    )

    assert counts == [
        ("mar_action_category: (rare values)", "unknown category", 1),
        ("norepinephrine", "implausible", 2),
        ("norepinephrine", "no dose", 1),
        ("norepinephrine", "no time", 1),
        ("norepinephrine", "not systemic", 1),
        ("norepinephrine", "unknown unit or weight", 1),
    ]
