"""Diagnosis codes and Charlson's index from CLIF's tables."""

from support.cases import clif_example
from support.clif_patients import ClifStay

INDEX = "charlson_comorbidity_index"


@clif_example((10, "I214", None), code="I214", code_format="ICD10CM")
@clif_example((10, "I214", None), code=" i21.4 ", code_format="icd-10-cm")
@clif_example((10, "I214", None), code="I21 4", code_format="ICD 10")
@clif_example((10, "E119", None), code="E11.9", code_format="10")
@clif_example((9, "V4511", None), code="v45.11", code_format="ICD-9-CM")
@clif_example((9, "07054", None), code="070.54", code_format="ICD9CM")
@clif_example((9, "07054", None), code="70.54", code_format="ICD9CM")
@clif_example((9, "00845", None), code="8.45", code_format="icd9")
@clif_example((9, "042", None), code="42", code_format="icd9cm")
@clif_example((9, "4280", None), code="4280", code_format="ICD9CM")
@clif_example((None, "0BH17EZ", "unknown ICD version"), code="0BH17EZ", code_format="ICD10PCS")
@clif_example((None, "E119", "unknown ICD version"), code="E119", code_format=None)
@clif_example((10, None, "empty"), code=" ", code_format="ICD10CM")
def test_codes_and_formats_are_read_in_any_spelling(clif_stay, code, code_format):
    clif_stay.diagnosis(code, code_format)
    return clif_stay.value("clif_study_diagnosis_entries", "icd_version, icd_code, rejection")


@clif_example(1, primary="1")
@clif_example(2, primary="false")
@clif_example(None, primary=None)
def test_the_primary_diagnosis_ranks_first(clif_stay, primary):
    clif_stay.diagnosis("A419", diagnosis_primary=primary)
    return clif_stay.value("clif_study_diagnosis_entries", "rank")


@clif_example((0, 0, 2), codes=[("I10", "ICD10CM")])
@clif_example((1, 0, 3), codes=[("i21.4", "ICD10CM"), ("I214", "ICD10CM"), ("410.71", "ICD9CM")])
@clif_example((1, 1, 9), codes=[("I21.4", "ICD10CM"), ("042", "ICD9CM")])
@clif_example((0, 0, 2), codes=[("V43.4", "ICD10CM")])
@clif_example((0, 0, 3), codes=[("V43.4", "ICD9CM")])
@clif_example((None, None, None), codes=[])
@clif_example((None, None, None), codes=[("22298006", "SNOMED"), (None, "ICD10CM")])
def test_the_index_reads_both_versions_and_is_unknown_without_a_code(clif_stay, codes):
    for code in codes:
        clif_stay.diagnosis(*code)
    return clif_stay.value("clif_charlson", f"myocardial_infarct, aids, {INDEX}")


@clif_example((2, None, None))
def test_a_hospitalization_that_is_not_coded_yet_has_no_index(clif_stay, cohort):
    clif_stay.diagnosis("I50.9")
    again = ClifStay(cohort, after=clif_stay, later=100)
    return again.value("clif_charlson", f"age_score, congestive_heart_failure, {INDEX}")


@clif_example((1, 1), age=49)
@clif_example((1, 5), age=80)
@clif_example((1, None), age=None)
def test_the_index_needs_an_age_but_not_a_condition_present_on_admission(cohort, age):
    stay = ClifStay(cohort, age=age)
    stay.diagnosis("I50.9", poa_present="0")
    return stay.value("clif_charlson", f"congestive_heart_failure, {INDEX}")
