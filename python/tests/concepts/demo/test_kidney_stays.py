"""Stays of the open demos whose charts show a fault of urine, weight or staging."""

import pytest

from support.running import query

MIMIC_IV = {
    "175 mL in 9.8 hours is 427 mL a day": (
        "select round(urineoutput) from helper.first_day_urine_pace where stay_id = 39553978",
        [(427,)],
    ),
    "the charted total stays": (
        "select urineoutput from mimiciv_derived.first_day_urine_output where stay_id = 39553978",
        [(175,)],
    ),
    "the hours in theatre are not oliguria": (
        "select max(aki_stage) from mimiciv_derived.kdigo_stages where stay_id = 36427705",
        [(0,)],
    ),
    "a urine row does not end a creatinine's stage": (
        "select min(aki_stage) from (select *, lag(aki_stage_creat) over stay as stage_before, "
        "lag(charttime) over stay as time_before from mimiciv_derived.kdigo_stages "
        "window stay as (partition by stay_id order by charttime)) "
        "where creat is null and stage_before = 2 and charttime <= time_before + interval 72 hour",
        [(2,)],
    ),
}
EICU = {
    "irrigation is not urine": (
        "select sum(uo) from eicu_derived.urine_output_rate where patientunitstayid = 837984",
        [(100,)],
    ),
    "irrigation is counted": (
        "select sum(rejected_rows) from eicu_derived.rejected_measurements where reason = 'more than 20 L in a day'",
        [(39,)],
    ),
    "the largest entry is kept": (
        "select count(*) from eicu_derived.pivoted_uo where urineoutput = 7746",
        [(1,)],
    ),
    "two voids are not 2 mL": (
        "select max(aki_stage) from eicu_derived.kdigo_stages where patientunitstayid = 1185666",
        [(0,)],
    ),
    "a weight of 128 among weights of 59 is in pounds": (
        "select round(max(weight)) from eicu_derived.urine_output_rate where patientunitstayid = 963136",
        [(59,)],
    ),
}


@pytest.mark.parametrize(("sql", "expected"), MIMIC_IV.values(), ids=MIMIC_IV)
def test_mimic_iv(mimic, sql, expected):
    assert query(mimic, sql) == expected


@pytest.mark.parametrize(("sql", "expected"), EICU.values(), ids=EICU)
def test_eicu(eicu, sql, expected):
    assert query(eicu, sql) == expected
