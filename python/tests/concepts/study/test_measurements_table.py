"""`study.measurements`, and what `study.hourly` takes from it, on made-up patients."""

from icu_concepts.library import catalogue
from support.cases import example
from support.patients import CREATININE, FIO2, MEAN_PRESSURE, PLATELETS, WHITE_CELLS

PHOSPHATE, TROPONIN_T, NEUTROPHILS, NEUTROPHIL_COUNT = 50970, 51003, 51256, 52075
CUFF_MEAN, CELSIUS, FAHRENHEIT, DELIRIUM = 220181, 223762, 223761, 228332


def readings(stay, variable, columns="hour, value"):
    return stay.values("study_measurements", columns, f"variable = '{variable}'")


def eicu_lab(stay, name, value, at=1, **columns):
    stay.lab(name, value, at)
    stay.amend("lab", **columns)


def test_there_are_117_variables_each_with_one_unit_and_range():
    rows = catalogue.seed("variables")

    assert len({row["variable"] for row in rows}) == 117
    assert len({(row["variable"], row["unit"], row["low"], row["high"], row["yaib"]) for row in rows}) == 117


def test_the_hourly_table_has_all_48_features():
    features = {row["variable"] for row in catalogue.seed("variables") if row["yaib"]}

    assert len(features) == 48
    assert features <= {column.name for column in catalogue.find("study.hourly").columns}


@example([-26, -3, 49])
@example([49], options={"emergency_hours": 0})
def test_a_result_belongs_from_a_day_before_admission_to_discharge(stay):
    for at in (-26 - 1 / 60, -26, -3, 49, 49 + 1 / 60):
        stay.lab(PHOSPHATE, 3, at, hadm_id=None)
    return readings(stay, "phosphate", "hour")


@example([("mbp", 5), ("phosphate", 1)], which=0)
@example([("phosphate", -71)], which=1)
def test_a_result_goes_to_each_stay_of_the_admission_and_a_bedside_reading_to_its_own(cohort, which):
    first = cohort.stay()
    second = cohort.stay(after=first, later=72)
    first.amend("admissions", dischtime=first.time(200))
    second.amend("icustays", hadm_id=first.ids["hadm_id"])
    first.lab(PHOSPHATE, 3, at=1)
    first.chart(MEAN_PRESSURE, 80, at=5)
    return [first, second][which].values("study_measurements", "variable, hour", "variable in ('mbp', 'phosphate')")


@example([(1, 3), (73, 4)], which=0)
@example([(-71, 3), (1, 4)], which=1)
def test_eicu_moves_a_result_by_the_admission_offsets(cohort, which):
    first, second = cohort.eicu_stay(), cohort.eicu_stay()
    first.amend("patient", hospitaldischargeoffset=first.time(121))
    second.amend("patient", patienthealthsystemstayid=first.ids["patientunitstayid"], hospitaladmitoffset=-74 * 60)
    first.lab("phosphate", 3, at=1)
    second.lab("phosphate", 4, at=1)
    return readings([first, second][which], "phosphate")


@example([(0.01, "<")], value="___", comments="<0.01. CTROPNT > 0.10 NG/ML SUGGESTS ACUTE MI.")
@example([(25, ">")], value=None, comments="GREATER THAN 25.")
@example([(0.01, "<=")], value="<=0.01", comments=None)
@example([], value=None, comments="Values <0.01 are negative.")
@example([(0.5, None)], value=0.5, comments="<0.01.")
def test_a_result_beyond_the_assay_is_its_limit(stay, value, comments):
    stay.lab(TROPONIN_T, value, at=1, comments=comments)
    return readings(stay, "troponin_t", "value, comparator")


@example((20, 4), text="<20")
@example((20, 3), text="<=20")
def test_the_hourly_sofa_scores_beyond_the_limit(stay, text):
    stay.lab(PLATELETS, text, at=1)
    return stay.value("study_hourly", "platelets, sofa_coagulation", "hour = 1")


