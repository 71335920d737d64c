"""Where an antibiotic and the evidence of infection can be recorded, and which of them reach a stay."""

from support.cases import case
from support.patients import NO_ROW, PLATELETS

URINARY = "renal|disorder of urinary tract / renal system infection|"
NERVOUS = "neurologic|infectious disease of nervous system|"
SIRS = "cardiovascular|shock / hypotension|signs and symptoms of sepsis (SIRS)"
ZOSYN, FLUCONAZOLE = 225893, 225869


@case(problem=URINARY + "urinary tract infection", both=1)
@case(problem=URINARY + "perinephric abscess", both=1)
@case(problem=NERVOUS + "meningitis|acute", both=1)
@case(problem="burns/trauma|dermatology|cellulitis", both=1)
@case(problem="cardiovascular|infection|endocarditis - native valve", both=1)
@case(problem="gastrointestinal|biliary disease|cholangitis", both=1)
@case(problem="gastrointestinal|abdominal/ general|peritonitis|spontaneous bacterial", both=1)
@case(problem="gastrointestinal|intestinal disease|diarrhea|C. difficile colitis", both=1)
@case(problem="pulmonary|pulmonary infections|empyema", both=1)
@case(problem="surgery|infections|necrotizing fasciitis|extremity", both=1)
@case(problem="renal|disorder of kidney|acute renal failure|due to sepsis", both=1)
@case(problem=SIRS + "|due to infectious process with organ dysfunction", both=1)
@case(problem="infectious diseases|systemic/other infections|fever", both=1)
@case(problem=SIRS, both=0)
@case(problem=SIRS + "|due to non-infectious process without organ dysfunction", both=0)
@case(problem=URINARY + "nephrolithiasis", both=0)
@case(problem=URINARY + "obstructive uropathy", both=0)
@case(problem=NERVOUS + "encephalitis|systemic lupus erythematosus", both=0)
@case(problem=NERVOUS + "meningitis|chronic|non-infectious|vasculitis", both=0)
@case(problem="gastrointestinal|pancreatic disease|pancreatitis|necrotizing", both=0)
@case(problem="gastrointestinal|intestinal disease|inflammatory  bowel disease|ulcerative colitis", both=0)
@case(problem="gastrointestinal|hepatic disease|viral hepatitis|hepatitis C", both=0)
@case(problem="cardiovascular|pericardial diseases|pericarditis|post-MI", both=0)
@case(problem="pulmonary|pulmonary infections|pneumonia|aspiration pneumonitis", both=0)
@case(problem="infectious diseases|systemic/other infections|HIV positive", both=0)
def test_an_infection_counts_under_any_organ_and_nothing_else_does(eicu_stay, problem):
    eicu_stay.add("diagnosis", diagnosisstring=problem, diagnosisoffset=60)
    eicu_stay.prescription("ceftriaxone", 2)
    return eicu_stay.value("eicu_suspicion_of_infection", "suspected_infection")


@case(diagnosis="Renal infection/abscess", both=1)
@case(diagnosis="Cellulitis and localized soft tissue infections, surgery for", both=1)
@case(diagnosis="Meningitis", both=1)
@case(diagnosis="Pancreatitis", both=0)
@case(diagnosis="Complications of previous open heart surgery (i.e. bleeding, infection etc.)", both=0)
def test_an_admission_diagnosis_counts_if_it_is_surely_an_infection(eicu_stay, diagnosis):
    eicu_stay.amend("patient", apacheadmissiondx=diagnosis)
    eicu_stay.prescription("ceftriaxone", 2)
    return eicu_stay.value("eicu_suspicion_of_infection", "suspected_infection")


@case(name="Zosyn (ml/hr)", rate="25", both=(180, 60, "infusiondrug"))
@case(name="VANCOMYCIN", rate=None, both=(180, 60, "infusiondrug"))
@case(name="Zosyn (ml/hr)", rate="0", both=NO_ROW)
@case(name="Gentamicin irrigation (ml/hr)", rate="25", mimic_code=(180, 60, "infusiondrug"), corrected=NO_ROW)
@case(name="Pantoprazole (ml/hr)", rate="25", both=NO_ROW)
def test_an_antibiotic_charted_as_an_infusion_counts(eicu_stay, name, rate):
    eicu_stay.culture(at=1)
    for hour in (3, 4, 11):
        eicu_stay.infusion(name, rate, hour)
    return eicu_stay.value(
        "eicu_suspicion_of_infection", "antibiotic_offset, suspected_infection_offset, antibiotic_source"
    )


@case(label="Volume (mL)-cefTRIAXone (ROCEPHIN) 1 g in dextrose 5 % 50 mL IVPB", volume=50, both=1)
@case(label="IV Antibiotics", volume=100, both=1)
@case(label="Zosyn", volume=0, both=NO_ROW)
@case(label="IVPB", volume=100, both=NO_ROW)
def test_an_antibiotic_on_the_flowsheet_counts(eicu_stay, label, volume):
    eicu_stay.culture(at=1)
    eicu_stay.flowsheet(f"Intake (ml)|Generic Intake (ml)|{label}", volume, 3)
    return eicu_stay.value("eicu_suspicion_of_infection", "suspected_infection")


