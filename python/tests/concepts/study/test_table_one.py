"""The columns of `study.stays` that describe a cohort: height, groups and survival."""

from datetime import timedelta

from support.cases import example

CENTIMETRES, INCHES = 226730, 226707
SURVIVAL = "survival_days, survival_event, follow_up_days"


def measured_as_outpatient(stay, inches, day, name="Height (Inches)"):
    stay.add("omr", chartdate=stay.time(24 * day).date(), seq_num=1, result_name=name, result_value=inches)


@example(first=119.9, expected=(200, 20))
@example(first=120, expected=(120, 55.5556))
@example(first=230, expected=(230, 15.1229))
@example(first=230.1, expected=(200, 20))
def test_height_is_the_first_plausible_one(stay, first):
    stay.chart(CENTIMETRES, first, at=1)
    stay.chart(CENTIMETRES, 200, at=2)
    measured_as_outpatient(stay, "60", day=-1)
    return stay.value("study_stays", "height, bmi")


@example(centimetres=178, expected=178)
@example(centimetres=70, expected=177.8)
def test_inches_serve_where_centimetres_do_not(stay, centimetres):
    stay.chart(INCHES, 70, at=1)
    stay.chart(CENTIMETRES, centimetres, at=1)
    return stay.value("study_stays", "height")


@example(own=170, same_admission=True, expected=170)
@example(own=None, same_admission=True, expected=180)
@example(own=None, same_admission=False, expected=152.4)
def test_the_admission_s_height_goes_before_the_clinic_s(cohort, own, same_admission):
    first = cohort.stay()
    first.chart(CENTIMETRES, 180, at=1)
    second = cohort.stay(after=first, later=100)
    measured_as_outpatient(second, "60", day=0)
    if own:
        second.chart(CENTIMETRES, own, at=1)
    if same_admission:
        second.amend("icustays", hadm_id=first.ids["hadm_id"])
    return second.value("study_stays", "height")


@example(visits={-400: "60", -300: "65", 1: "70"}, expected=165.1)
@example(visits={0: "60", -1: "65"}, expected=152.4)
@example(visits={20: "70", 30: "60"}, expected=177.8)
@example(visits={-1: "5", -2: "tall", -3: "65.5"}, expected=166.37)
@example(visits={}, expected=None)
def test_the_clinic_s_height_is_the_latest_before_or_else_the_first_after(stay, visits):
    measured_as_outpatient(stay, "80", day=0, name="Weight (Lbs)")
    for day, inches in visits.items():
        measured_as_outpatient(stay, inches, day)
    return stay.value("study_stays", "height")


@example(height=160, weight=64, expected=(160, 25))
@example(height=160, weight=None, expected=(160, None))
@example(height=0, weight=64, expected=(None, None))
def test_a_bmi_needs_a_height_and_a_weight(cohort, height, weight):
    stay = cohort.eicu_stay(weight=weight)
    stay.amend("patient", admissionheight=height)
    return stay.value("study_stays", "height, bmi")


@example(("PORTUGUESE", "white", "Coronary Care Unit (CCU)", "cardiac", "No charge", "WIDOWED", None))
def test_groups_stand_beside_the_originals(stay):
    stay.amend("admissions", race="PORTUGUESE", insurance="No charge", marital_status="WIDOWED")
    stay.amend("icustays", first_careunit="Coronary Care Unit (CCU)")
    return stay.value("study_stays", "race, race_group, unit, unit_type, insurance, marital_status, stay_type")


@example(("unknown", "MICU", "medical", None, "readmit"))
def test_eicu_has_a_stay_type_and_no_insurance(eicu_stay):
    eicu_stay.amend("patient", unittype="MICU", unitstaytype="readmit")
    return eicu_stay.value("study_stays", "race_group, unit, unit_type, insurance, stay_type")


@example(day=None, expected=(365, 0, 365))
@example(day=0, expected=(0, 1, 365))
@example(day=365, expected=(365, 1, 365))
@example(day=366, expected=(365, 0, 365))
@example(day=-1, expected=(None, None, None))
@example(day=10, options={"outcome_index": "hospital"}, expected=(10, 1, 365))
def test_mimic_iv_follows_a_patient_for_a_year_from_icu_entry(stay, day):
    stay.amend("admissions", admittime=stay.time(-100))
    if day is not None:
        stay.amend("patients", dod=(stay.entry + timedelta(days=day)).date())
    return stay.value("study_stays", SURVIVAL)


@example(unit="Alive", hospital="Alive", discharge=72, expected=(3, 0, 3))
@example(unit="Alive", hospital="Alive", discharge=40, expected=(2, 0, 2))
@example(unit="Alive", hospital="Expired", discharge=72, expected=(3, 1, 3))
@example(unit="Expired", hospital="Expired", discharge=72, expected=(2, 1, 2))
@example(unit="Expired", hospital=None, discharge=72, expected=(2, 1, 2))
@example(unit="Alive", hospital=None, discharge=72, expected=(None, None, None))
def test_eicu_follows_a_patient_to_discharge(eicu_stay, unit, hospital, discharge):
    ends = {"unitdischargestatus": unit, "hospitaldischargestatus": hospital}
    eicu_stay.amend("patient", **ends, hospitaldischargeoffset=eicu_stay.time(discharge))
    return eicu_stay.value("study_stays", SURVIVAL)
