"""The built file has a view of every source table, with staging's values, and never in the place of a user's table."""

import gzip
import json
import shutil
from datetime import datetime
from pathlib import Path

import duckdb
import pytest

from icu_concepts.inputs.views import point_views
from icu_concepts.library.input_macros import input_macros
from icu_concepts.library.sources import published_tables, source_tables, source_tables_in
from icu_concepts.paths import PROJECT_ROOT
from support.ingesting import Input, sample_as_text, sample_bytes, sample_rows, sample_typed, save
from support.running import change, copy_sample_files, query, run_command, run_dbt, succeeded

TRANSFERS = "subject_id,hadm_id,transfer_id,eventtype,careunit,intime,outtime\n7,,9,ED,,2150-01-02 03:04:05,\n"


def point(database, place=None, dataset="mimic-iv", is_sample=False, prefix=""):
    """As a build does. Returns what it would say."""
    with duckdb.connect(database) as connection:
        found = (
            {dataset: input_macros(connection, dataset, place, database).call("tables_in", dataset)} if place else {}
        )
        asked = {"database": database.stem, "prefix": prefix, "is_sample": is_sample, "tables": found}
        return point_views(connection, json.dumps(asked))


def views(database):
    listed = "select schema_name || '.' || view_name from duckdb_views() where not internal"
    return {name for (name,) in query(database, listed)}


def staged_columns(database, name):
    table = source_tables()[name]
    return query(database, f"select {', '.join(table.types)} from {table.schema}.{name} order by all")


@pytest.fixture
def database(tmp_path):
    return tmp_path / "icu.duckdb"


@pytest.fixture
def folder(tmp_path):
    place = tmp_path / "o'neil [1]"
    place.mkdir()
    (place / "patients.csv").write_bytes(sample_bytes("patients"))
    (place / "transfers.csv").write_text(TRANSFERS)
    return place


@pytest.mark.parametrize("dataset", ["mimic-iv", "eicu"])
def test_a_build_s_views_have_the_published_columns_and_staging_s_values(sample_database, dataset):
    published = {table.name: table for table in published_tables(dataset)}
    for name in source_tables_in(PROJECT_ROOT / "sample" / dataset, dataset):
        described = query(sample_database, f"describe {published[name].schema}.{name}")
        header = sample_bytes(name).partition(b"\n")[0].decode().lower().split(",")
        assert [(row[0], row[1].lower()) for row in described] == [(key, published[name].types[key]) for key in header]
        assert staged_columns(sample_database, name) == sample_rows(name, **published[name].types), name


def test_a_table_that_no_model_reads_is_typed_from_another_folder_and_under_another_name(folder, database, monkeypatch):
    monkeypatch.chdir(folder.parent)
    assert point(database, Path(folder.name)) == []
    monkeypatch.chdir(folder)

    rows = query(database.rename(database.with_name("renamed.db")), "from mimiciv_hosp.transfers")

    assert rows == [(7, None, 9, "ED", None, datetime(2150, 1, 2, 3, 4, 5), None)]


def saved_again(place):
    columns = "row_number() over () as index, * replace (stay_id || '.0' as stay_id)"
    text = (
        save(f"select {columns} from {sample_as_text('icustays')}", place / "stays.txt", sep=";")
        .read_text()
        .replace("stay_id", "STAY_ID")
    )
    content = f"\ufeffICU stays\n\n{text}{';' * 8}\n".replace("\n", "\r\n")
    (place / "ICUSTAYS.CSV.GZ").write_bytes(gzip.compress(content.encode()))
    return place


def as_parquet(place):
    zoned = "timezone('UTC', intime) as intime, stay_id::bigint as stay_id, hadm_id::double as hadm_id"
    save(f"select * replace ({zoned}) from {sample_typed('icustays')}", place / "icustays.parquet")
    return place


def in_shards(place):
    for number, rows in enumerate([sample_typed("icustays"), sample_as_text("icustays")]):
        save(f"from {rows} where stay_id::integer % 2 = {number}", place / "icu" / "icustays" / f"{number}.parquet")
    return place


def in_a_database(place):
    change(place / "in.db", f"""create schema "o'n"; create table "o'n".ICUStays as from {sample_typed("icustays")}""")
    return place / "in.db"


@pytest.mark.parametrize("form", [saved_again, as_parquet, in_shards, in_a_database])
def test_every_form_gives_the_same_rows(form, folder, database):
    assert point(database, form(folder)) == []

    assert staged_columns(database, "icustays") == sample_rows("icustays")
    assert query(database, "select typeof(los), count(los) from mimiciv_icu.icustays group by 1") == [("DOUBLE", 50)]


@pytest.mark.parametrize("line_end", [b"\r\n", b"\r"])
@pytest.mark.parametrize("large_bytes", [0, 10**9])
def test_a_large_file_is_read_as_a_small_one(large_bytes, line_end, folder, database, monkeypatch):
    monkeypatch.setattr("icu_concepts.inputs.view_sql._LARGE_BYTES", large_bytes)
    file = saved_again(folder) / "ICUSTAYS.CSV.GZ"
    file.write_bytes(gzip.compress(gzip.decompress(file.read_bytes()).replace(b"\r\n", line_end)))

    assert point(database, folder) == []
    assert staged_columns(database, "icustays") == sample_rows("icustays")


