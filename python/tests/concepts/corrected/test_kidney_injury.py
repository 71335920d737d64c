"""Creatinine, urine and dialysis."""

from support.cases import case
from support.patients import CREATININE, IRRIGANT_IN, IRRIGANT_OUT

HAEMODIALYSIS, CONTINUOUS_DIALYSIS, CATHETER = 225441, 225802, 224270
DIALYSIS_OUTPUT, DIALYSIS_MODE, DIALYSIS_PATIENT = 226499, 227290, 225126


@case(low=1.1, high=1.4, mimic_code=0, corrected=1)
@case(low=1.6, high=1.9, mimic_code=0, corrected=1)
@case(low=0.8, high=2.4, mimic_code=2, corrected=3)
@case(low=1.1, high=3.3, mimic_code=2, corrected=3)
@case(low=7.9, high=8.2, mimic_code=0, corrected=3)
@case(low=0.8, high=1.2, later=72, mimic_code=0, corrected=1)
@case(low=1.1, high=1.39, both=0)
def test_a_creatinine_exactly_at_a_threshold_meets_it(cohort, low, high, later=24):
    stay = cohort.stay(length=96)
    stay.lab(CREATININE, low, at=1)
    stay.lab(CREATININE, high, at=1 + later)
    return stay.value("kdigo_stages", "max(aki_stage)")


@case(low=1.1, high=1.4, mimic_code=0, corrected=1)
@case(low=0.8, high=2.4, mimic_code=2, corrected=3)
def test_a_creatinine_exactly_at_a_threshold_meets_it_on_eicu(eicu_stay, low, high):
    eicu_stay.lab("creatinine", low, at=1)
    eicu_stay.lab("creatinine", high, at=25)
    return eicu_stay.value("eicu_kdigo_stages", "max(aki_stage)")


def either(cohort, model):
    return cohort.eicu_stay() if model.startswith("eicu") else cohort.stay()


@case(model="kdigo_stages", window=6, first=400, then=30, mimic_code=(1.0357, 0), corrected=(0.375, 1))
@case(model="kdigo_stages", window=12, first=800, then=30, mimic_code=(1.1154, 1), corrected=(0.375, 2))
@case(model="kdigo_stages", window=24, first=2000, then=20, mimic_code=(1.24, 2), corrected=(0.25, 3))
@case(model="eicu_kdigo_stages", window=6, first=400, then=30, mimic_code=(1.0357, 0), corrected=(0.375, 1))
def test_a_urine_window_is_as_long_as_its_name(cohort, model, window, first, then):
    stay = either(cohort, model)
    stay.urine(first, 1)
    stay.urine(then, *range(2, window + 2))
    return stay.value(model, f"uo_rt_{window}hr, aki_stage_uo", at=window + 1)


@case(model="urine_output_rate", window=6, minutes=0, mimic_code=100, corrected=200)
@case(model="urine_output_rate", window=6, minutes=20, both=200)
@case(model="urine_output_rate", window=12, minutes=0, mimic_code=100, corrected=200)
@case(model="urine_output_rate", window=12, minutes=20, both=200)
@case(model="eicu_urine_output_rate", window=6, minutes=0, mimic_code=100, corrected=200)
@case(model="eicu_urine_output_rate", window=6, minutes=20, both=200)
def test_urine_sums_do_not_depend_on_the_clock(cohort, model, window, minutes):
    stay, shift = either(cohort, model), minutes / 60
    stay.urine(100, 50 / 60 + shift)
    stay.urine(50, 3.5 + shift, window + 0.5 + shift)
    return stay.value(model, f"urineoutput_{window}hr", at=window + 0.5 + shift)


@case(model="kdigo_stages", volume=100, at=14, mimic_code=None, corrected=2)
@case(model="kdigo_stages", volume=100, at=25, mimic_code=None, corrected=3)
@case(model="kdigo_stages", volume=0, at=14, mimic_code=None, corrected=3)
@case(model="kdigo_stages", volume=1000, at=14, mimic_code=None, corrected=0)
@case(model="eicu_kdigo_stages", volume=100, at=14, mimic_code=None, corrected=2)
def test_sparse_charting_is_staged(cohort, model, volume, at):
    stay = either(cohort, model)
    stay.urine(200, 1)
    stay.urine(volume, at)
    return stay.value(model, "aki_stage_uo", at=at)


