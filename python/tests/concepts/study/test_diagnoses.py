"""`study.diagnoses` has each code once, and loses no problem for lack of one."""

from support.cases import example

ROW = "icd_version, icd_code, description, rank, hour"


def listed(stay, codes, text, at, priority="Other"):
    entry = {"icd9code": codes, "diagnosisstring": text, "diagnosispriority": priority}
    stay.add("diagnosis", **entry, diagnosisoffset=stay.time(at))


@example([(9, "E8490", "Accident at home", 2, None), (10, "E8490", None, 3, None), (10, "I480", None, 1, None)])
def test_a_billing_code_has_the_title_of_its_own_version(stay):
    stay.add("d_icd_diagnoses", icd_code="E8490  ", icd_version=9, long_title="Accident at home")
    stay.diagnosis("i48.0  ", seq_num=1)
    stay.diagnosis("E8490", version=9, seq_num=2)
    stay.diagnosis("E8490", seq_num=3)
    stay.diagnosis("I480", seq_num=4)
    return stay.values("study_diagnoses", ROW)


@example(same_admission=True, expected=["I10"])
@example(same_admission=False, expected=[])
def test_a_billing_code_belongs_to_every_stay_of_its_admission(cohort, same_admission):
    first = cohort.stay()
    first.diagnosis("I10", seq_num=1)
    second = cohort.stay(after=first, later=100)
    if same_admission:
        second.amend("icustays", hadm_id=first.ids["hadm_id"])
    return second.values("study_diagnoses", "icd_code")


@example([(9, "42731", "fibrillation", 1, -0.5), (10, "I480", "fibrillation", 1, -0.5)])
def test_a_repeated_problem_has_its_first_hour_and_highest_rank(eicu_stay):
    listed(eicu_stay, "427.31, I48.0", "fibrillation|rapid", at=6, priority="Primary")
    listed(eicu_stay, "427.31, I48.0", "fibrillation", at=-0.5)
    return eicu_stay.values("study_diagnoses", ROW)


@example([(None, None, "fever", 3, 3), (None, None, "pain", 2, 1)])
def test_a_problem_without_a_code_keeps_its_text(eicu_stay):
    listed(eicu_stay, None, "pain", at=1, priority="Major")
    listed(eicu_stay, "", "pain", at=2)
    listed(eicu_stay, " , ", "fever", at=3)
    listed(eicu_stay, None, " ", at=4)
    return eicu_stay.values("study_diagnoses", ROW)


@example(code="31.1", expected=[(None, "tracheostomy")])
@example(code="311", expected=[("311", "tracheostomy")])
def test_a_procedure_is_not_taken_for_the_diagnosis_with_its_digits(eicu_stay, code):
    listed(eicu_stay, code, "tracheostomy", at=1)
    return eicu_stay.values("study_diagnoses", "icd_code, description")


@example([])
def test_a_problem_list_is_the_stay_s_own(cohort):
    first, second = cohort.eicu_stay(), cohort.eicu_stay()
    second.amend("patient", patienthealthsystemstayid=first.ids["patientunitstayid"], hospitaladmitoffset=-6000)
    listed(first, "486, J18.9", "pneumonia", at=1)
    return second.values("study_diagnoses", "icd_code")
