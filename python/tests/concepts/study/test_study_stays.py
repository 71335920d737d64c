"""`study.stays` keeps the unknown apart from the absent, and the columns of a row agree."""

from support.cases import case
from support.patients import CREATININE

EVENTS = "sepsis3, invasive_ventilation, ventilation_hours, vasopressor, vasopressor_hours, dose_unknown"
VASOPRESSOR = "vasopressor, vasopressor_hours, dose_unknown, peak_dose"


def in_a_hospital_of_their_own(*stays):
    hospital = 100_000 + stays[0].ids["patientunitstayid"]
    stays[0].add("hospital", hospitalid=hospital)
    for stay in stays:
        stay.amend("patient", hospitalid=hospital)
    return stays


@case(feeds="nothing", both=(None, None, None, None, None, None))
@case(feeds="medication", both=(0, None, None, None, None, None))
@case(feeds="airways", both=(None, 0, 0, None, None, None))
@case(feeds="an FiO2", both=(None, None, None, None, None, None))
@case(feeds="infusions", both=(None, None, None, 0, 0, 0))
def test_an_event_is_absent_only_where_the_hospital_records_it(cohort, feeds):
    stay, neighbour = in_a_hospital_of_their_own(cohort.eicu_stay(), cohort.eicu_stay())
    if feeds == "medication":
        neighbour.prescription("Aspirin", 1)
    if feeds == "airways":
        neighbour.airway("Oral ETT", at=1)
    if feeds == "an FiO2":
        neighbour.add("respiratorycharting", respchartoffset=60, respchartvaluelabel="FiO2", respchartvalue="40")
    if feeds == "infusions":
        neighbour.infusion("Propofol (ml/hr)", 10, at=1)
    return stay.value("study_stays", EVENTS)


@case(both=(0, 0, 0, 0, 0))
def test_the_hours_of_a_hospital_that_records_nothing_are_unknown(cohort):
    [stay] = in_a_hospital_of_their_own(cohort.eicu_stay())
    known = "vasopressor", "norepinephrine_equivalent_dose", "invasive_ventilation", "urine_total_ml", "urine_24h_ml"
    return stay.value("study_hourly", ", ".join(f"count({column})" for column in known))


@case(at=2, charts_infusions=True, both=(1, None, 1, None))
@case(at=2, charts_infusions=False, both=(1, None, 1, None))
@case(at=-6, charts_infusions=True, both=(1, None, 1, None))
@case(at=-6.1, charts_infusions=True, both=(0, 0, 0, None))
@case(at=48.1, charts_infusions=True, both=(0, 0, 0, None))
@case(at=48.1, charts_infusions=False, both=(None, None, None, None))
def test_a_vasopressor_in_the_treatment_list_ran_at_an_unknown_dose(cohort, at, charts_infusions):
    [stay] = in_a_hospital_of_their_own(cohort.eicu_stay())
    stay.treatment("cardiovascular|shock|vasopressors|phenylephrine (Neosynephrine)", at)
    if charts_infusions:
        stay.infusion("Propofol (ml/hr)", 10, at=1)
    return stay.value("study_stays", VASOPRESSOR)


@case(drug="norepinephrine", both=(1, None, 1, None))
@case(drug="dobutamine", both=(0, 0, 0, None))
def test_a_vasopressor_that_sofa_scored_is_one(stay, drug):
    stay.infusion(drug, 0.2, -3, -1)
    return stay.value("study_stays", VASOPRESSOR)


@case(mimic_code=(1, 2, 0, 359), corrected=(1, 2, 1, None))
def test_a_rejected_dose_does_not_hide_the_drug(stay):
    stay.infusion("norepinephrine", 359, 1, 3)
    return stay.value("study_stays", VASOPRESSOR)


@case(both=(1, None))
def test_ventilation_that_oasis_scored_is_ventilation(cohort):
    [stay] = in_a_hospital_of_their_own(cohort.eicu_stay())
    stay.add("apacheapsvar", intubated=1)
    return stay.value("study_stays", "invasive_ventilation, ventilation_hours")


@case(both=(7, 3))
def test_the_gcs_is_the_one_that_sofa_used(eicu_stay):
    path = "notes/Progress Notes/Physical Exam/Physical Exam/Neurologic/GCS/7"
    eicu_stay.add("physicalexam", physicalexamoffset=60, physicalexampath=path, physicalexamvalue="7")
    return eicu_stay.value("study_stays", "gcs, sofa")


@case(at=24, mimic_code=(15, 1), corrected=(None, 1))
@case(at=24.1, both=(None, None))
def test_an_intubated_patient_has_a_motor_score(stay, at):
    stay.gcs(1, None, 1, at)
    return stay.value("study_stays", "gcs, gcs_motor")


@case(code="N186", both=(1, 0, None))
@case(code="I10", both=(0, 1, 2))
def test_chronic_dialysis_is_not_assessable(stay, code):
    stay.diagnosis(code)
    stay.lab(CREATININE, 1, at=1)
    stay.lab(CREATININE, 2, at=10)
    return stay.value("study_stays", "chronic_dialysis, aki_assessable, aki_stage")


@case(lactate=None, vasopressor=True, both=(1, None))
@case(lactate=None, vasopressor=False, both=(1, 0))
@case(lactate=1, vasopressor=True, both=(1, 0))
@case(lactate=4, vasopressor=True, both=(1, 1))
def test_shock_on_a_vasopressor_is_unknown_without_a_lactate(stay, lactate, vasopressor):
    stay.culture(1)
    stay.prescription("Vancomycin", 2)
    stay.lab(CREATININE, 4, at=2)
    if vasopressor:
        stay.infusion("norepinephrine", 0.2, 2, 12)
    if lactate:
        stay.gas(3, lactate=lactate)
    return stay.value("study_stays", "sepsis3, septic_shock")


@case(outcome="Alive", both=1)
@case(outcome="Expired", both=0)
def test_a_fatal_admission_is_not_the_first(cohort, outcome):
    stay, other = cohort.eicu_stay(), cohort.eicu_stay()
    stay.amend("patient", hospitaldischargestatus=outcome)
    other.amend("patient", uniquepid=f"001-{stay.ids['patientunitstayid']}")
    return stay.value("study_stays", "is_first_stay_of_patient")
