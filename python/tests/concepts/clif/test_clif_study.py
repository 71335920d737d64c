"""CLIF in the study tables."""

from icu_concepts.library import catalogue
from support.cases import CLIF_COHORT, clif_example, tables
from support.clif_patients import ClifStay
from support.guarantees import broken_guarantees
from support.patients import Cohort
from support.source_rows import SourceRebuilder


@clif_example("hispanic", race="White", ethnicity="Hispanic")
@clif_example("white", race="White", ethnicity="Non-Hispanic")
@clif_example("black", race="Black or African American", ethnicity=None)
@clif_example("other", race="American Indian or Alaska Native", ethnicity="Unknown")
@clif_example("unknown", race=None, ethnicity="Non-Hispanic")
def test_ethnicity_goes_before_race(clif_stay, race, ethnicity):
    clif_stay.amend("clif_patient", race_category=race, ethnicity_category=ethnicity)
    return clif_stay.value("study_stays", "race_group")


@clif_example("medical_surgical", unit="general_icu")
@clif_example("medical", unit="Medical ICU")
@clif_example("surgical", unit="burn_icu")
@clif_example("cardiac", unit="cardiothoracic_surgical_icu")
@clif_example("neuro", unit="neurosurgical_icu")
@clif_example(None, unit=None)
def test_types_of_unit(clif_stay, unit):
    clif_stay.amend("clif_adt", location_type=unit)
    return clif_stay.value("study_stays", "unit_type")


@clif_example((True, "007 East", "INTEGER", "INTEGER"))
def test_the_sites_ids_stay_text_beside_the_numbers(cohort):
    stay = ClifStay(cohort, hospital="007 East")
    is_own = f"source_admission_id = '{stay.ids['hospitalization_id']}'"
    return stay.value("study_stays", f"{is_own}, source_hospital_id, typeof(admission_id), typeof(hospital_id)")


@clif_example([("heart_rate", -20), ("heart_rate", 5), ("sodium", -85), ("sodium", -25), ("sodium", 5), ("sodium", 65)])
def test_a_result_goes_to_every_stay_and_a_vital_sign_to_its_own(cohort):
    stay = ClifStay(cohort, length=10, weight=None)
    stay.location("icu", 60, 70)
    stay.amend("clif_hospitalization", discharge_dttm=stay.time(80))
    for at in (-27, -25, 65):
        stay.lab("sodium", 140, at)
    for at in (-25, -20, 20, 65):
        stay.vital("heart_rate", 80, at)
    return stay.values("study_measurements", "variable, hour")


@clif_example([(1, 9)])
@clif_example([(1, 9), (2, 15)], {"gcs_intubated": "normal"})
def test_a_total_charted_for_an_intubated_patient_is_no_reading(clif_stay):
    clif_stay.assess("gcs_total", 9, at=1)
    clif_stay.assess("gcs_total", 15, at=2)
    clif_stay.assess("gcs_verbal", 0, at=2)
    return clif_stay.values("study_measurements", "hour, value", "variable = 'gcs'")


def still_admitted(cohort, icu_exit):
    stay = ClifStay(cohort, length=0)
    stay.location("icu", 0, icu_exit)
    stay.amend("clif_hospitalization", discharge_category="Still Admitted", discharge_dttm=None)
    return stay


@clif_example((None, None, 1, 1))
def test_a_patient_still_in_the_icu_has_the_support_so_far(cohort):
    stay = still_admitted(cohort, icu_exit=None)
    for at in (30, 32):
        stay.infusion("norepinephrine", 0.2, at)
        stay.support("IMV", at)
    return stay.value("study_stays", "icu_exit_hour, discharge_hour, vasopressor, invasive_ventilation")


@clif_example((10, 2, None, None))
def test_the_kidney_injury_of_a_patient_still_in_hospital_has_no_ending(cohort):
    stay = still_admitted(cohort, icu_exit=20)
    stay.lab("creatinine", 1, at=1)
    stay.lab("creatinine", 2, at=10)
    return stay.value("study_aki_episodes", "onset_hour, worst_stage, ending, end_hour")


def healthy(cohort, without):
    """Every table has a row, and none shows an event."""
    stay = ClifStay(cohort, weight=None)
    charting = {
        "vitals": lambda at: (stay.vital("map", 80, at), stay.vital("weight_kg", 80, at)),
        "labs": lambda at: stay.lab("creatinine", 1, at),
        "assessments": lambda at: (stay.assess("gcs_total", 15, at), stay.assess("cam_total", "Negative", at)),
        "respiratory_support": lambda at: stay.support("Room Air", at),
        "infusions": lambda at: stay.infusion("propofol", 10, at),
        "doses": lambda at: stay.dose("acetaminophen" if without == "antibiotics" else "cefazolin", 500, at),
        "cultures": stay.culture,
        "output": lambda at: stay.urine(500, at),
        "diagnoses": lambda at: stay.diagnosis("I10"),
    }
    for table, chart in charting.items():
        if without not in (table, "all"):
            for at in range(1, 48, 4):
                chart(at)
    return stay