@example([(0.2, "<")], name="total bilirubin", variable="bilirubin", text="<0.2")
@example([], name="total bilirubin", variable="bilirubin", text="12")
@example([(40, None)], name="FiO2", variable="fio2", text="40%")
@example([], name="FiO2", variable="fio2", text="40")
def test_eicu_reads_a_text_only_as_a_limit_or_a_percentage_of_oxygen(eicu_stay, name, variable, text):
    eicu_lab(eicu_stay, name, None, labresulttext=text)
    return readings(eicu_stay, variable, "value, comparator")


@example([2.43], name="magnesium", variable="magnesium", value=2, unit="mEq/L")
@example([2], name="magnesium", variable="magnesium", value=2, unit=None)
@example([50], name="CRP", variable="crp", value=5, unit="mg/dL")
@example([], name="CRP", variable="crp", value=5, unit="MG/L")
@example([70], name="-polys", variable="neutrophils", value=70, unit="% WBC")
@example([], name="-polys", variable="neutrophils", value=7, unit=None)
@example([0.5], name="ionized calcium", variable="calcium_ionized", value=2, unit="mmol/L")
@example([1.99], name="ionized calcium", variable="calcium_ionized", value=1.99, unit="mg/dL")
@example([-3], name="Base Deficit", variable="base_excess", value=3, unit=None)
@example([-3], name="Base Deficit", variable="base_excess", value=-3, unit=None)
def test_eicu_s_units(eicu_stay, name, variable, value, unit):
    eicu_lab(eicu_stay, name, value, labmeasurenameinterface=unit)
    return readings(eicu_stay, variable, "value")


@example([37], item=CELSIUS, variable="temperature", value=98.6)
@example([37], item=FAHRENHEIT, variable="temperature", value=37)
@example([45], item=CELSIUS, variable="temperature", value=45)
@example([], item=CELSIUS, variable="temperature", value=45.1)
@example([21], item=FIO2, variable="fio2", value=0.21)
@example([], item=FIO2, variable="fio2", value=20)
@example([1], item=DELIRIUM, variable="delirium", value="Positive")
@example([0], item=DELIRIUM, variable="delirium", value="Negative")
@example([], item=DELIRIUM, variable="delirium", value="UTA")
def test_a_charted_value_is_converted_and_then_limited(stay, item, variable, value):
    stay.chart(item, value, at=1)
    return readings(stay, variable, "value")


@example([5])
def test_an_intubated_patient_has_no_verbal_score(stay):
    stay.gcs(4, 5, 6, at=1)
    stay.gcs(4, None, 6, at=2)
    return readings(stay, "gcs_verbal", "value")


@example([("ph", 7.4, 3), ("ph_venous", 7.3, 2)])
def test_a_gas_is_known_once_its_specimen_is(stay):
    stay.lab(52033, "ART.", at=1, specimen_id=stay.gas(1, specimen=None, ph=7.4), storetime=stay.time(3))
    stay.gas(2, specimen="VEN.", ph=7.3)
    stay.gas(4, specimen=None, ph=7.2)
    return stay.values("study_measurements", "variable, value, recorded_hour", "variable like 'ph%'")


@example([(1, 1, 75), (1, 2, 90), (3, 3, 60)])
def test_the_line_outranks_the_cuff_at_the_same_times_unless_it_is_rejected(stay):
    for item, value, at in [(MEAN_PRESSURE, 70, 1), (MEAN_PRESSURE, 80, 1), (CUFF_MEAN, 50, 1)]:
        stay.chart(item, value, at)
    stay.chart(CUFF_MEAN, 90, at=1, storetime=stay.time(2))
    stay.chart(MEAN_PRESSURE, 300, at=3)
    stay.chart(CUFF_MEAN, 60, at=3, storetime=stay.time(2))
    return readings(stay, "mbp", "hour, recorded_hour, value")


@example([(1, 130)])
def test_urine_of_one_time_is_added(stay):
    stay.urine(100, 1)
    stay.output(226560, 30, at=1)
    return readings(stay, "urine")


@example([(1, None), (2, 100), (3, None), (4, 50)])
def test_the_hourly_urine_counts_each_entry_once_in_the_hour_that_records_it(stay):
    stay.urine(100, 0.5)
    stay.amend("outputevents", storetime=stay.time(1.5))
    stay.urine(50, 4)
    return stay.values("study_hourly", "hour, urine", "hour between 1 and 4")


