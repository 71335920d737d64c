"""Each form of input gives the rows of the sample's own files."""

import json
import os
import shutil

import duckdb
import pandas as pd
import pytest

from icu_concepts.database.hashes import is_unchanged
from icu_concepts.library.sources import source_tables
from support.ingesting import (
    Input,
    sample_as_text,
    sample_bytes,
    sample_file,
    sample_rows,
    sample_typed,
    save,
)
from support.running import change


def in_shards(table, folder):
    rows = f"select * exclude (n) from (select *, row_number() over () as n from {sample_typed(table)})"
    for number in range(3):
        save(f"{rows} where n % 3 = {number}", folder / f"part-{number}.parquet")
    (folder / "_SUCCESS").touch()


@pytest.mark.parametrize("dataset", ["mimic-iv", "eicu"])
def test_every_table_reads_from_a_duckdb_file_which_stays_as_it_was(tmp_path, dataset):
    file = tmp_path / "it's [1].db"
    schemas = ["main", "mimiciv_hosp", "ICU", "eicu_crd"]
    with duckdb.connect(file) as connection:
        for number, table in enumerate(source_tables(dataset)):
            schema, rows = schemas[number % 4], (sample_as_text if number % 3 else sample_typed)(table)
            connection.execute(
                f"create schema if not exists {schema}; create table {schema}.{table.upper()} as from {rows}"
            )
    before, given = file.read_bytes(), Input(file, dataset)

    for table in source_tables(dataset):
        assert given.rows(table) == sample_rows(table), table
    assert file.read_bytes() == before


@pytest.mark.parametrize(("dataset", "table"), [("mimic-iv", "chartevents"), ("eicu", "patient")])
@pytest.mark.parametrize("name", ["{}.csv", "ICU/{}.CSV.GZ", "{}.Parquet", "icu/{}", "{}.parquet/"])
def test_files_in_any_place_and_letter_case(tmp_path, dataset, table, name):
    folder = tmp_path / "o'neil [1]*"
    path = folder / name.format(table.title())
    path.parent.mkdir(parents=True)
    save("select 1", tmp_path / "o'neil 1" / f"{table}.csv")
    if name.endswith(".GZ"):
        shutil.copy(sample_file(table), path)
    elif name.endswith(("}", "/")):
        in_shards(table, path)
    else:
        names = sample_bytes(table).decode().partition("\n")[0].split(",")[::-1]
        save(f"select {', '.join(f'{name} as {name.upper()}' for name in names)} from {sample_typed(table)}", path)

    assert Input(folder, dataset).rows(table) == sample_rows(table)


@pytest.mark.parametrize("table", ["admissions", "labevents"])
@pytest.mark.parametrize("form", ["csv", "parquet"])
def test_through_pandas_with_its_index_and_floats_for_identifiers(tmp_path, table, form):
    frame = pd.read_csv(sample_file(table), dtype={"hadm_id": float, "value": str})
    getattr(frame, f"to_{form}")(tmp_path / f"{table}.{form}", index=True)

    assert Input(tmp_path).rows(table) == sample_rows(table)


@pytest.mark.parametrize(
    ("table", "file", "changes"),
    [
        ("icustays", "csv", "strftime(intime, '%Y-%m-%d %H:%M:%S UTC') as intime"),
        ("chartevents", "csv", "strftime(charttime, '%Y-%m-%dT%H:%M:%SZ') as charttime"),
        ("microbiologyevents", "csv", "chartdate::date as chartdate"),
        ("icustays", "parquet", "intime at time zone 'UTC' as intime, outtime::timestamp_ns as outtime"),
        ("icustays", "parquet", "(intime at time zone 'UTC')::timestamptz_ns as intime"),
        ("patients", "parquet", "dod::timestamp as dod, subject_id::decimal(12, 2) as subject_id"),
        ("admissions", "parquet", "coalesce(discharge_location, '') as discharge_location"),
        ("admissions", "parquet", "coalesce(deathtime::varchar, '') as deathtime"),
        ("labevents", "parquet", "coalesce(valuenum, 'nan') as valuenum, coalesce(hadm_id::double, 'nan') as hadm_id"),
        ("labevents", "csv", "coalesce(valuenum::varchar, 'NaN') as valuenum"),
    ],
)
def test_other_spellings_and_types(tmp_path, table, file, changes):
    save(f"select * replace ({changes}) from {sample_typed(table)}", tmp_path / f"{table}.{file}")

    assert Input(tmp_path).rows(table) == sample_rows(table)


