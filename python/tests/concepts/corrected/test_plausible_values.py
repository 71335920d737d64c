"""A value at its limit is kept, and one beyond it is rejected, never clipped."""

from support.cases import case
from support.patients import CREATININE, DAILY_WEIGHT, MEAN_PRESSURE, NO_ROW

DOSE = "norepinephrine_equivalent_dose"


@case(drug="norepinephrine", rate=359, mimic_code=[359], corrected=[None])
@case(drug="norepinephrine", rate=5, both=[5])
def test_an_impossible_dose_has_no_equivalent(stay, drug, rate):
    stay.infusion(drug, rate, 1, 3)
    return stay.values(DOSE, DOSE)


@case(drug="norepinephrine", limit=5, mimic_code=[5, 5.1], corrected=[5])
@case(drug="epinephrine", limit=5, mimic_code=[5, 5.1], corrected=[5])
@case(drug="milrinone", limit=5, mimic_code=[5, 5.1], corrected=[5])
@case(drug="phenylephrine", limit=20, mimic_code=[20, 20.1], corrected=[20])
@case(drug="dopamine", limit=60, mimic_code=[60, 60.1], corrected=[60])
@case(drug="dobutamine", limit=60, mimic_code=[60, 60.1], corrected=[60])
@case(drug="vasopressin", limit=60, mimic_code=[60, 60.1], corrected=[60])
def test_each_drug_has_a_limit(stay, drug, limit):
    stay.infusion(drug, limit, 1, 2)
    stay.infusion(drug, limit + 0.1, 2, 3)
    return stay.values(drug, "vaso_rate", where="vaso_rate is not null")


@case(rate=0.2, unit="mcg/kg/min", mimic_code=[], corrected=[2])
@case(rate=0.21, unit="mcg/kg/min", mimic_code=[], corrected=[None])
@case(rate=200, unit="ng/kg/min", mimic_code=[], corrected=[2])
@case(rate=210, unit="ng/kg/min", mimic_code=[], corrected=[None])
def test_the_limit_of_angiotensin_applies_after_conversion(stay, rate, unit):
    stay.infusion("angiotensin", rate, 1, 3, unit)
    return stay.values(DOSE, DOSE)


@case(model="sofa", points="max(cardiovascular_24hours)", mimic_code=4, corrected=3)
@case(model="first_day_sofa", points="cardiovascular", mimic_code=4, corrected=3)
def test_an_impossible_dose_earns_the_drugs_lowest_points(stay, model, points):
    stay.infusion("norepinephrine", 359, 1, 3)
    stay.chart(MEAN_PRESSURE, 80, at=2)
    return stay.value(model, points)


@case(mimic_code=(0.075, 1), corrected=(0.75, 0))
def test_an_impossible_weight_causes_no_kidney_injury(stay):
    stay.chart(DAILY_WEIGHT, 800, at=2)
    stay.urine(60, *range(1, 11))
    return stay.value("kdigo_stages", "uo_rt_6hr, aki_stage", at=10)


@case(weight=19.9, mimic_code=19.9, corrected=None)
@case(weight=20, both=20)
@case(weight=400, both=400)
@case(weight=400.1, mimic_code=400.1, corrected=None)
def test_weight_has_limits(cohort, weight):
    return cohort.stay(weight=weight).value("first_day_weight", "weight")


@case(weight=800, mimic_code=800, corrected=NO_ROW)
@case(weight=8, mimic_code=8, corrected=NO_ROW)
@case(weight=400, both=400)
def test_weight_has_limits_on_eicu(eicu_stay, weight):
    eicu_stay.flowsheet("Weight|Bodyweight (kg)", weight, at=2)
    return eicu_stay.value("eicu_pivoted_weight", "weight", at=2)


@case(itemid=50971, column="potassium", limit=15, mimic_code=[15, 16], corrected=[15])
@case(itemid=50983, column="sodium", limit=200, both=[200])
@case(itemid=50902, column="chloride", limit=200, mimic_code=[200, 201], corrected=[200])
@case(itemid=50931, column="glucose", limit=3000, mimic_code=[3000, 3001], corrected=[3000])
@case(itemid=50912, column="creatinine", limit=50, mimic_code=[50, 51], corrected=[50])
def test_chemistry_has_limits(stay, itemid, column, limit):
    stay.lab(itemid, limit, at=1)
    stay.lab(itemid, limit + 1, at=2)
    return stay.values("chemistry", column, where=f"{column} is not null")


