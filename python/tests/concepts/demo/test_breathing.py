"""Stays of the open demos whose gases or ventilation are easily misread."""

import pytest

from support.running import query

MINUTES = "select sum(date_diff('minute', starttime, endtime)) from helper.invasive_ventilation where stay_id = "


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        # A pO2 of 28 two minutes before an SpO2 of 100%. The true ratio is 352.5.
        ("select respiration from mimiciv_derived.first_day_sofa where stay_id = 38383343", 1),
        ("select sum(rejected_rows) from mimiciv_derived.rejected_measurements where reason like 'venous%'", 2),
        # Extubated 10 hours before the next device was charted.
        (MINUTES + "32587226", 472),
        # The tracheostomy tube is charted minutes after each mode.
        (MINUTES + "30425410", 4523),
    ],
)
def test_a_result_of_mimic_iv(mimic, asked, expected):
    assert query(mimic, asked) == [(expected,)]


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        # A PaO2 of 37 that only the monitor contradicts.
        ("select min(pao2) from eicu_derived.pivoted_bg where patientunitstayid = 2793359", 80),
        # The laboratory's FiO2 comes 35 minutes before the gas.
        ("select respiration from eicu_derived.first_day_sofa where patientunitstayid = 284517", 4),
        # One note lists both the ventilation and the tube's removal.
        ("select max(endoffset) from eicu_derived.ventilation where patientunitstayid = 341782", 4539),
    ],
)
def test_a_result_of_eicu(eicu, asked, expected):
    assert query(eicu, asked) == [(expected,)]