@pytest.mark.parametrize("table", ["patients", "chartevents"])
@pytest.mark.parametrize("title", ["Export\n", "Export{pad}\n", "Export{pad}\n{pad}\n", "Export, 2026\nBy me{pad}\n\n"])
def test_a_title_above_the_header(tmp_path, table, title):
    content = sample_bytes(table).decode()
    pad = "," * content.partition("\n")[0].count(",")
    (tmp_path / f"{table}.csv").write_text(title.format(pad=pad) + content)

    assert Input(tmp_path).rows(table) == sample_rows(table)


def test_r_s_row_names_and_round_numbers(tmp_path):
    (tmp_path / "d_items.csv").write_text('"","itemid","label"\n"1",2e+05,"Heart Rate"\n"2",220046,""\n')

    assert Input(tmp_path).rows("d_items") == [(200000, "Heart Rate"), (220046, None)]


def test_a_real_na_beside_empty_cells_stays_text(tmp_path):
    (tmp_path / "d_items.csv").write_text("itemid,label\n1,NA\n2,\n")

    assert Input(tmp_path).rows("d_items") == [(1, "NA"), (2, None)]


def test_each_shard_keeps_its_own_types(tmp_path):
    others = ", ".join(f"97 as {name}" for name in list(source_tables()["vitalperiodic"].types)[3:])
    for number, value in enumerate(["1", "0.1::float", "0.4::double", "null"]):
        row = f"select {number} as patientunitstayid, 0 as observationoffset, {value} as systemicmean, {others}"
        save(row, tmp_path / "vitalPeriodic" / f"{number}.parquet")

    assert [row[2] for row in Input(tmp_path, "eicu").rows("vitalperiodic")] == [1, 0.1, 0.4, None]


def test_an_empty_string_in_a_database_is_null(tmp_path):
    change(tmp_path / "in.db", "create table d_items as select 1 as itemid, '' as label")

    assert Input(tmp_path / "in.db").rows("d_items") == [(1, None)]


def test_the_stamp_names_every_shard(tmp_path):
    in_shards("poe", tmp_path / "hosp" / "poe")
    macros = Input(tmp_path).macros
    [shards] = [found for found in macros.call("tables_in", "mimic-iv") if found["name"] == "poe"]

    stamped = {stamp["file"]: stamp["bytes"] for stamp in json.loads(macros.call("file_stamp", shards))}

    assert stamped == {
        path.relative_to(tmp_path).as_posix(): path.stat().st_size for path in tmp_path.rglob("*.parquet")
    }


@pytest.mark.parametrize("nanoseconds", [0, 499_400_000, 999_600_000])
def test_python_knows_a_file_by_its_stamp_at_any_fraction_of_a_second(tmp_path, nanoseconds):
    file, modified = tmp_path / "poe.csv", 1_700_000_000 * 10**9 + nanoseconds
    file.write_text("poe_id\n1\n")
    os.utime(file, ns=(modified, modified))
    macros = Input(tmp_path).macros
    [stamp] = json.loads(macros.call("file_stamp", macros.call("tables_in", "mimic-iv")[0]))

    assert is_unchanged(file, stamp)
    os.utime(file, ns=(modified, modified + 5_000_000))
    assert not is_unchanged(file, stamp)


def test_a_folder_may_be_named_through_its_neighbour(tmp_path):
    """Plain dbt takes the path as it was typed."""
    (tmp_path / "other").mkdir()
    save(f"from {sample_typed('patients')}", tmp_path / "data" / "hosp" / "patients.csv")

    assert Input(tmp_path / "other" / ".." / "data").rows("patients") == sample_rows("patients")