@case(itemid=50822, column="potassium", limit=15, mimic_code=[15, 16], corrected=[15])
@case(itemid=50824, column="sodium", limit=200, mimic_code=[200, 201], corrected=[200])
@case(itemid=50806, column="chloride", limit=200, mimic_code=[200, 201], corrected=[200])
@case(itemid=50809, column="glucose", limit=3000, mimic_code=[3000, 3001], corrected=[3000])
def test_the_gas_analyser_has_the_same_limits(stay, itemid, column, limit):
    for at, value in ((1, limit), (2, limit + 1)):
        stay.lab(itemid, value, at, specimen_id=stay.gas(at, po2=90))
    return stay.values("bg", column, where=f"{column} is not null")


@case(itemid=220621, mimic_code=[3000, 999999], corrected=[3000])
@case(itemid=225664, mimic_code=[3000, 999999], corrected=[3000])
@case(itemid=226537, mimic_code=[3000, 999999], corrected=[3000])
def test_bedside_glucose_has_the_same_limit(stay, itemid):
    stay.chart(itemid, 3000, at=1)
    stay.chart(itemid, 999999, at=2)
    return stay.values("vitalsign", "glucose", where="glucose is not null")


@case(mimic_code=3, corrected=0)
def test_an_impossible_creatinine_causes_no_kidney_injury(stay):
    stay.lab(CREATININE, 1.0, at=1)
    stay.lab(CREATININE, 100, at=12)
    return stay.value("kdigo_stages", "max(aki_stage)")


@case(model="eicu_labsfirstday", name="potassium", column="potassium_max", value=16, mimic_code=16, corrected=None)
@case(model="eicu_labsfirstday", name="potassium", column="potassium_max", value=15, both=15)
@case(model="eicu_labsfirstday", name="chloride", column="chloride_max", value=201, mimic_code=201, corrected=None)
@case(model="eicu_labsfirstday", name="glucose", column="glucose_max", value=3001, mimic_code=3001, corrected=None)
@case(model="eicu_labsfirstday", name="creatinine", column="creatinine_max", value=51, mimic_code=51, corrected=None)
@case(model="eicu_pivoted_lab", name="chloride", column="chloride", value=201, mimic_code=201, corrected=None)
@case(model="eicu_pivoted_lab", name="sodium", column="sodium", value=201, mimic_code=201, corrected=None)
@case(model="eicu_pivoted_lab", name="sodium", column="sodium", value=200, both=200)
def test_chemistry_has_limits_on_eicu(eicu_stay, model, name, column, value):
    eicu_stay.lab(name, value, at=1)
    return eicu_stay.value(model, f"max({column})")


@case(mimic_code=-1, corrected=None, score=-1)
@case(both=0, score=0)
@case(both=55, score=55)
def test_the_sentinel_of_apache_is_no_score(eicu_stay, score):
    eicu_stay.add("apachepatientresult", apacheversion="IV", apachescore=score)
    return eicu_stay.value("eicu_icustay_detail", "apache_iv")


@case(flag=-1, mimic_code=0, corrected=6)
@case(flag=1, both=0)
def test_the_sentinel_of_apache_is_no_elective_surgery(eicu_stay, flag):
    eicu_stay.add("apachepredvar", electivesurgery=flag)
    return eicu_stay.value("eicu_oasis", "electivesurgery_score")


@case(mimic_code=[-0.1], corrected=[None])
def test_a_negative_dose_is_impossible(stay):
    stay.infusion("norepinephrine", -0.1, 1, 3)
    return stay.values(DOSE, DOSE)


@case(mimic_code=[(1, 359), (2, 359.1), (3, 0.1)], corrected=[(1, None), (2, None), (3, 0.1)])
def test_an_impossible_dose_leaves_the_total_unknown_only_while_it_runs(stay):
    stay.infusion("norepinephrine", 359, 1, 3)
    stay.infusion("phenylephrine", 1, 2, 4)
    return stay.values(DOSE, f"starttime, {DOSE}")


@case(both=(0.75, 0))
def test_an_impossible_weight_causes_no_kidney_injury_on_eicu(eicu_stay):
    eicu_stay.flowsheet("Weight|Bodyweight (kg)", 800, at=2)
    eicu_stay.urine(60, *range(1, 11))
    return eicu_stay.value("eicu_kdigo_stages", "uo_rt_6hr, aki_stage", at=10)
