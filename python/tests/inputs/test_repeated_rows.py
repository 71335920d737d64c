"""A table that holds rows twice is refused, and one whose rows are only alike is not."""

import gzip

import duckdb
import pytest

from icu_concepts import IcuConceptsError
from icu_concepts.library.sources import source_tables
from icu_concepts.paths import PROJECT_ROOT
from support.ingesting import Input, sample_as_text, sample_bytes, sample_typed, save
from support.running import change, copy_sample_files
from tools.timing.scaling import scale

URINE, URINE_AS_TEXT = sample_typed("outputevents"), sample_as_text("outputevents")
TYPES = source_tables()["outputevents"].types


def refusal(place, table="outputevents"):
    with pytest.raises(IcuConceptsError, match=rf"The table {table} in .* has repeated rows") as raised:
        Input(place, source_tables()[table].dataset).stage(table, accept_partial=True)
    return str(raised.value)


def appended(table):
    return sample_bytes(table) + sample_bytes(table).partition(b"\n")[2]


@pytest.mark.parametrize("table", ["outputevents", "prescriptions", "services", "microlab", "hospital"])
def test_a_csv_appended_to_itself_is_refused(table, tmp_path):
    (tmp_path / f"{table}.csv").write_bytes(appended(table))
    rows = sample_bytes(table).count(b"\n") - 1

    assert f": {rows} of its {2 * rows} rows are duplicates" in refusal(tmp_path, table)


@pytest.mark.slow
@pytest.mark.parametrize("table", source_tables())
def test_every_table_is_refused_when_doubled(table, tmp_path):
    folder = copy_sample_files(tmp_path / "data", source_tables()[table].dataset)
    source_tables()[table].file_in(folder).write_bytes(gzip.compress(appended(table)))

    refusal(folder, table)


@pytest.mark.parametrize(
    "again",
    [
        f"from {URINE} limit 15",
        f"from {URINE_AS_TEXT} limit 15",
        f"select {', '.join(reversed(TYPES))} from {URINE} limit 15",
        f"""
        select * replace (
            stay_id::double as stay_id, caregiver_id::double as caregiver_id, value::float as value,
            charttime at time zone 'UTC' as charttime, storetime::timestamp_ns as storetime
        ), row_number() over () as __index_level_0__
        from {URINE} limit 15
        """,
    ],
    ids=["as it was", "as text", "with fewer columns", "with other types and an index"],
)
def test_a_small_shard_saved_twice_is_refused(again, tmp_path):
    save(f"from {URINE}", tmp_path / "outputevents" / "0.parquet")
    save(again, tmp_path / "outputevents" / "1.parquet", compression="zstd")

    assert ": 15 of its 1485 rows" in refusal(tmp_path)


@pytest.mark.parametrize("name", ["outputevents.csv.gz", "outputevents.parquet", "input.duckdb"])
def test_an_index_does_not_hide_a_repeated_part(name, tmp_path):
    rows = f"select row_number() over () as my_index, * from (from {URINE} union all (from {URINE} limit 100))"
    if name.endswith("duckdb"):
        change(tmp_path / name, f"create table outputevents as {rows}")
    else:
        save(rows, tmp_path / name)

    assert ": 100 of its 1570 rows" in refusal(tmp_path / name if name.endswith("duckdb") else tmp_path)


def test_a_few_repeats_and_many_empty_rows_pass(tmp_path):
    empty_rows = "select null as stay_id from range(50)"
    save(
        f"from {URINE} union all (from {URINE} limit 10) union all by name {empty_rows}", tmp_path / "outputevents.csv"
    )

    Input(tmp_path).stage("outputevents")


def test_rows_that_differ_in_a_column_that_is_not_staged_pass(tmp_path):
    lab = sample_typed("lab")
    save(f"from {lab} union all select * replace ('9' || labid as labid) from {lab}", tmp_path / "lab.parquet")

    Input(tmp_path, "eicu").stage("lab")


def test_a_copy_with_only_our_columns_passes_until_it_is_doubled(tmp_path):
    rows = f"select {', '.join(source_tables()['microlab'].types)} from {sample_typed('microlab')}"
    save(rows, tmp_path / "microlab.csv")
    Input(tmp_path, "eicu").stage("microlab")

    save(f"{rows} union all {rows}", tmp_path / "microlab.csv")
    assert "Without microlabid" in refusal(tmp_path, "microlab")


def test_a_large_table_is_judged_by_a_sample(tmp_path):
    rows = f"select urine.* replace (stay_id + 1000 * n::int as stay_id) from {URINE} as urine, range(300) t(n)"
    save(rows, tmp_path / "outputevents" / "0.parquet")
    Input(tmp_path).stage("outputevents")

    save(f"{rows} where n = 7", tmp_path / "outputevents" / "1.parquet")
    assert "of a sample of" in refusal(tmp_path)


def test_the_columns_that_tell_rows_apart_are_published_ones():
    for name, table in (source_tables("mimic-iv") | source_tables("eicu")).items():
        header = sample_bytes(name).partition(b"\n")[0].decode().lower().split(",")
        assert set(table.meta.get("told_apart_by", [])) <= set(header) - set(table.types), name


@pytest.mark.slow
@pytest.mark.parametrize("dataset", ["mimic-iv", "eicu"])
def test_the_demo_passes_with_only_our_columns(dataset, test_data, tmp_path, capsys):
    for name, table in source_tables(dataset).items():
        file = table.file_in(test_data / "data" / f"{dataset}-demo")
        rows = f"select {', '.join(table.types)} from read_csv('{file}', all_varchar = true, quote = '\"')"
        duckdb.sql(rows).write_csv(str(tmp_path / f"{name}.csv"))

    for name in source_tables(dataset):
        Input(tmp_path, dataset).stage(name)
    assert capsys.readouterr().err == ""


@pytest.mark.slow
@pytest.mark.parametrize("dataset", ["mimic-iv", "eicu"])
@pytest.mark.parametrize("stay_days", [None, 40])
def test_scaled_data_passes(dataset, stay_days, tmp_path):
    scale(PROJECT_ROOT / "sample" / dataset, dataset, tmp_path, copies=3, stay_days=stay_days)

    for name in source_tables(dataset):
        Input(tmp_path, dataset).stage(name)
