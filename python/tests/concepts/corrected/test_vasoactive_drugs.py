"""Vasoactive drugs: their doses, and SOFA's cardiovascular points."""

from support.cases import case
from support.patients import MEAN_PRESSURE

DOSE = "norepinephrine_equivalent_dose"
CIRCULATION = {"sofa": "max(cardiovascular_24hours)", "first_day_sofa": "cardiovascular"}
EICU_CIRCULATION = ("eicu_sofa", "max(cardiovascular_24hours)")


@case(itemid=229630, mimic_code=[], corrected=[0.1])
@case(itemid=229632, mimic_code=[], corrected=[0.1])
@case(itemid=221749, both=[0.1])
def test_phenylephrine_counts_under_every_item_id(stay, itemid):
    stay.infusion(itemid, 1.0, 1, 3)
    return stay.values(DOSE, DOSE)


@case(both=[])
def test_a_push_is_no_infusion(stay):
    stay.infusion(229617, None, "10:00", "10:01")
    return stay.values(DOSE, DOSE)


@case(itemid=229709, rate=0.02, unit="mcg/kg/min", mimic_code=[], corrected=[0.2])
@case(itemid=229764, rate=20, unit="ng/kg/min", mimic_code=[], corrected=[0.2])
def test_angiotensin_counts(stay, itemid, rate, unit):
    stay.infusion(itemid, rate, 1, 3, unit)
    return stay.values(DOSE, DOSE)


@case(drug="norepinephrine", rate=8, unit="mcg/min", mimic_code=8, corrected=0.1)
@case(drug="dopamine", rate=0.005, unit="mg/kg/min", mimic_code=0.005, corrected=5)
@case(drug="epinephrine", rate=50, unit="ng/kg/min", mimic_code=50, corrected=0.05)
@case(drug="epinephrine", rate=2, unit="mL/hour", mimic_code=2, corrected=None)
@case(drug="phenylephrine", rate=80, unit="mcg/min", both=1)
@case(drug="vasopressin", rate=0.04, unit="units/min", both=2.4)
def test_a_rate_is_read_in_its_own_unit(stay, drug, rate, unit):
    stay.infusion(drug, rate, 1, 3, unit)
    return stay.value(drug, "max(vaso_rate)")


@case(
    mimic_code=[(0, 0.1), (1, 0.1), (1, 0.2), (2, 0.2)],
    corrected=[(0, 0.1), (1, 0.3), (2, 0.2)],
)
def test_overlapping_orders_add_up(stay):
    stay.infusion("norepinephrine", 0.1, "08:00", "10:00")
    stay.infusion("norepinephrine", 0.2, "09:00", "11:00")
    return stay.values(DOSE, f"starttime, {DOSE}")


@case(mimic_code=[(1, 2), (1, 3), (1.4, 2), (1.4, 3)], corrected=[(2.4, 5)])
def test_overlapping_orders_of_two_drugs_give_one_row(stay):
    for drug, rate in (("vasopressin", 1), ("vasopressin", 1.4), ("dobutamine", 2), ("dobutamine", 3)):
        stay.infusion(drug, rate, 1, 3)
    return stay.values("vasoactive_agent", "vasopressin, dobutamine")


@case(model="sofa", mimic_code=3, corrected=4)
@case(model="first_day_sofa", mimic_code=3, corrected=4)
def test_sofa_scores_the_sum_of_overlapping_orders(stay, model):
    stay.infusion("norepinephrine", 0.08, 1, 4)
    stay.infusion("norepinephrine", 0.08, 2, 5)
    return stay.value(model, CIRCULATION[model])


@case(model="sofa", both=3)
@case(model="first_day_sofa", both=3)
def test_orders_that_follow_each_other_within_an_hour_do_not_add_up(stay, model):
    stay.infusion("norepinephrine", 0.08, "09:00", "10:30")
    stay.infusion("norepinephrine", 0.08, "10:30", "12:00")
    return stay.value(model, CIRCULATION[model])


@case(drug="norepinephrine", model="sofa", mimic_code=3, corrected=0)
@case(drug="norepinephrine", model="first_day_sofa", mimic_code=3, corrected=0)
@case(drug="epinephrine", model="sofa", mimic_code=3, corrected=0)
@case(drug="epinephrine", model="first_day_sofa", mimic_code=3, corrected=0)
@case(drug="dobutamine", model="sofa", both=0)
def test_a_rate_of_zero_is_no_drug(stay, drug, model):
    stay.infusion(drug, 0, 1, 3)
    stay.chart(MEAN_PRESSURE, 80, at=2)
    return stay.value(model, CIRCULATION[model])


