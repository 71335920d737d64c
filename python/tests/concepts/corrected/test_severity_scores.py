"""The severity scores and the Charlson index."""

from support.cases import case
from support.patients import BILIRUBIN, CREATININE, HEART_RATE, PLATELETS, RESPIRATORY_RATE, UREA_NITROGEN, WHITE_CELLS

SAME_DAY = "SURGICAL SAME DAY ADMISSION"


@case(itemid=PLATELETS, value=40, model="sofa", select="max(coagulation_24hours)", mimic_code=0, corrected=3)
@case(itemid=PLATELETS, value=40, model="first_day_sofa", select="coagulation", both=3)
@case(itemid=BILIRUBIN, value=7, model="sofa", select="max(liver_24hours)", mimic_code=0, corrected=3)
@case(itemid=CREATININE, value=4, model="sofa", select="max(renal_24hours)", mimic_code=0, corrected=3)
def test_emergency_department_results_count(stay, itemid, value, model, select):
    stay.lab(itemid, value, at=-3, hadm_id=None)
    return stay.value(model, select)


@case(model="apsiii", select="acidbase_score", mimic_code=None, corrected=12)
@case(model="lods", select="pulmonary", mimic_code=0, corrected=3)
def test_a_gas_without_an_admission_id_counts(stay, model, select):
    stay.ventilated(1, 5)
    stay.gas(at=2, admitted=False, ph=7.1, pco2=40, po2=90, fio2=100)
    return stay.value(model, select)


@case(model="apsiii", select="acidbase_score", mimic_code=12, corrected=0)
@case(model="lods", select="pulmonary", mimic_code=3, corrected=0)
@case(model="sapsii", select="pao2fio2_score", both=None)
def test_a_first_day_score_ignores_later_days(cohort, model, select):
    stay = cohort.stay(length=96)
    stay.gas(at=2, ph=7.4, pco2=40, po2=95)
    stay.ventilated(58, 62)
    stay.gas(at=60, ph=7.1, pco2=40, po2=60, fio2=100)
    return stay.value(model, select)


@case(mimic_code=0, corrected=15)
def test_a_good_gas_on_a_later_day_does_not_hide_the_first(stay):
    stay.gas(at=2, po2=45)
    stay.gas(at=40, po2=95)
    return stay.value("apsiii", "pao2_aado2_score")


@case(mimic_code=0, corrected=5)
def test_apsiii_scores_the_worst_pao2(stay):
    stay.gas(at=2, po2=60)
    stay.gas(at=4, po2=95)
    return stay.value("apsiii", "pao2_aado2_score")


@case(ventilated=True, fio2=40, mimic_code=None, corrected=5)
@case(ventilated=False, fio2=60, mimic_code=None, corrected=5)
def test_apsiii_scores_every_arterial_gas(stay, ventilated, fio2):
    if ventilated:
        stay.ventilated(1, 5)
    stay.gas(at=2, po2=60, fio2=fio2)
    return stay.value("apsiii", "pao2_aado2_score")


@case(gradient={"aado2": 600}, mimic_code=0, corrected=14)
@case(gradient={}, mimic_code=0, corrected=14)
def test_a_pao2_does_not_hide_a_gradient(stay, gradient):
    stay.gas(at=1, po2=95)
    stay.ventilated(3, 8)
    stay.gas(at=4, po2=63, pco2=40, fio2=100, **gradient)
    return stay.value("apsiii", "pao2_aado2_score")


@case(rate=5, mimic_code=0, corrected=17)
@case(rate=6, both=0)
@case(rate=12, both=0)
@case(rate=13, mimic_code=0, corrected=7)
def test_ventilation_waives_rates_of_6_to_12(stay, rate):
    stay.ventilated(1, 5)
    stay.chart(RESPIRATORY_RATE, rate, at=2)
    return stay.value("apsiii", "resp_rate_score")


@case(code=None, mimic_code=7, corrected=10)
@case(code="I10", both=10)
@case(code="N186", both=7)
def test_having_no_codes_does_not_rule_out_renal_failure(stay, code):
    stay.lab(CREATININE, 3, at=2)
    stay.urine(200, 12)
    if code:
        stay.diagnosis(code)
    return stay.value("apsiii", "creatinine_score")


@case(mimic_code=1, corrected=5)
def test_values_equally_far_from_normal_tie(stay):
    stay.lab(WHITE_CELLS, 2.9, at=1)
    stay.lab(WHITE_CELLS, 20.1, at=5)
    return stay.value("apsiii", "wbc_score")


@case(urea=10, creatinine=0.8, urine=1500, mimic_code=1, corrected=0)
@case(urea=16.9, creatinine=0.8, urine=1500, mimic_code=1, corrected=0)
@case(urea=17, creatinine=0.8, urine=1500, both=1)
@case(urea=60, creatinine=3, urine=None, mimic_code=None, corrected=5)
@case(urea=None, creatinine=1.7, urine=1500, mimic_code=None, corrected=3)
@case(urea=None, creatinine=None, urine=300, mimic_code=None, corrected=5)
@case(urea=None, creatinine=None, urine=None, both=None)
def test_lods_renal_points(stay, urea, creatinine, urine):
    for itemid, value in ((UREA_NITROGEN, urea), (CREATININE, creatinine)):
        if value:
            stay.lab(itemid, value, at=2)
    if urine:
        stay.urine(urine, 12)
    return stay.value("lods", "renal")


