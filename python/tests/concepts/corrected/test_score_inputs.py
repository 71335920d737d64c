"""What the severity scores make of part of a day, of unknown values, and of their papers' finer rules."""

from support.cases import case
from support.patients import BILIRUBIN, CREATININE, UREA_NITROGEN

INR, PROTHROMBIN_TIME, SODIUM = 51237, 51274, 50983
URINE = {
    "oasis": "urineoutput_score",
    "sapsii": "uo_score",
    "apsiii": "uo_score",
    "eicu_oasis": "urineoutput_score, urineoutput_measured",
    "eicu_pivoted_oasis": "urineoutput_oasis",
}


@case(model="oasis", length=6, mimic_code=10, corrected=1)
@case(model="sapsii", length=6, mimic_code=11, corrected=0)
@case(model="apsiii", length=6, mimic_code=8, corrected=4)
@case(model="oasis", length=5.9, mimic_code=10, corrected=None)
@case(model="sapsii", length=5.9, mimic_code=11, corrected=None)
@case(model="apsiii", length=5.9, mimic_code=8, corrected=None)
@case(model="oasis", length=24, both=10)
@case(model="sapsii", length=24, both=11)
@case(model="apsiii", length=24, both=8)
def test_part_of_a_day_s_urine_is_scaled(cohort, model, length):
    stay = cohort.stay(length=length)
    stay.urine(200, 2, 5)
    return stay.value(model, URINE[model])


@case(length=12, mimic_code=5, corrected=0)
@case(length=5, mimic_code=5, corrected=0)
@case(length=24, both=5)
def test_lods_scales_part_of_a_day_s_urine(cohort, length):
    stay = cohort.stay(length=length)
    stay.urine(200, 2, 4)
    stay.lab(CREATININE, 0.8, at=1)
    stay.lab(UREA_NITROGEN, 5, at=1)
    return stay.value("lods", "renal")


@case(model="apsiii", length=12, volume=205, mimic_code=10, corrected=7)
@case(model="apsiii", length=12, volume=204, both=10)
@case(model="apache_ii", length=12, volume=205, both=3)
@case(model="apache_ii", length=12, volume=204, both=6)
@case(model="apache_ii", length=5, volume=10, mimic_code=6, corrected=3)
def test_oliguria_is_judged_by_the_day(cohort, model, length, volume):
    stay = cohort.stay(length=length)
    stay.diagnosis("I10")
    stay.lab(CREATININE, 3, at=2)
    stay.urine(volume, 4)
    return stay.value(model, "creatinine_score")


@case(model="eicu_oasis", length=6, mimic_code=(10, 1), corrected=(1, 1))
@case(model="eicu_oasis", length=5.9, mimic_code=(10, 1), corrected=(0, 0))
@case(model="eicu_oasis", length=24, both=(10, 1))
@case(model="eicu_pivoted_oasis", length=6, mimic_code=10, corrected=1)
@case(model="eicu_pivoted_oasis", length=5.9, mimic_code=10, corrected=None)
def test_part_of_a_day_s_urine_is_scaled_on_eicu(cohort, model, length):
    stay = cohort.eicu_stay(length=length)
    stay.urine(200, 2, 5)
    return stay.value(model, URINE[model])


@case(length=6, urine=1000, both=5)
@case(length=5.9, urine=1000, mimic_code=5, corrected=None)
@case(length=48, urine=20000, both=8)
@case(length=48, urine=20001, mimic_code=8, corrected=None)
def test_apache_s_urine_is_a_day_s_already(cohort, length, urine):
    stay = cohort.eicu_stay(length=length)
    stay.add("apacheapsvar", urine=urine)
    return stay.value("eicu_pivoted_oasis", "urineoutput_oasis")


@case(model="eicu_oasis", nursed=None, worst=130, mimic_code=0, corrected=6)
@case(model="eicu_oasis", nursed=None, worst=-1, both=0)
@case(model="eicu_oasis", nursed=95, worst=130, both=1)
@case(model="eicu_pivoted_oasis", nursed=None, worst=130, mimic_code=None, corrected=6)
def test_apache_s_worst_heart_rate_stands_in_for_the_nurses(eicu_stay, model, nursed, worst):
    if nursed:
        eicu_stay.chart("Heart Rate", nursed, at=2)
    eicu_stay.add("apacheapsvar", heartrate=worst)
    return eicu_stay.value(model, "heart_rate_score" if model == "eicu_oasis" else "heartrate_oasis")


@case(mimic_code=(0, 0, 0), corrected=(3, 6, 4))
def test_apache_s_other_vital_signs_stand_in_too(eicu_stay):
    eicu_stay.add("apacheapsvar", meanbp=45, respiratoryrate=35, temperature=35)
    return eicu_stay.value("eicu_oasis", "mbp_score, resp_rate_score, temp_score")


