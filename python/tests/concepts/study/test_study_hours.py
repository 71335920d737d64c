"""`study.hourly` shows each corrected rule, from what had been recorded by the hour."""

from support.cases import case
from support.patients import CREATININE, FIO2, FOLEY, IRRIGANT_OUT, MEAN_PRESSURE, PLATELETS, SPO2

DOSE = "vasopressor, norepinephrine_equivalent_dose"
RATIO = "pao2fio2ratio, sofa_respiration"
HAMILTON_MODE, EXTUBATION, DIALYSIS, THEATRE_URINE = 229314, 227194, 225441, 226627
NOREPINEPHRINE_NOTE = "cardiovascular|shock|vasopressors|norepinephrine > 0.1 micrograms/kg/min"
VENTILATED_PLAN = {"cplgroup": "Ventilation", "cplitemvalue": "Ventilated - with daily extubation evaluation"}


def at_hours(stay, columns, *hours):
    return stay.values("study_hourly", f"hour, {columns}", f"hour in ({', '.join(map(str, hours))})")


def at_hour(stay, columns, hour):
    return stay.value("study_hourly", columns, f"hour = {hour}")


@case(status="ChangeDose/Rate", both=[(2, 1, 0.1), (3, 1, 0.1), (7, 1, 0.1), (8, 1, 0.3), (10, 0, 0)])
@case(status="Stopped", both=[(2, 1, 0.1), (3, 0, 0), (7, 0, 0), (8, 1, 0.3), (10, 0, 0)])
@case(status="Paused", both=[(2, 1, 0.1), (3, 0, 0), (7, 0, 0), (8, 1, 0.3), (10, 0, 0)])
def test_a_rate_holds_until_a_new_one_or_a_stop_is_recorded(stay, status):
    stay.infusion("norepinephrine", 0.1, 1, 3)
    stay.amend("inputevents", statusdescription=status)
    stay.infusion("norepinephrine", 0.3, 3, 10)
    stay.amend("inputevents", statusdescription="Stopped", storetime=stay.time(8))
    return at_hours(stay, DOSE, 2, 3, 7, 8, 10)


@case(bags=1, next_stored=None, both=[])
@case(bags=2, next_stored=None, both=list(range(5, 17)))
@case(bags=2, next_stored=9, both=[5, 6, 7, 8])
def test_an_infusion_that_has_outlasted_a_bag_holds_for_a_shift_after_the_next(stay, bags, next_stored):
    for start in [1, 3][-bags:]:
        stay.infusion("norepinephrine", 0.1, start, start + 2)
        stay.amend("inputevents", statusdescription="FinishedRunning")
    if next_stored:
        stay.infusion("norepinephrine", 0.1, 5, 6)
        stay.amend("inputevents", statusdescription="Stopped", storetime=stay.time(next_stored))
    return stay.values("study_hourly", "hour", "hour >= 5 and vasopressor = 1")


@case(last_rate=2, end=4, both=(1, 2))
@case(last_rate=2, end=3.9, both=(1, 0.1))
@case(last_rate=0.5, end=3.9, both=(1, 0.5))
def test_a_leap_of_rate_in_a_bag_s_last_minutes_is_not_held(stay, last_rate, end):
    for rate, start, stop in [(0.1, 1, 3), (last_rate, 3, end)]:
        stay.infusion("norepinephrine", rate, start, stop)
        stay.amend("inputevents", statusdescription="FinishedRunning")
    return at_hour(stay, DOSE, 5)


@case(both=[(29, 1, 4), (30, 0, 3), (36, 0, None)])
def test_sofa_scores_a_held_rate_until_the_record_shows_when_it_ended(stay):
    stay.infusion("norepinephrine", 0.3, 1, 3)
    stay.amend("inputevents", statusdescription="ChangeDose/Rate")
    stay.infusion("norepinephrine", 0.05, 3, 12)
    stay.amend("inputevents", statusdescription="Stopped", storetime=stay.time(30))
    return at_hours(stay, "vasopressor, sofa_cardiovascular", 29, 30, 36)


