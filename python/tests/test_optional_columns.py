"""A copy of the sources that has only the required columns still builds, and gives no wrong row."""

import pytest

from icu_concepts import catalogue
from icu_concepts.macros import Macros
from ingesting import Input, sample_rows, sample_typed, save, source_tables, tables_of
from project_tools.fingerprints import fingerprints
from running import query, run_command, run_dbt, succeeded

OPTIONAL = {need["table"]: need["columns"] for need in Macros().call("optional_columns")}
LEFT_EMPTY = {
    "elixhauser",
    "fluid_balance_hourly",
    "fluid_balance_daily",
    "sofa2",
    "eicu_outcomes",
    "study_stays",
    "study_aki_episodes",
}


def required_only(table):
    names = [name for name in source_tables()[table]["columns"] if name not in OPTIONAL.get(table, [])]
    return f"select {', '.join(names)} from {sample_typed(table)}"


@pytest.mark.parametrize("table", ["inputevents", "diagnoses_icd"])
@pytest.mark.parametrize("form", ["csv", "parquet"])
def test_an_absent_optional_column_is_read_as_null_and_marked(tmp_path, table, form):
    save(required_only(table), tmp_path / f"{table}.{form}")
    absent = len(OPTIONAL[table])

    rows = Input(tmp_path).rows(table)

    assert rows == [row[:-absent] + (None,) * absent + (True,) * absent for row in sample_rows(table)]


def test_a_column_that_one_shard_lacks_counts_as_absent(tmp_path):
    save(f"from {sample_typed('diagnoses_icd')}", tmp_path / "diagnoses_icd" / "0.parquet")
    save(required_only("diagnoses_icd"), tmp_path / "diagnoses_icd" / "1.parquet")

    assert {row[-2:] for row in Input(tmp_path).rows("diagnoses_icd")} == {(None, True)}


@pytest.mark.slow
def test_a_whole_build_leaves_empty_only_what_needs_them(sample_database, tmp_path):
    database, folders = tmp_path / "cut.duckdb", {"mimic-iv": tmp_path / "mimic", "eicu": tmp_path / "eicu"}
    for dataset, folder in folders.items():
        for table in tables_of(dataset):
            save(required_only(table), folder / f"{table}.csv")
    flags = ("--database", database, "--mimic-iv", folders["mimic-iv"], "--eicu", folders["eicu"])

    done = succeeded(run_command("build", *flags))

    assert "diagnoses_icd lacks seq_num, so elixhauser and the tables made from it are left empty" in done.stderr
    whole, cut = fingerprints(sample_database), fingerprints(database)
    for model in catalogue.public_models():
        if model.dbt_name in LEFT_EMPTY:
            assert model.dbt_name not in cut
            assert query(database, f"from {model.schema}.{model.table}") == []
        else:
            assert cut[model.dbt_name] == whole[model.dbt_name], model.name
    succeeded(run_dbt(database, "test", "--select", "tag:extension,test_type:data", MIMIC_IV_DIR=folders["mimic-iv"]))

    done = run_command("build", *flags, "--definitions", "corrected", "--select", "cultures code_status")

    assert done.returncode == 1
    assert "lacks spec_itemid and test_itemid, so cultures can only be built with screening_cultures=" in done.stderr
    assert "poe lacks transaction_type, so code_status can only be built with code_status_entries=all" in done.stderr
    assert not {"cultures", "code_status"} & set(fingerprints(database))
