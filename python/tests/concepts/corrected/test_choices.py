"""Each value of each choice, and what each set chooses by itself."""

from support.cases import COHORT, case, tables
from support.patients import CREATININE, FIO2, NO_ROW, PLATELETS, SPO2

DOSE = "norepinephrine_equivalent_dose"


@case(at=-70, both=1)
@case(at=-70.1, both=0)
@case(at=-70, options={"culture_before_hours": 25}, both=0)
@case(at=-23, options={"culture_before_hours": 25}, both=1)
@case(at=26, both=1)
@case(at=26.1, both=0)
@case(at=27, options={"culture_after_hours": 25}, both=1)
@case(at=-72, timed=False, both=1)
@case(at=-96, timed=False, both=0)
@case(at=-48, timed=False, options={"culture_before_hours": 25}, both=1)
@case(at=-72, timed=False, options={"culture_before_hours": 25}, both=0)
@case(at=48, timed=False, both=0)
@case(at=48, timed=False, options={"culture_after_hours": 25}, both=1)
def test_culture_windows(stay, at, timed=True):
    stay.culture(at, timed=timed)
    stay.prescription("Vancomycin", 2)
    return stay.value("suspicion_of_infection", "suspected_infection")


LONG_BEFORE = COHORT.stay()
LONG_BEFORE.culture(at=-40)
LONG_BEFORE.prescription("Vancomycin", 2)


def test_culture_windows_are_options_of_m4bench_too():
    suspected = LONG_BEFORE.value("suspicion_of_infection", "suspected_infection")
    assert suspected.answer(tables("m4bench")) == 1
    assert suspected.answer(tables("m4bench", culture_before_hours=25)) == 0


@case(after=2.5, both=(-40, -40))
@case(after=2.5, options={"culture_pairing": "culture_first"}, both=(-40, -40))
@case(after=2.5, options={"culture_pairing": "nearest"}, both=(2.5, 2))
@case(after=20, options={"culture_pairing": "nearest"}, both=(-2, -2))
def test_which_culture_is_paired(stay, after):
    for at in (-40, -2, after):
        stay.culture(at)
    stay.prescription("Vancomycin", 2)
    return stay.value("suspicion_of_infection", "culture_time, suspected_infection_time")


@case(then=90, both=(0, 2))
@case(then=90, options={"sepsis_organ_dysfunction": "sofa_of_2"}, both=(0, 2))
@case(then=90, options={"sepsis_organ_dysfunction": "rise_of_2"}, both=NO_ROW)
@case(then=40, options={"sepsis_organ_dysfunction": "rise_of_2"}, both=NO_ROW)
@case(then=10, options={"sepsis_organ_dysfunction": "rise_of_2"}, both=(10, 4))
def test_organ_dysfunction(stay, then):
    stay.culture(at=1)
    stay.prescription("Vancomycin", 2)
    stay.lab(PLATELETS, 90, at=-1)
    stay.lab(PLATELETS, then, at=10)
    return stay.value("sepsis3", "sofa_time, sofa_score")


@case(at=25, both=25)
@case(at=26, both=NO_ROW)
@case(at=26, options={"sepsis_hours_after": 25}, both=26)
@case(at=25, options={"sepsis_organ_dysfunction": "rise_of_2"}, both=25)
@case(at=26, options={"sepsis_organ_dysfunction": "rise_of_2"}, both=NO_ROW)
def test_organ_dysfunction_ends_24_hours_after_the_suspicion(stay, at):
    stay.culture(at=1)
    stay.prescription("Vancomycin", 2)
    stay.lab(PLATELETS, 90, at)
    return stay.value("sepsis3", "sofa_time")


@case(at=50, both=48)
@case(at=73, both=NO_ROW)
@case(at=73, options={"sepsis_hours_before": 49}, both=49)
def test_organ_dysfunction_begins_48_hours_before_the_suspicion(cohort, at):
    stay = cohort.stay(length=96)
    stay.lab(PLATELETS, 90, at=1)
    stay.culture(at)
    stay.prescription("Vancomycin", at + 1)
    return stay.value("sepsis3", "date_diff('hour', sofa_time, suspected_infection_time)")


