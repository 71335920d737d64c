"""CLIF's values in each variable's unit, and what is counted as rejected."""

import pytest

from icu_concepts.library import catalogue
from support.cases import clif_example
from support.clif_patients import ClifStay
from support.patients import Cohort
from support.source_rows import SourceRebuilder

# Each result in another unit, and what it is in the variable's.
CONVERSIONS = [
    ("creatinine", 44.2, "µmol/L", 0.5),
    ("bilirubin_total", 34.2, "umol/l", 2),
    ("bilirubin_conjugated", 17.1, "μmol/L", 1),
    ("bun", 7.14, "mmol/L", 20),
    ("glucose_serum", 5.55, "mmol/L", 100),
    ("glucose_fingerstick", 11.1, "mmol/L", 200),
    ("calcium_total", 2.25, "mmol/L", 9),
    ("calcium_total", 4.5, "mEq/L", 9),
    ("calcium_ionized", 1.13, "mmol/L", 1.13),
    ("calcium_ionized", 2.4, "mEq/L", 1.2),
    ("magnesium", 1, "mmol/L", 2.43),
    ("magnesium", 2, "mEq/L", 2.43),
    ("phosphate", 1, "mmol/L", 3.1),
    ("sodium", 140, "mEq/L", 140),
    ("potassium", 4, "mEq/L", 4),
    ("chloride", 100, "mEq/L", 100),
    ("bicarbonate", 24, "mEq/L", 24),
    ("lactate", 2, "mEq/L", 2),
    ("lactate", 18, "mg/dL", 2),
    ("albumin", 35, "g/L", 3.5),
    ("total_protein", 70, "g/L", 7),
    ("hemoglobin", 120, "g/L", 12),
    ("hemoglobin", 6.2, "mmol/L", 9.99),
    ("po2_arterial", 20, "kPa", 150.01),
    ("pco2_arterial", 5, "kPa", 37.5),
    ("pco2_venous", 6, "kPa", 45),
    ("troponin_t", 0.05, "ng/mL", 0.05),
    ("troponin_i", 2, "µg/L", 2),
    ("crp", 5, "mg/dL", 50),
    ("procalcitonin", 500, "pg/mL", 0.5),
    ("alt", 1, "µkat/L", 60),
    ("ast", 1, "µkat/L", 60),
    ("alkaline_phosphatase", 1, "µkat/L", 60),
    ("ldh", 1, "µkat/L", 60),
    ("platelet_count", 90_000, "/µL", 90),
    ("wbc", 900, "cells/mm3", 0.9),
    ("neutrophils_absolute", 400, "/uL", 0.4),
    ("lymphocytes_absolute", 400, "/uL", 0.4),
    ("monocytes_absolute", 400, "/uL", 0.4),
]


@clif_example([(at, expected) for at, (*_, expected) in enumerate(CONVERSIONS)])
def test_a_result_in_another_unit_is_converted(clif_stay):
    for at, (category, value, unit, _) in enumerate(CONVERSIONS):
        clif_stay.lab(category, value, at, reference_unit=unit)
    return clif_stay.values("clif_lab_readings", "charttime, round(reading, 2)")


def test_every_conversion_is_tested_and_every_unit_has_one_meaning():
    listed = [row["lab_category"] for row in catalogue.seed("clif_lab_conversions")]
    spellings = catalogue.seed("clif_lab_units")
    ours = {row["source_unit"] for row in catalogue.seed("variables") if row["table"] == "labs"}

    assert sorted(listed) == sorted(category for category, *_ in CONVERSIONS)
    assert len({row["spelling"] for row in spellings}) == len(spellings)
    assert ours <= {row["source_unit"] for row in spellings}


@clif_example(90, unit="10^3/µL\t")
@clif_example(90, unit="K/uL")
@clif_example(90, unit="x 10^9 / L")
@clif_example(90, unit=None)
@clif_example(90, unit="(no units)")
@clif_example(None, unit="mg/dL")
@clif_example(None, unit="per field")
def test_a_unit_is_free_text_and_an_unknown_one_gives_no_value(clif_stay, unit):
    clif_stay.lab("platelet_count", 90, at=1, reference_unit=unit)
    return clif_stay.value("clif_lab_readings", "reading")


@clif_example(2, specimen=None)
@clif_example(2, specimen="blood/plasma/serum")
@clif_example(2, specimen="Whole Blood")
@clif_example(2, specimen="Unknown")
@clif_example(None, specimen=" URINE")
@clif_example(None, specimen="Urine, 24-hour")
@clif_example(None, specimen="CSF")
@clif_example(None, specimen="Bloody cerebrospinal fluid")
@clif_example(None, specimen="other")
def test_only_blood_is_read(clif_stay, specimen):
    clif_stay.lab("creatinine", 2, at=1, lab_specimen_category=specimen)
    return clif_stay.value("clif_lab_readings", "reading")


