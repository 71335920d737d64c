"""A cohort takes a researcher's own columns, and neither gains nor loses a stay by it."""

import pandas as pd
import pytest

from icu_concepts import UsageError
from icu_concepts.study.cohorts import Cohort

CHOSEN = Cohort(pd.DataFrame({"source": ["eicu", "mimic-iv"], "stay_id": [1, 1], "sofa": [3, 4]}), pd.DataFrame())


def test_columns_match_on_source_too_and_a_stay_without_a_row_is_missing():
    wider = CHOSEN.with_columns(pd.DataFrame({"source": "mimic-iv", "stay_id": [2, 1], "injured": [0, 1]}))

    assert wider.stays.fillna(-1).values.tolist() == [["eicu", 1, 3, -1], ["mimic-iv", 1, 4, 1]]
    assert wider.attrition is CHOSEN.attrition
    assert "injured" not in CHOSEN.stays


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ({"stay_id": [1]}, "needs source"),
        ({"source": "eicu", "stay_id": [1, 1], "hour": [0, 1]}, "several rows"),
        ({"source": "eicu", "stay_id": [1], "sofa": [0]}, "already has sofa"),
        ({"source": "mimic", "stay_id": [1]}, "no row of the cohort's source"),
    ],
)
def test_a_frame_that_would_mislead_is_refused(columns, cause):
    with pytest.raises(UsageError, match=cause):
        CHOSEN.with_columns(pd.DataFrame(columns))