def unknown_among(columns):
    return (
        "concat_ws(' ', " + ", ".join(f"case when {name} is null then '{name}' end" for name in columns.split()) + ")"
    )


SEPSIS = "sepsis3 septic_shock adult_sepsis_event"
VASOPRESSOR = "vasopressor vasopressor_hours dose_unknown"
VENTILATION = "invasive_ventilation ventilation_hours"
OF_THE_STAY = f"{SEPSIS} {VASOPRESSOR} {VENTILATION} charlson chronic_dialysis gcs delirium delirium_free_days weight"
OF_THE_STAY += " aki_stage sofa"


@clif_example("", without=None)
@clif_example("weight", without="vitals")
@clif_example("", without="labs")
@clif_example("gcs delirium delirium_free_days", without="assessments")
@clif_example(VENTILATION, without="respiratory_support")
@clif_example(f"septic_shock {VASOPRESSOR}", without="infusions")
@clif_example(SEPSIS, without="doses")
@clif_example(SEPSIS, without="antibiotics")
@clif_example(SEPSIS, without="cultures")
@clif_example("", without="output")
@clif_example("charlson chronic_dialysis", without="diagnoses")
@clif_example(OF_THE_STAY, without="all")
def test_an_absent_table_leaves_its_columns_of_a_stay_unknown(cohort, without):
    return healthy(cohort, without).value("study_stays", unknown_among(OF_THE_STAY))


@clif_example((None, None))
def test_a_hospitalization_that_is_not_coded_yet_has_no_known_conditions(cohort):
    uncoded = ClifStay(cohort, hospital=healthy(cohort, None).hospital)
    return uncoded.value("study_stays", "charlson, chronic_dialysis")


DOSE = "vasopressor norepinephrine_equivalent_dose"
URINE = "urine_total_ml urine_24h_ml"
OF_THE_HOUR = f"{DOSE} invasive_ventilation {URINE} sofa_cardiovascular sofa_cns sofa_renal"


@clif_example("", without=None)
@clif_example("sofa_cardiovascular", without="vitals")
@clif_example("sofa_cns", without="assessments")
@clif_example("invasive_ventilation", without="respiratory_support")
@clif_example(DOSE, without="infusions")
@clif_example(URINE, without="output")
@clif_example(OF_THE_HOUR, without="all")
def test_an_absent_table_leaves_its_columns_of_an_hour_unknown(cohort, without):
    return healthy(cohort, without).value("study_hourly", unknown_among(OF_THE_HOUR), "hour = 30")


def test_the_made_up_patients_break_no_guarantee_of_the_study_tables():
    built = tables("corrected", CLIF_COHORT)
    study = [model for model in catalogue.models() if model.dbt_name.startswith(("study_", "clif_study_"))]

    assert {model.name: broken for model in study if (broken := broken_guarantees(built, model, "corrected"))} == {}


def test_a_stay_is_not_mixed_up_with_one_of_eicu_that_has_the_same_number():
    cohort = Cohort()
    eicu = cohort.eicu_stay()
    for at, creatinine in [(1, 1), (10, 4)]:
        eicu.lab("creatinine", creatinine, at)
    eicu.infusion("Norepinephrine (mcg/min)", 4, at=8)
    eicu.urine(20, 7, 8, 12, 20)
    eicu.treatment("renal|dialysis|hemodialysis|for chronic renal failure", at=13)
    for _ in range(3):
        healthy(cohort, None).lab("creatinine", 2, at=46)
    together = SourceRebuilder(cohort.rows).under("corrected")
    alone = SourceRebuilder({name: rows for name, rows in cohort.rows.items() if name.startswith("clif")})

    shared = "select stay_id from {{ ref('study_stays') }} group by 1 having count(*) > 1"
    assert together.query(shared) == [(eicu.ids["patientunitstayid"],)]
    alone = alone.under("corrected")
    for table in ("stays", "hourly", "measurements", "drugs", "diagnoses", "aki_episodes"):
        rows = f"from {{{{ ref('study_{table}') }}}} where source = 'clif' order by all"
        assert together.query(rows) == alone.query(rows) != []
