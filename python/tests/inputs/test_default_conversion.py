"""What DuckDB makes of the CSV files when it is left to guess the types is staged as the files themselves are."""

import pytest

from icu_concepts.library.sources import source_tables, source_tables_in
from icu_concepts.paths import PROJECT_ROOT
from support.ingesting import Input, save
from support.running import change


def staged(given, table):
    given.stage(table)
    name = ("stg_eicu_" if given.dataset == "eicu" else "stg_") + table
    query = f"select count(*), sum(hash(staged)), any_value(typeof(staged)) from staging.{name} as staged"
    return given.connection.execute(query).fetchall()


def assert_staged_alike(folder, dataset, tables, scratch):
    for table in tables:
        # DuckDB itself stops at this table of the demo, whose first quote comes after the rows that it guesses from.
        quote = ", quote = '\"'" if table == "respiratorycharting" else ""
        rows = f"from read_csv_auto('{source_tables()[table].file_in(folder)}'{quote})"
        save(rows, scratch / "parquet" / f"{table}.parquet")
        change(scratch / "converted.db", f"create table {table} as {rows}")
    original, *converted = (Input(place, dataset) for place in (folder, scratch / "parquet", scratch / "converted.db"))
    for table in tables:
        assert [staged(given, table) for given in converted] == [staged(original, table)] * 2, table


def test_booleans_and_numbers_that_were_text(tmp_path):
    assert_staged_alike(
        PROJECT_ROOT / "sample/eicu", "eicu", ["medication", "infusiondrug", "respiratorycare"], tmp_path
    )


@pytest.mark.slow
@pytest.mark.parametrize("dataset", ["mimic-iv", "eicu"])
def test_the_sample(tmp_path, dataset):
    assert_staged_alike(PROJECT_ROOT / "sample" / dataset, dataset, source_tables(dataset), tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "dataset"), [("mimic-iv-demo", "mimic-iv"), ("mimic-iv-edge", "mimic-iv"), ("eicu-demo", "eicu")]
)
def test_the_demos(tmp_path, test_data, name, dataset):
    folder = test_data / "data" / name
    assert_staged_alike(folder, dataset, source_tables_in(folder, dataset), tmp_path)


def test_a_cohort_of_women(tmp_path):
    (tmp_path / "women.txt").write_text("subject_id,gender,anchor_age,anchor_year,dod\n1,F,60,2150,\n2,F,70,2150,\n")
    save(f"from read_csv('{tmp_path}/women.txt', types = {{'gender': 'boolean'}})", tmp_path / "patients.parquet")

    assert [row[1] for row in Input(tmp_path).rows("patients")] == ["F", "F"]


def test_a_small_rate_is_written_without_an_exponent(tmp_path):
    row = "1 as patientunitstayid, 0 as infusionoffset, 'a' as drugname, 1e-5 as drugrate, 100::double as patientweight"
    save(f"select 7 as infusiondrugid, {row}", tmp_path / "infusiondrug.parquet")

    assert Input(tmp_path, "eicu").rows("infusiondrug") == [(7, 1, 0, "a", "0.00001", "100")]