@case(name="Norepinephrine (mcg/min)", rate=0, column="norepinephrine", mimic_code=1, corrected=0)
@case(name="Dopamine (mcg/kg/min)", rate="0.00", column="dopamine", mimic_code=1, corrected=0)
@case(name="Heparin (units/hr)", rate=0, column="heparin", mimic_code=1, corrected=0)
@case(name="Norepinephrine (mcg/min)", rate=0.5, column="norepinephrine", both=1)
@case(name="Norepinephrine (mcg/min)", rate=None, column="norepinephrine", both=1)
def test_a_stopped_infusion_sets_no_flag_on_eicu(eicu_stay, name, rate, column):
    eicu_stay.infusion(name, rate, at=1)
    return eicu_stay.value("eicu_pivoted_infusion", "count(*)", where=f"{column} = 1")


@case(drug="norepinephrine", rate=0.2, start="10:05", end="10:55", mimic_code=0, corrected=4)
@case(drug="norepinephrine", rate=0.2, start="10:35", end="11:25", both=4)
@case(drug="epinephrine", rate=0.05, start="10:05", end="10:06", mimic_code=0, corrected=3)
@case(drug="dopamine", rate=10, start="10:00", end="10:30", mimic_code=0, corrected=3)
@case(drug="dobutamine", rate=5, start="10:05", end="10:55", mimic_code=0, corrected=2)
def test_an_infusion_counts_between_hour_marks(stay, drug, rate, start, end):
    stay.infusion(drug, rate, start, end)
    return stay.value("sofa", CIRCULATION["sofa"])


@case(start="10:35", end="11:25", mimic_code=[3], corrected=[3, 4])
@case(start="10:00", end="11:00", both=[3])
def test_an_infusion_counts_in_each_hour_in_which_it_ran(stay, start, end):
    stay.infusion("norepinephrine", 0.2, start, end)
    return stay.values("sofa", "hr", where="cardiovascular = 4")


@case(mimic_code=0, corrected=4)
def test_an_infusion_counts_between_hour_marks_on_eicu(eicu_stay):
    eicu_stay.infusion("Norepinephrine (mcg/kg/min)", 0.2, at="10:05")
    eicu_stay.infusion("Norepinephrine (mcg/kg/min)", 0, at="10:55")
    return eicu_stay.value(*EICU_CIRCULATION)


@case(drug="norepinephrine", rate=0.10003, model="sofa", mimic_code=4, corrected=3)
@case(drug="norepinephrine", rate=0.10003, model="first_day_sofa", mimic_code=4, corrected=3)
@case(drug="epinephrine", rate=0.100000001, model="sofa", mimic_code=4, corrected=3)
@case(drug="dopamine", rate=5.0003, model="sofa", mimic_code=3, corrected=2)
@case(drug="dopamine", rate=15.0003, model="first_day_sofa", mimic_code=4, corrected=3)
@case(drug="norepinephrine", rate=0.11, model="sofa", both=4)
@case(drug="norepinephrine", rate=0.0004, model="sofa", both=3)
def test_a_rate_set_to_a_threshold_does_not_pass_it(stay, drug, rate, model):
    stay.infusion(drug, rate, 1, 3)
    return stay.value(model, CIRCULATION[model])


@case(mimic_code=4, corrected=3)
def test_a_rate_set_to_a_threshold_does_not_pass_it_on_eicu(eicu_stay):
    eicu_stay.infusion("Norepinephrine (mcg/kg/min)", 0.10003, at=1)
    return eicu_stay.value(*EICU_CIRCULATION)


@case(start=-10, end=5, mimic_code=0, corrected=4)
@case(start=-10, end=-8, both=0)
@case(start=25, end=30, both=0)
@case(start="10:05", end="10:06", both=4)
def test_first_day_sofa_counts_every_infusion_that_ran_on_the_first_day(stay, start, end):
    stay.infusion("norepinephrine", 0.2, start, end)
    stay.chart(MEAN_PRESSURE, 80, at=2)
    return stay.value("first_day_sofa", "cardiovascular")


@case(mimic_code=[0], corrected=[])
def test_a_rate_of_zero_has_no_equivalent_dose(stay):
    stay.infusion("norepinephrine", 0, 1, 3)
    return stay.values(DOSE, DOSE)


@case(mimic_code=[0, 2], corrected=[2])
def test_a_rate_of_zero_is_no_neuromuscular_block(stay):
    stay.infusion(221555, 2, 1, 3)
    stay.infusion(221555, 0, 3, 5)
    return stay.values("neuroblock", "drug_rate")
