"""Doses near a score's limits, doses that cannot be believed, and drugs that are easily missed."""

from support.cases import case
from support.patients import CREATININE, MEAN_PRESSURE

DOSE = "norepinephrine_equivalent_dose"
EICU_DOSE = f"eicu_{DOSE}"
CIRCULATION = {
    "sofa": "max(cardiovascular_24hours)",
    "first_day_sofa": "cardiovascular",
    "sofa2": "max(cardiovascular)",
}
NOTE = "cardiovascular|shock|vasopressors|norepinephrine > 0.1 micrograms/kg/min"


@case(model="sofa", drug="norepinephrine", rate=0.104, both=4)
@case(model="first_day_sofa", drug="norepinephrine", rate=0.104, both=4)
@case(model="sofa", drug="norepinephrine", rate=0.101, mimic_code=4, corrected=3)
@case(model="sofa", drug="norepinephrine", rate=0.1011, both=4)
@case(model="first_day_sofa", drug="epinephrine", rate=0.101, mimic_code=4, corrected=3)
@case(model="first_day_sofa", drug="epinephrine", rate=0.1011, both=4)
@case(model="sofa", drug="dopamine", rate=5.05, mimic_code=3, corrected=2)
@case(model="sofa", drug="dopamine", rate=5.051, both=3)
@case(model="sofa", drug="dopamine", rate=15.15, mimic_code=4, corrected=3)
@case(model="sofa", drug="dopamine", rate=15.151, both=4)
@case(model="sofa2", drug="norepinephrine", rate=0.202, both=2)
@case(model="sofa2", drug="norepinephrine", rate=0.2021, both=3)
@case(model="sofa2", drug="epinephrine", rate=0.404, both=3)
@case(model="sofa2", drug="epinephrine", rate=0.4041, both=4)
@case(model="sofa2", drug="dopamine", rate=20.2, both=2)
@case(model="sofa2", drug="dopamine", rate=20.21, both=3)
@case(model="sofa2", drug="dopamine", rate=40.4, both=3)
@case(model="sofa2", drug="dopamine", rate=40.41, both=4)
def test_only_a_rate_within_one_percent_counts_as_set_to_a_limit(stay, model, drug, rate):
    stay.infusion(drug, rate, 1, 3)
    return stay.value(model, CIRCULATION[model])


@case(model="sofa", rate=0.104, both=4)
@case(model="first_day_sofa", rate=0.104, both=4)
@case(model="first_day_sofa", rate=0.101, mimic_code=4, corrected=3)
def test_a_rate_near_a_limit_on_eicu(eicu_stay, model, rate):
    eicu_stay.infusion("Norepinephrine (mcg/kg/min)", rate, at=1)
    return eicu_stay.value(f"eicu_{model}", CIRCULATION[model])


@case(drug="norepinephrine", rate=359, mimic_code=[(1, 3, False)], corrected=[(1, 3, True)])
@case(drug="vasopressin", rate=359, mimic_code=[(1, 3, False)], corrected=[(1, 3, True)])
@case(drug="dobutamine", rate=1e-10, mimic_code=[(1, 3, False)], corrected=[(1, 3, True)])
@case(drug="dobutamine", rate=1e-6, both=[(1, 3, False)])
@case(drug="milrinone", rate=98989898989898, both=[(1, 3, True)])
def test_a_drug_at_a_rejected_rate_keeps_its_row(stay, drug, rate):
    stay.infusion(drug, rate, 1, 3)
    return stay.values(drug, "starttime, endtime, vaso_rate is null")


@case(mimic_code=[(1, 3, 359)], corrected=[(1, 3, None)])
def test_a_drug_at_a_rejected_rate_keeps_its_segment(stay):
    stay.infusion("norepinephrine", 359, 1, 3)
    return stay.values("vasoactive_agent", "starttime, endtime, norepinephrine")


@case(mimic_code=[0], corrected=[])
def test_a_rate_of_zero_is_a_stop_in_any_unit(stay):
    stay.infusion("norepinephrine", 0, 1, 3, "mL/hour")
    return stay.values("norepinephrine", "vaso_rate")


@case(drug="dobutamine", rate=359, both=[0.1])
@case(drug="epinephrine", rate=None, both=[0.1])
def test_neither_an_inotrope_nor_a_bolus_makes_the_total_unknown(stay, drug, rate):
    stay.infusion("norepinephrine", 0.1, "09:00", "09:01")
    stay.infusion(drug, rate, "09:00", "09:01")
    return stay.values(DOSE, DOSE)