@case(then="a rate of 0", both=(0, 0))
@case(then="a bolus", both=(1, 0.1))
@case(then="another drug", both=(1, 0.1))
def test_only_a_rate_of_the_same_drug_ends_a_hold(stay, then):
    stay.infusion("norepinephrine", 0.1, 1, 3)
    stay.amend("inputevents", statusdescription="ChangeDose/Rate")
    drug, rate = {"a rate of 0": ("norepinephrine", 0), "a bolus": ("norepinephrine", None)}.get(then, ("dopamine", 3))
    stay.infusion(drug, rate, 3, 4)
    return at_hour(stay, DOSE, 5)


@case(rate=0.1009, mimic_code=(1, 0.1009, 4), corrected=(1, 0.1009, 3))
@case(rate=0.104, both=(1, 0.104, 4))
@case(rate=359, mimic_code=(1, 359, 4), corrected=(1, None, 3))
def test_a_dose_is_judged_as_in_the_concepts(stay, rate):
    stay.infusion("norepinephrine", rate, 1, 3)
    return at_hour(stay, f"{DOSE}, sofa_cardiovascular", 2)


@case(both=(1, 0.2))
def test_angiotensin_counts_on_eicu(eicu_stay):
    eicu_stay.infusion("Angiotensin II (ng/kg/min)", 20, at=1)
    return at_hour(eicu_stay, DOSE, 2)


@case(both=[(1, 0, 0, None), (2, 1, None, 4), (5, 1, None, 4), (6, None, None, 4), (10, 0, 0, 4)])
def test_a_note_is_a_vasopressor_and_leaves_a_doubt_until_the_next_list(eicu_stay):
    eicu_stay.infusion("Propofol (ml/hr)", 10, at=1)
    eicu_stay.treatment(NOREPINEPHRINE_NOTE, at=2)
    eicu_stay.treatment("cardiovascular|intravenous fluid|normal saline administration", at=10)
    return at_hours(eicu_stay, f"{DOSE}, sofa_cardiovascular", 1, 2, 5, 6, 10)


@case(both=[(1, 1, None), (2, 1, 0.05), (3, 0, 0), (6, 0, 0)])
def test_a_note_yields_once_its_drug_is_charted(eicu_stay):
    eicu_stay.treatment(NOREPINEPHRINE_NOTE, at=1)
    eicu_stay.infusion("Norepinephrine (mcg/kg/min)", 0.05, at=2)
    eicu_stay.infusion("Norepinephrine (mcg/kg/min)", 0, at=3)
    eicu_stay.treatment(NOREPINEPHRINE_NOTE, at=5)
    return at_hours(eicu_stay, DOSE, 1, 2, 3, 6)


def gap_in_charting(stay):
    stay.urine(80, *range(1, 13), *range(61, 90))
    return stay.value("study_hourly", "max(sofa_renal), count(urine_24h_ml) filter (hour between 36 and 60)")


@case(both=(0, 0))
def test_days_without_charting_are_no_oliguria(cohort):
    return gap_in_charting(cohort.stay(length=96))


@case(both=(0, 0))
def test_days_without_charting_are_no_oliguria_on_eicu(cohort):
    return gap_in_charting(cohort.eicu_stay(length=96))


@case(both=(80, 0))
def test_urine_that_is_stored_late_is_no_oliguria(stay):
    stay.urine(80, *range(1, 25))
    for at in range(25, 48):
        stay.urine(80, at)
        stay.amend("outputevents", storetime=stay.time(48))
    return at_hour(stay, "urine_24h_ml, sofa_renal", 47)


