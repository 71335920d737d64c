"""Infection is suspected at hour 2 (10:00), and SOFA reaches 2 at hour 3."""

from support.cases import example
from support.patients import PLATELETS

NOON_TO_EIGHT = [("norepinephrine", 4, 12)]
SHORT = ("phenylephrine", 4, "12:40")


@example((1, 4, 1), lactates={1: 3.1}, drugs=NOON_TO_EIGHT)
@example((1, 7, 1), lactates={5: 2.0, 7: 2.1}, drugs=NOON_TO_EIGHT)
@example((1, 3, 1), lactates={1: 4}, drugs=[("phenylephrine", 1.5, 10)])
@example((1, 2, 1), lactates={1: 4}, drugs=[("norepinephrine", 1.5, 10)])  # It raises SOFA itself, an hour sooner.
@example((0, None, 1), lactates={4: 4}, drugs=[SHORT])
@example((1, 4, 1), lactates={4: 4}, drugs=[SHORT, ("norepinephrine", "12:50", "13:30")])
@example((0, None, 0), lactates={}, drugs=[("norepinephrine", 3, 24)])
@example((1, 4, 1), lactates={4: 4}, drugs=[SHORT, ("angiotensin", "12:55", "13:00")])
@example((0, None, 1), lactates={4: 4}, drugs=[SHORT, ("angiotensin", "12:56", "13:00")])
@example((0, None, 1), lactates={4: 4}, drugs=[("dobutamine", 4, 12)])
@example((1, 4, 1), lactates={-2: 4}, drugs=NOON_TO_EIGHT)
@example((0, None, 1), lactates={"05:59": 4, "20:01": 4, 5: 2.00004}, drugs=NOON_TO_EIGHT)
@example((1, 12, 1), lactates={12: 50}, drugs=NOON_TO_EIGHT)
@example((0, None, 0), lactates={5: 51}, drugs=NOON_TO_EIGHT)
@example((1, 50, 1), lactates={50: 4}, drugs=[("dopamine", 45, 55)])
@example((0, None, 0), lactates={51: 4}, drugs=[("dopamine", 45, 55)])
@example((1, 51, 1), {"shock_hours_after": 72}, lactates={51: 4}, drugs=[("dopamine", 45, 55)])
@example((1, 51, 1), {"shock_hours_after": "unlimited"}, lactates={51: 4}, drugs=[("dopamine", 45, 55)])
@example((0, None, 0), {"shock_hours_before": 0}, lactates={1: 4}, drugs=[("norepinephrine", 1.5, 10)])
@example((0, None, 1), {"shock_lactate_threshold": 4}, lactates={5: 4}, drugs=NOON_TO_EIGHT)
@example((0, None, 1), {"shock_lactate_lookback_hours": 2}, lactates={1: 4}, drugs=NOON_TO_EIGHT)
@example((1, 4, 1), {"infusion_min_minutes": 40}, lactates={4: 4}, drugs=[SHORT])
@example((1, 4, 1), {"infusion_gap_minutes": 20}, lactates={4: 4}, drugs=[SHORT, ("dopamine", 5, 5.1)])
def test_a_sustained_vasopressor_pairs_with_a_high_lactate(stay, lactates, drugs):
    stay.culture(2)
    stay.prescription("Vancomycin", 2.5)
    stay.lab(PLATELETS, 40, 2.5)
    for at, lactate in lactates.items():
        stay.lab(52442, lactate, at, hadm_id=None)
    for drug, start, end in drugs:
        stay.infusion(drug, 0.05, start, end)
    return stay.value("septic_shock", "septic_shock, shock_time, lactate_measured")


@example((1, 3, 4), draws=[(1, 3), (1, 2.5), (3, 9)])
@example((5, 9, 4), draws=[(5, 9), (6, 12)])
def test_the_earliest_pair_has_the_largest_lactate_of_its_time(stay, draws):
    stay.culture(2)
    stay.prescription("Vancomycin", 2.5)
    stay.infusion("norepinephrine", 0.05, 4, 12)
    for at, lactate in draws:
        stay.lab(53154, lactate, at)
    return stay.value("septic_shock", "lactate_time, lactate, vasopressor_time")


def septic_eicu_stay(cohort, hospital):
    """Suspected at minute 0, and with a SOFA of 2 at minute 60."""
    stay = cohort.eicu_stay()
    stay.amend("patient", hospitalid=hospital)
    stay.culture(0)
    stay.prescription("Vancomycin", 0.5)
    stay.lab("platelets x 1000", 40, 0.5)
    return stay


@example((1, 60, 120, 1, "culture"), lactate=2.1, stops=None)
@example((0, 60, None, 1, "culture"), lactate=2.0, stops=None)
@example((0, 60, None, 1, "culture"), lactate=2.1, stops=179)
@example((1, 60, 120, 1, "culture"), lactate=2.1, stops=180)
def test_on_eicu_one_reading_at_an_unknown_dose_is_a_run(cohort, lactate, stops):
    stay = septic_eicu_stay(cohort, hospital=1)
    stay.lab("lactate", lactate, 100 / 60)
    stay.infusion("Norepinephrine (ml/hr)", 10, 2)
    if stops:
        stay.infusion("Norepinephrine (ml/hr)", 0, stops / 60)
    return stay.value("eicu_septic_shock", "septic_shock, sepsis_offset, shock_offset, lactate_measured, evidence")


@example((None, 1))
def test_a_hospital_without_infusions_has_no_known_shock(cohort):
    stay = septic_eicu_stay(cohort, hospital=2)
    stay.lab("lactate", 6, 1)
    stay.treatment("cardiovascular|shock|vasopressors|norepinephrine > 0.1 micrograms/kg/min", 1)
    return stay.value("eicu_septic_shock", "septic_shock, lactate_measured")


@example(1, lactate=4, vasopressor="infused")
@example(0, lactate=1, vasopressor="infused")
@example(None, lactate=None, vasopressor="infused")
@example(None, lactate=4, vasopressor="listed")
@example(0, lactate=None, vasopressor=None)
def test_a_study_rules_shock_out_only_by_a_lactate_and_a_charted_infusion(cohort, lactate, vasopressor):
    stay = septic_eicu_stay(cohort, hospital=1)
    stay.lab("lactate", lactate, 1)
    if vasopressor == "infused":
        stay.infusion("Norepinephrine (ml/hr)", 10, 2)
    elif vasopressor:
        stay.treatment("cardiovascular|shock|vasopressors", 2)
    return stay.value("study_stays", "septic_shock")
