"""Stays of the open demos whose charts show a fault of the GCS or of a severity score."""

import pytest

from support.running import query


@pytest.mark.parametrize(
    ("table", "columns", "stay", "expected"),
    [
        # 175 mL in 9.8 hours.
        ("oasis", "round(urineoutput), urineoutput_score", 39553978, (427, 10)),
        ("apsiii", "uo_score", 39553978, (8,)),
        # The lowest GCS is a combination without points, and the next is E3 V4 M6.
        ("apsiii", "gcs_score", 38229329, (3,)),
        # Intubated all day.
        ("apsiii", "gcs_score", 34100191, (None,)),
    ],
)
def test_a_stay_of_mimic_iv(mimic, table, columns, stay, expected):
    assert query(mimic, f"select {columns} from mimiciv_derived.{table} where stay_id = {stay}") == [expected]


@pytest.mark.parametrize(
    ("table", "columns", "stay", "expected"),
    [
        # Only a physical examination has a GCS.
        ("first_day_gcs", "gcs_min, gcs_motor, gcs_measured", 3033797, (3, 1, 1)),
        # 35.6 degrees at minute 0.
        ("oasis", "temp_score", 284517, (4,)),
        # Irrigation.
        ("oasis", "urineoutput_measured", 837984, (0,)),
    ],
)
def test_a_stay_of_eicu(eicu, table, columns, stay, expected):
    assert query(eicu, f"select {columns} from eicu_derived.{table} where patientunitstayid = {stay}") == [expected]