@case(both=[(23, None), (24, 4), (31, 4), (47, 4)])
def test_little_urine_once_a_shift_is_oliguria(stay):
    stay.urine(50, 8, 16, 24, 32, 40)
    return at_hours(stay, "sofa_renal", 23, 24, 31, 47)


@case(last=21.9, both=None)
@case(last=22, both=4)
def test_urine_scores_once_it_covers_22_hours(stay, last):
    stay.urine(50, 10, last)
    return at_hour(stay, "sofa_renal", 22)


@case(second=25, both=4)
@case(second=25.1, both=None)
def test_one_volume_stands_for_at_most_a_day(stay, second):
    stay.urine(50, 1, second)
    return at_hour(stay, "sofa_renal", 26)


@case(at=16, mimic_code=600, corrected=1100)
@case(at=0.5, both=600)
def test_urine_from_theatre_counts_unless_it_was_entered_on_arrival(stay, at):
    stay.urine(60, *range(1, 11))
    stay.output(THEATRE_URINE, 500, at)
    return at_hour(stay, "urine_total_ml", 16)


@case(both=(460, 460, 3))
def test_an_impossible_volume_is_left_out_with_its_hour(stay):
    stay.urine(20, *range(1, 8), *range(9, 25))
    stay.output(FOLEY, 40000, 8)
    return at_hour(stay, "urine_total_ml, urine_24h_ml, sofa_renal", 24)


@case(both=[(2, 18000, 18000), (3, None, None), (30, None, 50)])
def test_an_irrigation_is_rejected_from_the_hour_that_shows_it(eicu_stay):
    eicu_stay.urine(9000, 1, 2, 3)
    eicu_stay.urine(50, 30)
    return at_hours(eicu_stay, "urine_total_ml, urine_24h_ml", 2, 3, 30)


@case(both=(100, None))
def test_the_hours_of_voids_that_were_only_counted_are_no_oliguria(eicu_stay):
    eicu_stay.urine(50, 1, 24)
    eicu_stay.urine(1, 8, 16, 22, label="Urine Count")
    return at_hour(eicu_stay, "urine_24h_ml, sofa_renal", 24)


@case(both=(160, None))
def test_the_hours_of_a_bladder_irrigation_are_no_oliguria(stay):
    stay.urine(80, 1, 24)
    for at in range(2, 24):
        stay.output(IRRIGANT_OUT, 500, at)
    return at_hour(stay, "urine_24h_ml, sofa_renal", 24)


@case(both=[(1, 69.9893), (5, 71), (9, 71)])
def test_a_weight_in_pounds_serves_unless_one_in_kilograms_comes_with_it(cohort):
    stay = cohort.stay(weight=None)
    for itemid, value, at in [(226531, 154.3, 0), (226512, 71, 5), (226531, 154.3, 5)]:
        stay.chart(itemid, value, at)
    return at_hours(stay, "weight", 1, 5, 9)


@case(later=84, both=[(9, 80), (10, 84)])
@case(later=176, both=[(9, 80), (10, 80)])
def test_eicu_s_daily_weight_shows_unless_it_is_in_the_wrong_unit(eicu_stay, later):
    eicu_stay.flowsheet("Weight|Bodyweight (kg)", later, at=10)
    return at_hours(eicu_stay, "weight", 9, 10)


@case(later=61.2, both=[(10, 61.2)])
@case(later=61.3, both=[(10, 40.8)])
def test_eicu_s_daily_weight_may_be_just_half_as_much_again(cohort, later):
    stay = cohort.eicu_stay(weight=40.8)
    stay.flowsheet("Weight|Bodyweight (kg)", later, at=10)
    return at_hours(stay, "weight", 10)


@case(both=(0.7, 4))
def test_whole_blood_creatinine_and_a_result_beyond_the_assay_count(stay):
    stay.lab(52024, 0.7, at=-3)
    stay.lab(PLATELETS, None, at=1, comments="<5.")
    return at_hour(stay, "creatinine, sofa_coagulation", 2)