def test_what_a_converter_guessed_is_turned_back(tmp_path, database):
    rows = "select 5 as medicationid, 1 as patientunitstayid, true as drugordercancelled, 7 as loadingdose"
    save(rows, tmp_path / "in" / "medication.parquet")
    point(database, tmp_path / "in", "eicu")

    assert query(database, "from eicu_crd.medication") == [(5, 1, "Yes", "7")]


def test_a_value_that_does_not_fit_stops_the_query(folder, database):
    (folder / "transfers.csv").write_text(TRANSFERS.replace("\n7,", "\n7.5,"))
    point(database, folder)

    with pytest.raises(duckdb.Error, match="transfers has a value in subject_id that is not a whole number"):
        query(database, "from mimiciv_hosp.transfers")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("transfers.csv", b""),
        ("transfers.csv", b"secret,1,2\n"),
        ("transfers.csv", TRANSFERS.encode("utf-16")),
        ("transfers.csv.gz", b"<html>secret</html>"),
        ("transfers.csv.gz", gzip.compress(TRANSFERS.encode())[:40]),
        ("transfers.parquet", b"PAR1secret"),
        ("transfers.parquet", b"PAR1secret\x06\x00\x00\x00PAR1"),
        ("transfers/0.parquet", b"secret"),
    ],
    ids=["empty", "no header", "utf-16", "web page", "cut gzip", "cut parquet", "bad footer", "bad shard"],
)
def test_a_damaged_table_loses_its_view_and_is_named(name, content, folder, database):
    point(database, folder)
    (folder / "transfers.csv").unlink()
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_bytes(content)

    [said] = point(database, folder)

    assert said.startswith(f"There is no view mimiciv_hosp.transfers: {folder}/transfers") and "secret" not in said
    assert views(database) == {"mimiciv_hosp.patients"}


def test_neither_of_two_candidates_is_taken(folder, database):
    save("select 1 as subject_id", folder / "transfers.parquet")

    [said] = point(database, folder)

    assert "Keep one" in said
    assert views(database) == {"mimiciv_hosp.patients"}


@pytest.mark.parametrize(
    "own",
    [
        "drop view mimiciv_hosp.patients; create table mimiciv_hosp.Patients as select 42",
        "create or replace view mimiciv_hosp.patients as select 42",
    ],
)
def test_a_user_s_own_table_or_view_is_kept(own, folder, database):
    point(database, folder, is_sample=True)
    change(database, own)

    assert point(database, folder) == [
        "These are your own, so no view of the source takes their place: mimiciv_hosp.patients."
    ]
    (folder / "patients.csv").unlink()
    assert point(database, folder) == []
    assert query(database, "from mimiciv_hosp.patients") == [(42,)]


def test_views_follow_the_input_and_stay_while_it_is_left_out(folder, database):
    point(database, folder)
    moved = folder.rename(folder.with_name("moved"))
    point(database, folder)
    point(database, None)
    assert views(database) == {"mimiciv_hosp.patients", "mimiciv_hosp.transfers"}

    (moved / "transfers.csv").unlink()
    point(database, moved)
    assert views(database) == {"mimiciv_hosp.patients"}
    assert staged_columns(database, "patients") == sample_rows("patients")


def test_the_sample_s_views_go_when_real_data_comes(folder, database):
    (folder / "hospital.csv").write_bytes(sample_bytes("hospital"))
    point(database, folder, "eicu", is_sample=True)
    point(database, None, is_sample=True)
    assert views(database) == {"eicu_crd.hospital"}

    point(database, folder)
    assert views(database) == {"mimiciv_hosp.patients", "mimiciv_hosp.transfers"}


def test_a_file_that_is_named_after_the_schema_gets_views_only_under_a_prefix(folder, tmp_path):
    database = tmp_path / "mimiciv_hosp.duckdb"

    assert len(point(database, folder)) == 1
    assert point(database, folder, prefix="my_") == []
    assert views(database) == {"my_mimiciv_hosp.patients", "my_mimiciv_hosp.transfers"}


@pytest.mark.slow
@pytest.mark.parametrize("dataset", ["mimic-iv", "eicu"])
def test_every_table_of_the_demos_can_be_read_whole(dataset, test_data, database):
    place = test_data / "data" / f"{dataset}-demo"
    assert point(database, place, dataset) == []

    for table in published_tables(dataset):
        assert any(query(database, f"select count(columns(*)) from {table.schema}.{table.name}")[0]), table.name
    for name in set(source_tables(dataset)) & {"inputevents", "labevents", "medication", "patient"}:
        assert staged_columns(database, name) == Input(place, dataset).rows(name), name


@pytest.mark.slow
def test_every_build_points_them_anew(tmp_path, database):
    folder = copy_sample_files(tmp_path / "data")
    (folder / "hosp" / "drgcodes.parquet").write_text("damaged")
    done = succeeded(run_dbt(database, "build", "--select", "stg_patients", MIMIC_IV_DIR=folder))
    assert done.stdout.count("There is no view mimiciv_hosp.drgcodes") == 1
    assert staged_columns(database, "services") == sample_rows("services")

    moved = shutil.move(folder, tmp_path / "moved")

    def build():
        succeeded(run_command("build", "--mimic-iv", moved, "--database", database, "--select", "stg_patients"))

    build()
    assert staged_columns(database, "services") == sample_rows("services")
    change(database, "drop view mimiciv_hosp.services")
    build()
    assert "mimiciv_hosp.services" in views(database)
    save("select 7 as subject_id", moved / "hosp" / "transfers" / "0.parquet")
    build()
    assert query(database, "from mimiciv_hosp.transfers") == [(7,)]