@case(age=None, mimic_code=(4, 5), corrected=(None, None))
@case(age=80, both=(4, 5))
def test_an_unknown_age_gives_no_charlson_index(cohort, age):
    stay = cohort.stay(age=age)
    stay.diagnosis("I509")
    return stay.value("charlson", "age_score, charlson_comorbidity_index")


@case(model="sapsii", admission=None, service="SURG", mimic_code=6, corrected=None)
@case(model="sapsii", admission="ELECTIVE", service=None, mimic_code=6, corrected=None)
@case(model="sapsii", admission=None, service="MED", both=6)
@case(model="oasis", admission="ELECTIVE", service=None, mimic_code=6, corrected=None)
@case(model="oasis", admission="URGENT", service=None, both=6)
def test_an_admission_of_unknown_kind_earns_no_points(cohort, model, admission, service):
    column = {"oasis": "electivesurgery_score", "sapsii": "admissiontype_score"}[model]
    return cohort.stay(admission_type=admission, service=service).value(model, column)


@case(source="Operating Room", flag=None, mimic_code=6, corrected=None)
@case(source="PACU", flag=-1, mimic_code=0, corrected=None)
@case(source="Operating Room", flag=0, both=6)
@case(source="Floor", flag=None, both=6)
def test_surgery_of_unknown_urgency_earns_no_points_on_eicu(eicu_stay, source, flag):
    eicu_stay.amend("patient", unitadmitsource=source)
    eicu_stay.add("apachepredvar", electivesurgery=flag)
    return eicu_stay.value("eicu_pivoted_oasis", "electivesurgery_oasis")


@case(service="ORTHO", at=-1, mimic_code=6, corrected=0)
@case(service="CSURG", at=23.9, mimic_code=6, corrected=0)
@case(service="CSURG", at=24, both=6)
def test_sapsii_sees_surgery_after_the_first_service(cohort, service, at):
    stay = cohort.stay(admission_type="ELECTIVE")
    stay.add("services", transfertime=stay.time(at), curr_service=service)
    return stay.value("sapsii", "admissiontype_score")


@case(code="N184", mimic_code=7, corrected=10)
@case(code="Z992", mimic_code=10, corrected=7)
def test_only_chronic_dialysis_rules_out_renal_failure_in_apsiii(stay, code):
    stay.lab(CREATININE, 3, at=2)
    stay.urine(200, 12)
    stay.diagnosis(code)
    return stay.value("apsiii", "creatinine_score")


@case(start=22, mimic_code=0, corrected=None)
@case(start=25, both=0)
def test_ventilated_lungs_without_a_gas_are_unknown_in_lods(stay, start):
    stay.ventilated(start, start + 4)
    return stay.value("lods", "pulmonary")


@case(seconds=2, mimic_code=1, corrected=0)
@case(seconds=15.1, both=1)
def test_a_short_prothrombin_time_is_no_liver_failure(stay, seconds):
    stay.lab(BILIRUBIN, 1, at=2)
    stay.lab(PROTHROMBIN_TIME, seconds, at=2)
    return stay.value("lods", "hepatic")


@case(creatinine=None, mimic_code=(6, 6), corrected=(None, None))
@case(creatinine=0.8, both=(6, 6))
def test_no_results_give_no_meld(stay, creatinine):
    if creatinine:
        stay.lab(CREATININE, creatinine, at=2)
    return stay.value("meld", "meld_initial, meld")


@case(mimic_code=(23, 26.927), corrected=(23, 27))
def test_meld_with_sodium_is_a_whole_number(stay):
    for itemid, value in ((CREATININE, 2), (BILIRUBIN, 2), (INR, 2), (SODIUM, 130)):
        stay.lab(itemid, value, at=2)
    return stay.value("meld", "meld_initial, meld")


@case(model="eicu_oasis", select="mbp_score", mimic_code=0, corrected=3)
@case(model="eicu_pivoted_oasis", select="map_oasis", mimic_code=0, corrected=3)
def test_an_invasive_pressure_does_not_hide_a_cuff_s_on_eicu(eicu_stay, model, select):
    eicu_stay.chart("Non-Invasive BP", 45, at=1, name="Non-Invasive BP Mean")
    eicu_stay.chart("Invasive BP", 80, at=20, name="Invasive BP Mean")
    return eicu_stay.value(model, select)


@case(at=0, mimic_code=0, corrected=6)
@case(at=-1 / 60, both=0)
def test_the_minute_of_admission_counts_on_eicu(eicu_stay, at):
    eicu_stay.chart("Heart Rate", 130, at=at)
    return eicu_stay.value("eicu_oasis", "heart_rate_score")


@case(at=2, mimic_code=0, corrected=9)
@case(at=25, both=0)
def test_ventilation_counts_without_apache_s_flag_on_eicu(eicu_stay, at):
    eicu_stay.add(
        "careplangeneral",
        cplitemoffset=eicu_stay.time(at),
        cplgroup="Ventilation",
        cplitemvalue="Ventilated - with daily extubation evaluation",
    )
    return eicu_stay.value("eicu_oasis", "mechvent_score")
