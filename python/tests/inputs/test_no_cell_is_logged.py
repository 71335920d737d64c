"""No cell of a source reaches a message, dbt's log or its artefacts."""

import traceback

import duckdb
import pytest

from icu_concepts.inputs.discreet_cursor import DiscreetCursor
from support.ingesting import Input, sample_bytes, save
from support.running import change, copy_sample_files, rewrite_source, run_dbt


@pytest.mark.parametrize(
    ("value", "expression", "cause"),
    [
        ("'Jane'", "cell::integer", "not of the column's type"),
        ("'Jane'", "strptime(cell, '%Y')", "could not go on"),
        ("'Jane' || chr(10) || '[icu-concepts] Jane file = Jane.csv'", "cell::date", "not of the column's type"),
        ("7654321e30", "cell::decimal(38, 9)", "too large"),
        ("7654321", "cell * cell", "too large"),
    ],
)
def test_a_model_s_error_quotes_no_value(value, expression, cause):
    cursor = DiscreetCursor(duckdb.connect()).execute(f"create table cells as select {value} as cell")

    with pytest.raises(duckdb.Error, match=cause) as raised:
        cursor.execute(f"select {expression} from cells").fetchall()

    logged = "".join(traceback.format_exception(raised.value))
    assert "Jane" not in logged and "654321" not in logged


def test_an_error_in_the_sql_keeps_its_words():
    with pytest.raises(duckdb.BinderException, match="no_such_column"):
        DiscreetCursor(duckdb.connect()).execute("select no_such_column from range(1)")


def test_parquet_that_is_not_utf_8(tmp_path):
    path = save("select 1 as itemid, 'Jane\\xFF'::blob as label", tmp_path / "d_items.parquet")
    given = Input(tmp_path)

    assert given.refusal("d_items").startswith(f"{path} cannot be read: a row is not UTF-8 text")
    assert "Jane" not in given.logged


def test_a_duckdb_file_is_not_read_without_the_plugin(tmp_path):
    change(tmp_path / "in.db", "create table d_items as select 1 as itemid, 'Jane' as label")

    assert "icu_concepts.dbt_plugin" in Input(tmp_path / "in.db", plugin=False).refusal("d_items")


def everything_written(folder, done):
    files = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".duckdb"]
    assert {"dbt.log", "run_results.json"} <= {path.name for path in files}
    return b"".join(path.read_bytes() for path in files) + (done.stdout + done.stderr).encode()


def swallow_rows(data):
    row = "1,2,3,4,2150-01-01 10:00:00,,220045,Zebedee,{},bpm,0\n"
    (data / "icu/chartevents.csv.gz").unlink()
    (data / "icu/chartevents.csv").write_text(
        sample_bytes("chartevents").decode() + row.format('"80') + row.format('80"')
    )


@pytest.mark.slow
def test_plain_dbt_logs_no_cell_of_a_file_that_it_fails_on(tmp_path):
    data, output = copy_sample_files(tmp_path / "data"), tmp_path / "output"
    output.mkdir()
    swallow_rows(data)

    done = run_dbt(output / "icu.duckdb", "build", "-s", "+stg_chartevents", MIMIC_IV_DIR=data)

    assert "chartevents.csv has stray quotes" in done.stdout
    assert b"Zebedee" not in everything_written(output, done)


@pytest.mark.slow
def test_plain_dbt_logs_no_cell_that_a_user_s_query_fails_on(tmp_path):
    data, output = copy_sample_files(tmp_path / "data"), tmp_path / "output"
    output.mkdir()
    rewrite_source(data, "outputevents", "select * replace ('7.654321e12' as value) from original")
    run_dbt(output / "icu.duckdb", "build", "-s", "stg_outputevents", MIMIC_IV_DIR=data)
    overflowing = "select cast(value as decimal(9, 3)) from {{ ref('stg_outputevents') }}"

    done = run_dbt(output / "icu.duckdb", "show", "--inline", overflowing, MIMIC_IV_DIR=data)

    assert "a value is too large" in done.stdout
    assert b"654321" not in everything_written(output, done)
