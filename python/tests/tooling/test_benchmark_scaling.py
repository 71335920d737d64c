"""The benchmark's data is what it claims to be."""

import duckdb
import pytest

from icu_concepts.paths import PROJECT_ROOT
from tools.timing.scaling import scale, source_files

STAYS = {"mimic-iv": ("icustays", "chartevents", "stay_id"), "eicu": ("patient", "nursecharting", "patientunitstayid")}


def facts(folder, dataset):
    """The number of stays, of different stay identifiers, and of chart rows that belong to one of them."""
    files, (stays, chart, key) = source_files(folder, dataset), STAYS[dataset]
    chart_rows = f"select count(*) from '{files[chart]}' where {key} in (select {key} from '{files[stays]}')"
    return duckdb.sql(f"select count(*), count(distinct {key}), ({chart_rows}) from '{files[stays]}'").fetchall()[0]


@pytest.mark.parametrize("dataset", STAYS)
def test_copies_have_identifiers_of_their_own(dataset, tmp_path):
    sample = PROJECT_ROOT / "sample" / dataset

    scale(sample, dataset, tmp_path, copies=3)

    assert facts(tmp_path, dataset) == tuple(3 * count for count in facts(sample, dataset))


def test_a_lengthened_stay_is_charted_to_its_end(tmp_path):
    scale(PROJECT_ROOT / "sample" / "mimic-iv", "mimic-iv", tmp_path, copies=1, stay_days=40)

    files = source_files(tmp_path, "mimic-iv")
    [(days, charted_days)] = duckdb.sql(
        f"""
        select max(date_diff('day', intime, outtime)), count(distinct charttime::date)
        from '{files["icustays"]}' join '{files["chartevents"]}' using (stay_id)
        """
    ).fetchall()
    assert days >= 40 and charted_days >= 40