@example([(0, 0, 50), (1, 1, 75), (1.5, 2, 90)])
def test_a_monitor_gives_the_median_of_the_hour_s_believable_readings(eicu_stay):
    for offset, rate in [(0, 50), (5, 60), (10, 200), (15, 70), (20, 0), (25, 0), (60, 80), (90, 90), (95, 301)]:
        eicu_stay.add("vitalperiodic", observationoffset=offset, heartrate=rate)
    return eicu_stay.values("study_measurements", "hour, recorded_hour, value", "origin = 'monitor'")


@example([37])
def test_a_monitor_s_temperatures_are_converted_before_their_median(eicu_stay):
    for offset, temperature in [(5, 36), (10, 98.6), (15, 38)]:
        eicu_stay.add("vitalperiodic", observationoffset=offset, temperature=temperature)
    return readings(eicu_stay, "temperature", "value")


@example([-2], scale="RASS")
@example([], scale="SAS")
def test_a_sedation_score_is_rass_only_beside_that_scale(eicu_stay, scale):
    for name, value in [("Sedation Scale", scale), ("Sedation Score", -2)]:
        eicu_stay.chart("Sedation Scale/Score/Goal", value, at=1, name=name, category="Scores")
    return readings(eicu_stay, "rass", "value")


@example([(1, 1), (2, 0), (3, 1), (4, 0)])
def test_eicu_s_delirium_is_a_word_or_an_icdsc_score(eicu_stay):
    for at, value in enumerate(["Yes", "NO", 4, 3, "N/A"], start=1):
        eicu_stay.chart("Delirium Scale/Score", value, at, name="Delirium Score", category="Scores")
    return readings(eicu_stay, "delirium")


@example([(1, 2, 5), (1, 4, 10), (6, 6, 3)])
def test_an_absolute_count_is_worked_out_only_where_none_was_reported(stay):
    for at, cells, stored in [(1, 10, 1), (1, 20, 4), (6, 10, 6), (8, 10, 8)]:
        stay.lab(WHITE_CELLS, cells, at, storetime=stay.time(stored))
    stay.lab(NEUTROPHILS, 50, at=1, storetime=stay.time(2))
    stay.lab(NEUTROPHILS, 50, at=6)
    stay.lab(NEUTROPHIL_COUNT, 3, at=6)
    return readings(stay, "neutrophils_abs", "hour, recorded_hour, value")


@example([("creatinine", 0.7), ("weight", 69.9893)])
def test_whole_blood_creatinine_and_pounds_are_read(cohort):
    stay = cohort.stay(weight=None)
    stay.lab(52024, 0.7, at=1)
    stay.chart(226531, 154.3, at=0)
    return stay.values("study_measurements", "variable, value", "variable in ('creatinine', 'weight')")


@example([70], device="ventilator")
@example([], device="nasal cannula")
def test_the_nurses_oxygen_is_an_fio2_beside_a_ventilator(eicu_stay, device):
    eicu_stay.chart("O2 Admin Device", device, at=1)
    eicu_stay.chart("O2 L/%", 70, at=1)
    return readings(eicu_stay, "fio2", "value")


@example([(1, None, None), (2, 3, 1), (3, 3, 2), (4, 4, 1), (5, 4, 2), (6, 4, 3)])
def test_an_hour_shows_the_newest_result_that_is_recorded(stay):
    for value, at, stored in [(3, 1, 2), (9, 2, 5), (4, 3, 4)]:
        stay.lab(PHOSPHATE, value, at, storetime=stay.time(stored))
    stay.lab(CREATININE, 1, at=6)
    return stay.values("study_hourly", "hour, phosphate, phosphate_age", "hour between 1 and 6")


@example([], table="study_measurements")
@example([], table="study_drugs")
def test_a_stay_without_an_entry_time_has_no_clock_to_put_rows_on(stay, table):
    stay.amend("icustays", intime=None)
    stay.lab(PHOSPHATE, 3, at=1)
    stay.prescription("Hydrocortisone", 1)
    return stay.values(table, "stay_id")