@case(model="sofa", drugs=["dopamine"], mimic_code=3, corrected=2)
@case(model="first_day_sofa", drugs=["epinephrine"], mimic_code=4, corrected=3)
@case(model="first_day_sofa", drugs=["phenylephrine"], both=0)
@case(model="sofa2", drugs=["norepinephrine"], both=2)
@case(model="sofa2", drugs=["dopamine"], both=2)
@case(model="sofa2", drugs=["norepinephrine", "vasopressin"], both=3)
def test_a_drug_in_an_unknown_unit_earns_its_lowest_points(stay, model, drugs):
    stay.chart(MEAN_PRESSURE, 80, at=2)
    for drug in drugs:
        stay.infusion(drug, 10, 1, 3, "mL/hour")
    return stay.value(model, CIRCULATION[model])


@case(both=[(1, 3, True)])
def test_a_rejected_rate_does_not_break_a_run(stay):
    stay.infusion("norepinephrine", 0.1, 1, 1.5)
    stay.infusion("norepinephrine", 359, 1.5, 2.5)
    stay.infusion("norepinephrine", 0.1, 2.5, 3)
    return stay.values("infusion_runs", "distinct run_start, run_end, is_sustained", "run_of = 'vasopressors'")


@case(rate="0.0000000001", both=[(None, 1)])
@case(rate="98989898989898", both=[(None, 1)])
@case(rate="0.001", both=[(0.001, 0)])
def test_an_absurd_rate_is_an_unknown_dose_on_eicu(eicu_stay, rate):
    eicu_stay.infusion("Norepinephrine (mcg/kg/min)", rate, at=1)
    return eicu_stay.values(EICU_DOSE, f"{DOSE}, dose_unknown")


@case(name="Angiotensin II (ng/kg/min)", rate=20, both=[0.2])
@case(name="GIAPREZA (nanograms/kg/min)", rate=20, both=[0.2])
@case(name="angiotensin II (Giapreza) 2.5 mg (mcg/kg/min)", rate=0.02, both=[0.2])
@case(name="Giapreza (ng/min)", rate=1600, both=[0.2])
@case(name="Giapreza (ml/hr)", rate=20, both=[None])
@case(name="Giapreza (ng/kg/min)", rate=210, both=[None])
@case(name="Angiomax (mg/kg/hr)", rate=0.2, both=[])
def test_angiotensin_counts_on_eicu(eicu_stay, name, rate):
    eicu_stay.infusion(name, rate, at=1)
    return eicu_stay.values(EICU_DOSE, DOSE)


@case(both=[])
def test_angiotensin_adds_no_row_to_the_pivoted_infusions(eicu_stay):
    eicu_stay.infusion("Angiotensin II (ng/kg/min)", 20, at=1)
    return eicu_stay.values("eicu_pivoted_infusion", "chartoffset")


@case(name="Phenylephrine (mcg/min)", noted=2, both=4)
@case(name="Norepinephrine (ml/hr)", noted=2, both=4)
@case(name="Norepinephrine (ml/hr)", noted=5, both=3)
@case(name="Norepinephrine (mcg/min)", noted=2, both=3)
def test_a_note_counts_where_no_dose_of_its_drug_is_charted(eicu_stay, name, noted):
    eicu_stay.infusion(name, 4, at=1)
    eicu_stay.treatment(NOTE, at=noted)
    return eicu_stay.value("eicu_first_day_sofa", "cardiovascular")


@case(rate=8, mimic_code=[], corrected=[8])
@case(rate=None, both=[])
def test_an_infusion_of_rocuronium_is_a_neuromuscular_block(stay, rate):
    stay.infusion(229233, rate, 1, 3)
    return stay.values("neuroblock", "drug_rate")


@case(length=9.8, mimic_code=4, corrected=3)
@case(length=6, mimic_code=4, corrected=0)
@case(length=5.9, mimic_code=4, corrected=0)
@case(length=24, both=4)
def test_part_of_a_days_urine_is_not_scored_as_a_days(cohort, length):
    stay = cohort.stay(length=length)
    stay.urine(175, 5)
    stay.lab(CREATININE, 0.5, 1)
    return stay.value("first_day_sofa", "renal")


@case(length=9.8, both=3)
@case(length=6, both=0)
@case(length=5.9, both=None)
def test_part_of_a_days_urine_on_eicu(cohort, length):
    stay = cohort.eicu_stay(length=length)
    stay.urine(175, 5)
    return stay.value("eicu_first_day_sofa", "renal")
