"""CLIF's doses and infusions in the study tables."""

from support.cases import clif_example
from support.clif_patients import ClifStay
from support.patients import NO_ROW

GIVEN = ("study_drugs", "evidence, start_hour, end_hour, dose")


@clif_example(50, drug="hydrocortisone", dose=50, unit="MG")
@clif_example(1000, drug="Methylprednisolone", dose=1, unit="gram")
@clif_example(25, drug="fentanyl", dose=25, unit="µg")
@clif_example(25, drug="fentanyl", dose=0.025, unit="mg")
@clif_example(5000, drug="heparin", dose=5000, unit="Units")
@clif_example(12.5, drug="albumin", dose=12.5, unit="g")
@clif_example(None, drug="heparin", dose=1, unit="dose")
@clif_example(None, drug="heparin", dose=5, unit="mg")
@clif_example(None, drug="propofol", dose=1, unit="mg/kg")
@clif_example(None, drug="propofol", dose=1, unit="mg/hr")
@clif_example(None, drug="propofol", dose=None, unit="mg")
@clif_example(NO_ROW, drug="propofol", dose=0, unit="mg")
@clif_example(NO_ROW, drug="norepinephrine", dose=8, unit="mcg")
def test_a_single_dose_is_in_the_drug_s_unit(clif_stay, drug, dose, unit):
    clif_stay.dose(drug, dose, 2, unit)
    return clif_stay.value("study_drugs", "dose")


@clif_example([("administration", 2, 2, 4)], action="bolus")
@clif_example([("administration", 2, 2, 4)], action="other")
@clif_example([("administration", 2, 2, 4)], action=None)
@clif_example([], action="Not Given")
def test_a_dose_counts_unless_it_was_not_given(clif_stay, action):
    clif_stay.dose("morphine", 4, 2, action=action)
    return clif_stay.values(*GIVEN)


@clif_example(1, orders=("a", "a"))
@clif_example(2, orders=("a", "b"))
def test_a_row_that_repeats_is_one_dose(clif_stay, orders):
    for order in orders:
        clif_stay.dose("morphine", 4, 2, med_order_id=order)
    return clif_stay.value("study_drugs", "count(*)")


@clif_example(("iv", 12), route="IV")
@clif_example(("sc", 12), route="Sub-Q")
@clif_example(("enteral", 4), route="buccal_sublingual")
@clif_example((None, None), route=None)
@clif_example(NO_ROW, route="inhaled")
def test_the_route_gives_the_equivalent(clif_stay, route):
    clif_stay.dose("morphine", 4, 2, med_route_category=route)
    return clif_stay.value("study_drugs", "route, equivalent_dose")


@clif_example(192, drug="propofol", dose=20, unit="mcg/kg/min")
@clif_example(80, drug="dexmedetomidine", dose=0.5, unit="mcg/kg/hr")
@clif_example(100, drug="fentanyl", dose=50, unit="mcg/hour")
@clif_example(240, drug="labetalol", dose=2, unit="mg/min")
@clif_example(1920, drug="heparin", dose=12, unit="units/kg/hr")
@clif_example(10, drug="albumin_infusion", dose=100, unit="mL/hour", name="Albumin 5%")
@clif_example(None, drug="albumin_infusion", dose=100, unit="mL/hour", name="Albumin")
@clif_example(10, drug="albumin_5", dose=100, unit="mL/hour")
@clif_example(50, drug="albumin_25", dose=100, unit="mL/hour")
@clif_example(None, drug="propofol", dose=10, unit="mL/hour")
@clif_example(None, drug="propofol", dose=10, unit="mg")
@clif_example(None, drug="propofol", dose=20, unit="mcg/kg/min", weight=None)
def test_an_infusion_s_dose_is_that_of_its_interval(cohort, drug, dose, unit, name=None, weight=80):
    stay = ClifStay(cohort, weight=weight)
    stay.infusion(drug, dose, 1, unit, med_name=name)
    stay.infusion(drug, 0, 3, unit, "stop")
    return stay.value("study_drugs", "dose")


@clif_example([("infusion", 1, 3, 4), ("infusion", 3, 7, 8)])
def test_a_sedative_is_held_as_a_vasopressor_is(clif_stay):
    for dose, at, action in [(2, 1, "start"), (1, 1, "going"), (None, 3, "verify"), (5, 60, "start")]:
        clif_stay.infusion("midazolam", dose, at, "mg/hr", action, med_order_id="late" if at == 60 else "first")
    return clif_stay.values(*GIVEN)


@clif_example([-28, 12])
def test_a_dose_on_the_ward_goes_to_each_stay_of_the_hospitalization(clif_stay):
    clif_stay.amend("clif_adt", out_dttm=clif_stay.time(10))
    clif_stay.location("icu", 40, 48)
    clif_stay.dose("furosemide", 40, 12)
    return clif_stay.values("study_drugs", "start_hour")


@clif_example((1, 0.1), drug="norepinephrine", unit="mcg/kg/min")
@clif_example((1, None), drug="norepinephrine", unit="mL/hr")
@clif_example((0, 0), drug="tpn", unit="mL/hr")
@clif_example((None, None), drug=None, unit=None)
def test_an_hour_without_a_vasopressor_needs_a_table_of_infusions(clif_stay, drug, unit):
    if drug:
        clif_stay.infusion(drug, 0.1, 1, unit)
    return clif_stay.value("study_hourly", "vasopressor, norepinephrine_equivalent_dose", "hour = 2")


@clif_example((1, 4, 0, 0.1), drug="norepinephrine", unit="mcg/kg/min")
@clif_example((1, 4, 1, None), drug="norepinephrine", unit="mL/hr")
@clif_example((0, 0, 0, None), drug="tpn", unit="mL/hr")
@clif_example((None, None, None, None), drug=None, unit=None)
def test_a_stay_without_a_vasopressor_needs_a_table_of_infusions(clif_stay, drug, unit):
    if drug:
        clif_stay.infusion(drug, 0.1, 1, unit)
    return clif_stay.value("study_stays", "vasopressor, vasopressor_hours, dose_unknown, peak_dose")


@clif_example(1, has_table=True)
@clif_example(0, has_table=False)
def test_doses_are_charted_if_any_stay_of_the_hospital_has_one(clif_stay, cohort, has_table):
    if has_table:
        ClifStay(cohort, hospital=clif_stay.hospital).dose("cefazolin", 1, 1, "g")
    return clif_stay.value("study_stays", "doses_charted")
