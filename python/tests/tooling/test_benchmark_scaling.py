"""The benchmark's data is what it claims to be."""

import duckdb
import pytest

from icu_concepts.paths import PROJECT_ROOT
from tools.timing.scaling import scale, source_files

STAYS = {
    "mimic-iv": ("icustays", "chartevents", "stay_id"),
    "eicu": ("patient", "nursecharting", "patientunitstayid"),
    "clif": ("clif_hospitalization", "clif_vitals", "hospitalization_id"),
}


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


def test_a_lengthened_clif_stay_is_charted_and_treated_to_its_end_and_ends_before_discharge(tmp_path):
    scale(PROJECT_ROOT / "sample" / "clif", "clif", tmp_path, copies=2, stay_days=40)

    files = source_files(tmp_path, "clif")
    assert {path.suffix for path in files.values()} == {".parquet"}
    stays = duckdb.sql(
        f"""
        select
            min(date_diff('day', in_dttm, out_dttm)),
            count(distinct recorded_dttm::date),
            count(distinct admin_dttm::date) filter (where mar_action_category = 'stop'),
            bool_and(out_dttm <= discharge_dttm)
        from '{files["clif_adt"]}'
        join '{files["clif_hospitalization"]}' using (hospitalization_id)
        join (from '{files["clif_vitals"]}' where vital_category = 'temp_c') using (hospitalization_id)
        join '{files["clif_medication_admin_continuous"]}' using (hospitalization_id)
        where recorded_dttm between in_dttm and out_dttm and admin_dttm between in_dttm and out_dttm
            and out_dttm > in_dttm + interval 10 day
        group by hospitalization_id
        """
    ).fetchall()
    assert len(stays) == 2
    for days, charted_days, days_with_a_stop, ends_before_discharge in stays:
        assert days >= 40 and charted_days >= 40 and days_with_a_stop >= 12 and ends_before_discharge