@case(out=1100, at="11:00", mimic_code=[-1000, 1100], corrected=[100])
@case(out=900, at="11:00", mimic_code=[-1000, 900], corrected=[])
@case(out=1100, at="10:00", both=[100])
@case(out=900, at="10:00", mimic_code=[-100], corrected=[])
def test_irrigation_is_netted(stay, out, at):
    stay.output(IRRIGANT_IN, 1000, at="10:00")
    stay.output(IRRIGANT_OUT, out, at)
    return stay.values("urine_output", "urineoutput", where="urineoutput <> 0")


@case(model="kdigo_uo", rate="uo_rt_6hr", mimic_code=True, corrected=False)
@case(model="urine_output_rate", rate="uo_mlkghr_6hr", mimic_code=True, corrected=False)
def test_irrigation_makes_no_rate_negative(stay, model, rate):
    stay.urine(60, *range(1, 12))
    stay.output(IRRIGANT_IN, 1000, at=8)
    stay.output(IRRIGANT_OUT, 1100, at=9)
    return stay.value(model, f"min({rate}) < 0")


@case(mimic_code=-500, corrected=500)
def test_irrigant_that_returns_on_the_second_day_takes_nothing_from_the_first(stay):
    stay.urine(500, 12)
    stay.output(IRRIGANT_IN, 1000, at=23)
    stay.output(IRRIGANT_OUT, 1100, at=25)
    return stay.value("first_day_urine_output", "urineoutput")


@case(mimic_code=True, corrected=False)
def test_no_collection_time_is_negative(stay):
    stay.urine(100, -2, 1)
    return stay.value("urine_output_rate", "min(least(uo_tm_6hr, uo_tm_12hr, uo_tm_24hr)) < 0")


@case(label="Indwelling Catheter Output", mimic_code=[], corrected=[100])
@case(label="Voided Amount", mimic_code=[], corrected=[100])
@case(label="Nephrostomy", mimic_code=[], corrected=[100])
@case(label="SN Urine Output(ml)", mimic_code=[], corrected=[100])
@case(label="Output (mL)-Straight Catheter", mimic_code=[], corrected=[100])
@case(label="Urine Count", both=[])
def test_missed_urine_labels_count_on_eicu(eicu_stay, label):
    eicu_stay.urine(100, 1, label=label)
    return eicu_stay.values("eicu_pivoted_uo", "urineoutput")


def flat_creatinine(stay):
    stay.lab(CREATININE, 2.0, at=1)
    stay.lab(CREATININE, 2.0, at=25)
    return stay.value("kdigo_stages", "max(aki_stage)")


@case(itemid=HAEMODIALYSIS, mimic_code=0, corrected=3)
@case(itemid=CONTINUOUS_DIALYSIS, mimic_code=0, corrected=3)
@case(itemid=225805, mimic_code=0, corrected=3)
@case(itemid=225955, mimic_code=0, corrected=3)
@case(itemid=CATHETER, both=0)
@case(itemid=225436, both=0)
def test_every_dialysis_procedure_is_stage_3(stay, itemid):
    stay.procedure(itemid, 10, 14)
    return flat_creatinine(stay)


@case(itemid=DIALYSIS_OUTPUT, value=0, mimic_code=0, corrected=3)
@case(itemid=226457, value=100, mimic_code=0, corrected=3)
@case(itemid=225806, value=2000, mimic_code=0, corrected=3)
@case(itemid=225806, value=0, both=0)
@case(itemid=DIALYSIS_MODE, value="CVVHDF", both=3)
def test_charted_dialysis_is_stage_3(stay, itemid, value):
    stay.chart(itemid, value, at=10)
    return flat_creatinine(stay)


@case(ticked=1, mimic_code=3, corrected=0)
@case(ticked=0, both=3)
@case(code="Z992", mimic_code=3, corrected=0)
@case(code="V4511", version=9, mimic_code=3, corrected=0)
@case(code="N183", both=3)
def test_chronic_dialysis_is_no_new_injury(stay, ticked=None, code=None, version=10):
    stay.procedure(HAEMODIALYSIS, 4, 8)
    stay.chart(DIALYSIS_MODE, "CVVHDF", at=10)
    if code:
        stay.diagnosis(code, version)
    else:
        stay.chart(DIALYSIS_PATIENT, ticked, at=1)
    return flat_creatinine(stay)