@case(both=[(3, 4), (4, 0)])
def test_a_revised_result_stops_scoring(eicu_stay):
    eicu_stay.lab("creatinine", 6, at=1)
    eicu_stay.lab("creatinine", 0.6, at=1)
    eicu_stay.amend("lab", labresultrevisedoffset=eicu_stay.time(4))
    return at_hours(eicu_stay, "sofa_renal", 3, 4)


@case(both=1)
def test_one_pressure_does_not_revise_another(stay):
    stay.chart(MEAN_PRESSURE, 60, at=1)
    stay.chart(220181, 80, at=1, storetime=stay.time(2))
    return at_hour(stay, "sofa_cardiovascular", 3)


@case(nurse_enters=1, both=(60, 0))
@case(nurse_enters=3, both=(60, 1))
def test_the_monitors_pressure_shows_but_scores_only_in_an_hour_without_a_nurse_s(eicu_stay, nurse_enters):
    eicu_stay.chart("Invasive BP", 80, at=0.5, name="Invasive BP Mean")
    eicu_stay.amend("nursecharting", nursingchartentryoffset=eicu_stay.time(nurse_enters))
    eicu_stay.add("vitalperiodic", observationoffset=50, systemicmean=60)
    return at_hour(eicu_stay, "mbp, sofa_cardiovascular", 2)


@case(both=(7, 3))
def test_an_examination_s_gcs_counts(eicu_stay):
    path = "notes/Progress Notes/Physical Exam/Physical Exam/Neurologic/GCS/7"
    eicu_stay.add("physicalexam", physicalexamoffset=60, physicalexampath=path, physicalexamvalue="7")
    return at_hour(eicu_stay, "gcs, sofa_cns", 1)


@case(both=[(3, None, None), (4, 150, 2), (6, 150, 3)])
def test_a_gas_is_worked_out_anew_when_its_settings_are_stored(stay):
    stay.chart(FIO2, 50, at=1, storetime=stay.time(4))
    stay.chart(226732, "Endotracheal tube", at=1, storetime=stay.time(6))
    stay.gas(2, po2=75)
    return at_hours(stay, RATIO, 3, 4, 6)


@case(mimic_code=[(5, 56, 2), (6, 56, 2)], corrected=[(5, 56, 2), (6, 420, 0)])
def test_a_venous_gas_shows_until_the_saturation_is_stored(stay):
    stay.gas(1, po2=210, fio2=50)
    stay.gas(4, po2=28, fio2=50)
    stay.chart(SPO2, 100, at=4.5, storetime=stay.time(6))
    return at_hours(stay, RATIO, 5, 6)


@case(mimic_code=(56, 2), corrected=(None, None))
def test_a_venous_gas_of_eicu_never_shows_if_the_saturation_came_first(eicu_stay):
    eicu_stay.chart("O2 Saturation", 99, at=3.5)
    eicu_stay.lab("paO2", 28, at=4)
    eicu_stay.lab("FiO2", 50, at=4)
    return at_hour(eicu_stay, RATIO, 4)


@case(mimic_code=(None, None), corrected=(150, 3))
def test_an_fio2_in_text_counts_and_a_care_plan_outlasts_a_silence(eicu_stay):
    eicu_stay.add("careplangeneral", cplitemoffset=0, **VENTILATED_PLAN)
    eicu_stay.lab("paO2", 75, at=30)
    eicu_stay.lab("FiO2", None, at=30)
    eicu_stay.amend("lab", labresulttext="50%")
    return at_hour(eicu_stay, RATIO, 30)


@case(device="ventilator", both=(90, 4))
@case(device="nasal cannula", both=(None, None))
def test_the_nurses_fio2_counts_but_not_beside_a_cannula(eicu_stay, device):
    eicu_stay.chart("O2 Admin Device", device, at=5)
    eicu_stay.chart("O2 L/%", 70, at=5)
    eicu_stay.lab("paO2", 63, at=6)
    return at_hour(eicu_stay, RATIO, 6)