@case(again=51, both=[180])
@case(again=52, both=[180, 3120])
def test_a_pause_of_more_than_two_days_starts_another_course(eicu_stay, again):
    eicu_stay.infusion("Zosyn (ml/hr)", "25", 3)
    eicu_stay.infusion("Zosyn (ml/hr)", "25", again)
    return eicu_stay.values("eicu_suspicion_of_infection", "antibiotic_offset")


@case(entry="fluconazole", both=1)
@case(entry="prophylactic", both=NO_ROW)
@case(entry="fluconazole", options={"antibiotic_antifungals": "false"}, both=NO_ROW)
def test_an_antifungal_in_the_treatment_list_counts_like_an_order(eicu_stay, entry):
    eicu_stay.culture(at=1)
    eicu_stay.treatment(f"surgery|infection|antifungal therapy|{entry}", 2)
    return eicu_stay.value("eicu_suspicion_of_infection", "suspected_infection")


@case(both=NO_ROW)
def test_an_inhaled_antibiotic_is_not_systemic_on_eicu(eicu_stay):
    eicu_stay.prescription("TOBRAMYCIN", 2, route="Inhalation")
    return eicu_stay.value("eicu_suspicion_of_infection", "ab_id")


@case(item=ZOSYN, mimic_code=NO_ROW, corrected=(3, 1))
@case(item=FLUCONAZOLE, mimic_code=NO_ROW, corrected=(3, 1))
@case(item=FLUCONAZOLE, options={"antibiotic_antifungals": "false"}, both=NO_ROW)
def test_doses_without_an_order_are_a_course_on_mimic_iv(stay, item):
    stay.culture(at=1)
    for hour in (3, 11):
        stay.intake(1, hour, hour + 0.5, category="08-Antibiotics (IV)", unit="dose", itemid=item)
    return stay.value("suspicion_of_infection", "antibiotic_time, suspected_infection_time")


@case(dose=2, mimic_code=[5], corrected=[2, 5])
@case(dose=3, both=[5])
@case(dose=12, both=[5])
@case(dose=13, mimic_code=[5], corrected=[5, 13])
def test_a_dose_that_an_order_covers_adds_nothing(stay, dose):
    stay.prescription("Piperacillin-Tazobactam", 5, 10)
    stay.intake(1, dose, dose + 0.5, category="08-Antibiotics (IV)", unit="dose", itemid=ZOSYN)
    return stay.values("suspicion_of_infection", "antibiotic_time")


@case(stop=-1, both=NO_ROW)
@case(stop=0, both=NO_ROW)
@case(stop="08:01", mimic_code=NO_ROW, corrected=4)
@case(stop=None, mimic_code=NO_ROW, corrected=4)
def test_an_earlier_antibiotic_must_still_run_at_entry(stay, stop):
    stay.culture(at=-4)
    stay.prescription("Vancomycin", -3, stop)
    stay.lab(PLATELETS, 10, at=1)
    return stay.value("sepsis3", "sofa_score")


@case(stop="07:59", both=NO_ROW)
@case(stop=0, mimic_code=NO_ROW, corrected=4)
@case(stop="08:01", mimic_code=NO_ROW, corrected=4)
def test_an_earlier_antibiotic_must_still_run_at_entry_on_eicu(eicu_stay, stop):
    """An offset of 0 is an unknown time."""
    eicu_stay.culture(at=-4)
    eicu_stay.prescription("Vancomycin", -3, stop)
    eicu_stay.lab("platelets x 1000", 10, at=1)
    return eicu_stay.value("eicu_sepsis3", "sofa_score")


@case(readings=((-3, "25"),), mimic_code=NO_ROW, corrected=4)
@case(readings=((-4, "25"),), both=NO_ROW)
@case(readings=((-3, "25"), (-1, "0")), both=NO_ROW)
def test_an_earlier_infusion_must_still_run_at_entry(eicu_stay, readings):
    eicu_stay.culture(at=-5)
    for hour, rate in readings:
        eicu_stay.infusion("Zosyn (ml/hr)", rate, hour)
    eicu_stay.lab("platelets x 1000", 10, at=1)
    return eicu_stay.value("eicu_sepsis3", "sofa_score")


def two_unit_stays(cohort):
    """The second begins 10 hours after the first, in the same hospital stay."""
    first, second = cohort.eicu_stay(length=10), cohort.eicu_stay()
    second.amend("patient", patienthealthsystemstayid=first.ids["patientunitstayid"], hospitaladmitoffset=-12 * 60)
    return first, second


@case(stop=30, both=(-480, -540))
@case(stop=9, both=NO_ROW)
def test_a_course_filed_under_the_previous_unit_stay_counts_if_it_reaches_this_one(cohort, stop):
    first, second = two_unit_stays(cohort)
    first.culture(at=1)
    first.prescription("Vancomycin", 2, stop)
    return second.value("eicu_suspicion_of_infection", "antibiotic_offset, suspected_infection_offset")


@case(both=(-480, "diagnosis"))
def test_an_order_filed_under_both_stays_counts_once_with_the_earlier_diagnosis(cohort):
    first, second = two_unit_stays(cohort)
    first.amend("patient", apacheadmissiondx="Sepsis, pulmonary")
    first.prescription("Vancomycin", 2, 30)
    second.prescription("Vancomycin", -8, 20)
    return second.value("eicu_suspicion_of_infection", "antibiotic_offset, evidence")