@case(treatment="hemodialysis|for acute renal failure", mimic_code=0, corrected=3)
@case(treatment="hemodialysis", mimic_code=0, corrected=3)
@case(treatment="C V V H D", both=3)
@case(treatment="hemodialysis|for chronic renal failure", both=0)
@case(treatment="insertion of venous catheter for hemodialysis", both=0)
@case(treatment="hemodialysis", code="585.6, N18.6", both=0)
@case(treatment="C V V H D", history="Renal (R)/Renal Failure/renal failure - hemodialysis", mimic_code=3, corrected=0)
def test_new_dialysis_is_stage_3_on_eicu(eicu_stay, treatment, code=None, history=None):
    eicu_stay.treatment(f"renal|dialysis|{treatment}", at=10)
    if code:
        eicu_stay.diagnosis(code)
    if history:
        eicu_stay.history(history)
    return eicu_stay.value("eicu_kdigo_stages", "max(aki_stage)")


@case(mimic_code=3, corrected=0)
def test_a_later_stay_does_not_stage_an_earlier_one(cohort):
    first = cohort.stay()
    first.lab(CREATININE, 1.0, at=10)
    second = cohort.stay(after=first, later=365 * 24)
    second.lab(CREATININE, 1.0, at=1)
    second.lab(CREATININE, 3.5, at=8)
    return first.value("kdigo_stages", "aki_stage_smoothed", at=10)


@case(model="rrt", select="count(*) filter (dialysis_present = 1)", mimic_code=2, corrected=0)
@case(model="first_day_rrt", select="coalesce(dialysis_present, 0)", mimic_code=1, corrected=0)
@case(model="meld", select="meld", mimic_code=20, corrected=None)
def test_a_catheter_is_no_dialysis(stay, model, select):
    stay.procedure(CATHETER, 1, 40)
    stay.chart(227357, "Transparent", at=2)
    return stay.value(model, select)


@case(model="rrt", mimic_code=0, corrected=1)
@case(model="first_day_rrt", mimic_code=0, corrected=1)
def test_a_catheter_does_not_hide_dialysis(stay, model):
    stay.procedure(CATHETER, 1, 40)
    stay.chart(DIALYSIS_OUTPUT, 2000, at=5)
    return stay.value(model, "max(dialysis_active)")


@case(both=20)
def test_dialysis_through_a_catheter_counts_for_meld(stay):
    stay.procedure(CATHETER, 1, 40)
    stay.procedure(HAEMODIALYSIS, 4, 8)
    return stay.value("meld", "meld")


@case(mimic_code=(1, "CRRT"), corrected=(1, "CVVHDF"))
def test_the_charted_mode_outranks_crrt(stay):
    stay.procedure(CONTINUOUS_DIALYSIS, 1, 40)
    stay.chart(DIALYSIS_MODE, "CVVHDF", at=5)
    return stay.value("rrt", "dialysis_active, dialysis_type", at=5)


@case(model="sofa", mimic_code=0, corrected=4)
@case(model="eicu_sofa", mimic_code=0, corrected=4)
def test_sparse_charting_is_scored_by_sofa(cohort, model):
    stay = either(cohort, model)
    stay.urine(200, 1)
    stay.urine(50, 20, 40)
    return stay.value(model, "max(renal_24hours)")


@case(model="eicu_pivoted_uo", column="urineoutput", mimic_code=True, corrected=False)
@case(model="eicu_kdigo_stages", column="uo_rt_6hr", mimic_code=True, corrected=False)
def test_no_urine_is_negative_on_eicu(eicu_stay, model, column):
    eicu_stay.urine(60, *range(1, 12))
    eicu_stay.urine(-1000, 8)
    return eicu_stay.value(model, f"min({column}) < 0")


@case(mimic_code=[], corrected=[100])
def test_urine_is_seen_without_a_heart_rate(cohort):
    stay = cohort.stay(monitored=False)
    stay.urine(100, 2)
    return stay.values("urine_output_rate", "uo")