@case(device="Tracheostomy tube", mimic_code=(0, 2), corrected=(1, 4))
@case(device="Bipap mask ", both=(0, 2))
def test_pressure_support_is_ventilation_unless_by_mask(stay, device):
    stay.support(1, device=device)
    stay.chart(HAMILTON_MODE, "SPONT", at=1)
    stay.gas(2, po2=45, fio2=50)
    return at_hour(stay, "invasive_ventilation, sofa_respiration", 2)


@case(at=14.9, both=1)
@case(at=15, both=0)
def test_a_tracheostomy_tube_alone_does_not_end_ventilation(stay, at):
    stay.support(1, mode="CMV")
    stay.support(at, device="Tracheostomy tube")
    return at_hour(stay, "invasive_ventilation", 15)


@case(at=14.9, both=0)
@case(at=15, both=1)
def test_a_mode_alone_does_not_end_a_mask(stay, at):
    stay.support(1, device="Bipap mask ")
    stay.support(at, mode="CPAP/PSV")
    return at_hour(stay, "invasive_ventilation", 15)


@case(both=[(10, 1), (11, 0)])
def test_an_extubation_ends_ventilation_once_stored(stay):
    stay.ventilated(1, 10)
    stay.procedure(EXTUBATION, 10, 10.1)
    stay.amend("procedureevents", storetime=stay.time(11))
    return at_hours(stay, "invasive_ventilation", 10, 11)


@case(both=[(9, 1), (10, 0), (40, 0)])
def test_an_extubation_ends_a_care_plan(eicu_stay):
    eicu_stay.add("careplangeneral", cplitemoffset=0, **VENTILATED_PLAN)
    eicu_stay.treatment("pulmonary|radiologic procedures / bronchoscopy|endotracheal tube removal", at=10)
    return at_hours(eicu_stay, "invasive_ventilation", 9, 10, 40)


def assessable_hours(stay):
    return stay.values("study_hourly", "hour", "aki_assessable = 1")


@case(first=2, first_stored=2, both=[12])
@case(first=2, first_stored=20, both=[20])
@case(first=-158, first_stored=-158, both=[12])
@case(first=-158.1, first_stored=-158, both=[])
def test_a_creatinine_is_assessable_once_it_and_a_baseline_are_stored(stay, first, first_stored):
    stay.amend("admissions", admittime=stay.time(-160))
    stay.lab(CREATININE, 1, at=first, storetime=stay.time(first_stored))
    stay.lab(CREATININE, 1, at=10, storetime=stay.time(11.5))
    return assessable_hours(stay)


@case(weight=80, both=[8, 46])
@case(weight=None, both=[])
def test_urine_is_assessable_once_it_covers_6_hours_and_has_a_weight(cohort, weight):
    stay = cohort.stay(weight=weight)
    stay.urine(50, 2.1, 7, 7.1, 40.1, 45, 45.1)
    return assessable_hours(stay)


@case(at=0, both=[0])
@case(at=-0.1, both=[])
def test_a_creatinine_is_assessable_from_entry(stay, at):
    stay.lab(CREATININE, 1, at=-5)
    stay.lab(CREATININE, 1, at)
    return assessable_hours(stay)


@case(both=[7])
def test_dialysis_is_assessable_once_stored(stay):
    stay.procedure(DIALYSIS, 3, 7)
    stay.amend("procedureevents", storetime=stay.time(7))
    return assessable_hours(stay)


@case(both=[5])
def test_nothing_is_assessable_from_when_chronic_dialysis_is_charted(eicu_stay):
    for at in (1, 5, 20):
        eicu_stay.lab("creatinine", 4, at)
    eicu_stay.treatment("renal|dialysis|hemodialysis|for chronic renal failure", at=10)
    return assessable_hours(eicu_stay)