@case(mimic_code=[12, 15, 15], corrected=[12, 12, 12])
@case(options={"gcs_intubated": "normal"}, both=[12, 15, 15])
@case(options={"gcs_intubated": "last_testable"}, both=[12, 12, 12])
@case(options={"gcs_intubated": "verbal_1"}, both=[3, 7, 12])
@case(options={"gcs_intubated": "missing"}, both=[12, None, None])
def test_gcs_when_intubated(stay):
    stay.gcs(3, 4, 5, at=1)
    stay.gcs(2, None, 4, at=10)
    stay.gcs(1, None, 1, at=20)
    return stay.values("gcs", "gcs")


@case(mimic_code=0, corrected=2)
def test_the_last_testable_gcs_reaches_sofa(stay):
    stay.gcs(3, 4, 5, at=1)
    stay.gcs(1, None, 1, at=30)
    return stay.value("sofa", "cns_24hours", where="hr = 30")


@case(both=0)
def test_a_missing_organ_scores_0(stay):
    stay.lab(PLATELETS, 200, at=1)
    return stay.value("sofa", "liver_24hours", where="hr = 5")


@case(model="sofa", where="hr = 5", both=(1, 0))
@case(model="sofa", where="hr = 30", both=(0, 0))
@case(model="first_day_sofa", where="true", both=(1, 0))
def test_a_column_says_which_organs_were_measured(stay, model, where):
    stay.lab(PLATELETS, 200, at=1)
    return stay.value(model, "coagulation_measured, liver_measured", where)


@case(model="sofa", both=None)
@case(model="sofa", options={"respiration_without_gas": "no_score"}, both=None)
@case(model="sofa", options={"respiration_without_gas": "spo2_ratio"}, both=2)
@case(model="first_day_sofa", options={"respiration_without_gas": "spo2_ratio"}, both=2)
@case(model="sofa", po2=300, options={"respiration_without_gas": "spo2_ratio"}, both=0)
@case(model="first_day_sofa", po2=300, options={"respiration_without_gas": "spo2_ratio"}, both=0)
def test_respiration_without_an_arterial_gas(stay, model, po2=None):
    stay.chart(FIO2, 60, at=2)
    stay.chart(SPO2, 90, at=2)
    if po2:
        stay.gas(at=2, po2=po2)
    return stay.value(model, "max(respiration)")


@case(before=1.0, both=0.6)
@case(before=1.0, options={"baseline_creatinine_from": "whole_admission"}, both=0.6)
@case(before=1.0, options={"baseline_creatinine_from": "before_icu"}, both=1.0)
@case(before=None, options={"baseline_creatinine_from": "before_icu"}, both=1.0691)
def test_baseline_creatinine(stay, before):
    if before:
        stay.lab(CREATININE, before, at=-1)
    stay.lab(CREATININE, 0.6, at=30)
    return stay.value("creatinine_baseline", "scr_baseline")


@case(at_five=100, both=1)
@case(at_five=100, options={"oliguria": "window_mean"}, both=1)
@case(at_five=100, options={"oliguria": "every_hour"}, both=0)
@case(at_five=39, options={"oliguria": "every_hour"}, both=1)
def test_oliguria(stay, at_five):
    stay.urine(10, 1, 2, 3, 4, 6, 7, 8)
    stay.urine(at_five, 5)
    return stay.value("kdigo_stages", "aki_stage_uo", at=8)


@case(mimic_code=0.3, corrected=0.5)
@case(options={"nee_formula": "goradia"}, mimic_code=0.3, corrected=0.5)
@case(options={"nee_formula": "kotani"}, mimic_code=0.26, corrected=0.31)
def test_equivalence_factors(stay):
    for drug, rate in (("norepinephrine", 0.1), ("phenylephrine", 1.0), ("vasopressin", 2.4), ("angiotensin", 0.02)):
        stay.infusion(drug, rate, 1, 3)
    return stay.value(DOSE, DOSE)


@case(drug="Amphotericin B", options={"antibiotic_antifungals": "true"}, both=1)
@case(drug="Amphotericin B", options={"antibiotic_antifungals": "false"}, both=0)
@case(drug="Micafungin", options={"antibiotic_antifungals": "false"}, both=0)
def test_antifungals(stay, drug):
    stay.prescription(drug, 2)
    return stay.value("antibiotic", "count(*)")
