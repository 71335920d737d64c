"""Stays of the open demo whose drugs or SOFA scores are easily misread."""

import pytest

from icu_concepts import explain
from support.running import query


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        # A potassium of 8.3 beside one of 4.1.
        ("select kidney from mimiciv_derived.sofa2 where stay_id = 38540883 and icu_day = 1", 2),
        # An intubated GCS 3 minutes before the sedative, and 14 after extubation.
        ("select brain from mimiciv_derived.sofa2 where stay_id = 34629895 and icu_day = 1", 1),
        # 175 mL in 9.8 hours.
        ("select renal from mimiciv_derived.first_day_sofa where stay_id = 39553978", 3),
        # Norepinephrine charted at 7.3 for ten minutes.
        ("select count(*) from mimiciv_derived.norepinephrine where stay_id = 33281088 and vaso_rate is null", 1),
        # Rocuronium.
        ("select count(*) from mimiciv_derived.neuroblock", 1),
    ],
)
def test_a_result_of_the_demo(mimic, asked, expected):
    assert query(mimic, asked) == [(expected,)]


def test_an_intubated_patients_normal_gcs_is_called_imputed(dataset_build):
    told = explain("sofa", stay=34100191, database=dataset_build("mimic-iv-demo", "mimic-code").database)
    [brain] = [row for row in told.rows("organs") if row["organ"] == "cns"]
    assert (brain["measurement"], brain["value"]) == ("GCS (imputed as normal, because the patient is intubated)", 15)