@case(model="oasis", admission=SAME_DAY, service="CSURG", mimic_code=6, corrected=0)
@case(model="sapsii", admission=SAME_DAY, service="CSURG", mimic_code=8, corrected=0)
@case(model="oasis", admission=SAME_DAY, service="ORTHO", mimic_code=6, corrected=0)
@case(model="oasis", admission=SAME_DAY, service="MED", both=6)
@case(model="sapsii", admission=SAME_DAY, service="MED", both=6)
@case(model="oasis", admission="URGENT", service="SURG", both=6)
@case(model="sapsii", admission="URGENT", service="SURG", both=8)
@case(model="sapsii", admission="ELECTIVE", service="SURG", both=0)
def test_same_day_surgery_is_planned(cohort, model, admission, service):
    column = {"oasis": "electivesurgery_score", "sapsii": "admissiontype_score"}[model]
    return cohort.stay(admission_type=admission, service=service).value(model, column)


@case(mimic_code=(0, 0), corrected=(1, 5))
def test_the_bands_of_oasis_have_no_holes(stay):
    stay.chart(HEART_RATE, 106.5, at=2)
    stay.urine(1426.995, 12)
    return stay.value("oasis", "heart_rate_score, urineoutput_score")


@case(model="eicu_oasis", column="heart_rate_score", mimic_code=0, corrected=1)
@case(model="eicu_pivoted_oasis", column="heartrate_oasis", mimic_code=None, corrected=1)
def test_the_bands_of_oasis_have_no_holes_on_eicu(eicu_stay, model, column):
    eicu_stay.chart("Heart Rate", 106.5, at=2)
    return eicu_stay.value(model, column)


@case(label="Respiratory Rate", low=16, high=35, column="resp_rate_score", mimic_code=0, corrected=6)
@case(label="Respiratory Rate", low=10, high=50, column="resp_rate_score", mimic_code=1, corrected=9)
@case(label="Respiratory Rate", low=4, high=35, column="resp_rate_score", both=10)
@case(label="Heart Rate", low=30, high=130, column="heart_rate_score", mimic_code=4, corrected=6)
@case(label="Invasive BP", name="Invasive BP Mean", low=70, high=150, column="mbp_score", mimic_code=0, corrected=3)
@case(label="Temperature", name="Temperature (C)", low=36, high=40, column="temp_score", mimic_code=2, corrected=6)
def test_a_minimum_does_not_hide_a_maximum_on_eicu(eicu_stay, label, low, high, column, name=None):
    eicu_stay.chart(label, low, at=1, name=name)
    eicu_stay.chart(label, high, at=2, name=name)
    return eicu_stay.value("eicu_oasis", column)


@case(mimic_code=0, corrected=6)
def test_a_minimum_does_not_hide_a_maximum_in_pivoted_oasis(eicu_stay):
    eicu_stay.chart("Respiratory Rate", 16, at=1)
    eicu_stay.chart("Respiratory Rate", 35, at=2)
    return eicu_stay.value("eicu_pivoted_oasis", "respiratoryrate_oasis")


@case(mimic_code=7, corrected=0)
def test_another_stays_vital_signs_do_not_count(cohort):
    first = cohort.stay(length=6)
    cohort.stay(after=first, later=12).chart(HEART_RATE, 170, at=1)
    return first.value("sapsii", "hr_score")


@case(code="C4A0", flag="malignant_cancer", mimic_code=1, corrected=0)
@case(code="C490", flag="malignant_cancer", both=1)
@case(code="C50911", flag="malignant_cancer", both=1)
@case(code="185", version=9, flag="malignant_cancer", both=1)
@case(code="C7A00", flag="malignant_cancer", mimic_code=0, corrected=1)
@case(code="C860", flag="malignant_cancer", mimic_code=0, corrected=1)
@case(code="C7B02", flag="metastatic_solid_tumor", mimic_code=0, corrected=1)
@case(code="E089", flag="diabetes_without_cc", mimic_code=0, corrected=1)
@case(code="E0965", flag="diabetes_without_cc", mimic_code=0, corrected=1)
@case(code="E0822", flag="diabetes_with_cc", mimic_code=0, corrected=1)
@case(code="E0940", flag="diabetes_with_cc", mimic_code=0, corrected=1)
@case(code="E0822", flag="diabetes_without_cc", both=0)
def test_charlson_codes(stay, code, flag, version=10):
    stay.diagnosis(code, version)
    return stay.value("charlson", flag)


@case(code="C4A.0", mimic_code=1, corrected=0)
@case(code="C7A.00", mimic_code=0, corrected=1)
def test_charlson_codes_on_eicu(eicu_stay, code):
    eicu_stay.diagnosis(code)
    return eicu_stay.value("eicu_charlson", "malignant_cancer")