@clif_example((20, "<", 19.9999), text="<20", number=None, unit=None)
@clif_example((20, "<", 19.9999), text="< 20", number=20, unit=None)
@clif_example((20, "<", 19.9999), text="<20,000", number=None, unit="/uL")
@clif_example((None, None, None), text="clumped", number=None, unit=None)
@clif_example((None, None, None), text=None, number=1e300, unit="/uL")
def test_a_result_beyond_the_assays_range_is_its_limit(clif_stay, text, number, unit):
    clif_stay.lab("platelet_count", number, at=1, lab_value=text, reference_unit=unit)
    return clif_stay.value("clif_lab_readings", "value, comparator, reading")


@clif_example((1, 3), collected=1, resulted=3)
@clif_example((3, 3), collected=3, resulted=1)
@clif_example((3, 3), collected=None, resulted=3)
def test_a_result_is_of_its_collection_and_known_from_its_result(clif_stay, collected, resulted):
    clif_stay.lab("Glucose", 100, collected, resulted)
    return clif_stay.value("study_measurements", "hour, recorded_hour", "variable = 'glucose'")


@clif_example(55, fio2=0.55)
@clif_example(100, fio2=1)
@clif_example(21, fio2=21)
@clif_example(100, fio2=100)
@clif_example(None, fio2=0.2)
@clif_example(None, fio2=4)
@clif_example(None, fio2=101)
def test_fio2_is_a_fraction_or_a_percentage(clif_stay, fio2):
    clif_stay.support("IMV", at=1, fio2_set=fio2)
    return clif_stay.value("clif_respiratory_readings", "reading")


@clif_example(70)
def test_several_values_at_one_time_are_averaged_but_for_implausible_ones(clif_stay):
    for pressure in (60, 80, 801, -27):
        clif_stay.vital("MAP", pressure, at=1)
    return clif_stay.value("study_measurements", "value", "variable = 'mbp'")


@clif_example(("hfnc", "acvc"), device="High Flow NC", mode="Assist Control-Volume Control")
@clif_example(("hfnc", "acvc"), device="hfnc", mode="acvc")
@clif_example(("hfnc", "prvc"), device="HIGH  FLOW NC\r", mode="Pressure-Regulated Volume Control")
@clif_example(("trach_collar", "ps_or_cpap"), device="Trach - Collar", mode="Pressure Support/CPAP")
def test_both_versions_categories_are_spelled_alike(clif_stay, device, mode):
    clif_stay.support(device, at=1, mode_category=mode)
    return clif_stay.value("stg_clif_respiratory_support", "device_category, mode_category")


@pytest.fixture(scope="module")
def rejected():
    cohort = Cohort()
    stays = [ClifStay(cohort) for _ in range(11)]
    for stay in stays:
        stay.support("Ventilator", at=1)
        stay.assess("braden_total", 12, at=1)
        stay.assess("gcs_verbal", 0, at=1)
    for stay in stays[:10]:
        stay.vital("Pulse", 80, at=1)
    stay = stays[0]
    for at in range(20):
        stay.vital("call Mrs Example on 555 0100", 1, at)
    stay.amend("clif_patient", race_category="see note")
    stay.vital("temp_c", 99, at=1)
    stay.lab("creatinine", 1, at=1, reference_unit="ask Mrs Example")
    stay.lab("creatinine", 90, at=1, lab_specimen_category="urine")
    stay.lab("creatinine", None, at=1, lab_value="Mrs Example refused")
    stay.infusion("norepinephrine", 5, at=1, unit="mL/hr")
    stay.support("IMV", at=1, resp_rate_obs=0, tidal_volume_obs=20)
    stay.support("IMV", at=2, tidal_volume_obs=60)
    stay.urine(-5, at=1)
    stay.location("ward", 5, 4)
    return SourceRebuilder(cohort.rows).under("corrected").query("from {{ ref('clif_rejected_measurements') }}")


def test_each_rejection_is_counted_and_only_a_widely_shared_category_is_named(rejected):
    assert sorted(rejected) == [
        ("adt", "in_dttm", "no entry or hospitalization, or ends before it starts", 1),
        ("labs", "creatinine", "not blood", 1),
        ("labs", "creatinine", "unknown unit", 1),
        ("labs", "creatinine", "unreadable", 1),
        ("medication_admin_continuous", "norepinephrine", "unknown unit or weight", 1),
        ("output", "urine", "negative", 1),
        ("patient", "race_category: (rare values)", "unknown category", 1),
        ("respiratory_support", "device_category: ventilator", "unknown category", 11),
        ("respiratory_support", "resp_rate_obs", "outside the valid range", 1),
        ("respiratory_support", "tidal_volume_obs", "outside the valid range", 2),
        ("vitals", "temp_c", "outside the valid range", 1),
        ("vitals", "vital_category: (rare values)", "unknown category", 30),
    ]
