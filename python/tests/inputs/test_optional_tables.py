"""An optional source table may be absent or without rows, and may come or go between builds."""

import json

import pytest

from icu_concepts.library.sources import source_tables
from support.ingesting import Input, sample_bytes, sample_typed, save
from support.running import change, copy_sample_files, outdated, query, run_command, run_dbt, succeeded
from tools.engines.harness import tables_to_load
from tools.timing.build import floor_seconds

OMR = "subject_id,chartdate,seq_num,result_name,result_value\n"
HEIGHT = "101,2150-01-02,1,Height (Inches),70\n"
OPTIONAL = [name for name, table in source_tables().items() if table.is_optional]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "patients.csv").write_bytes(sample_bytes("patients"))
    return tmp_path


@pytest.mark.parametrize("name", OPTIONAL)
def test_an_absent_table_has_its_columns_and_types_and_no_rows(folder, name):
    given, table = Input(folder), source_tables()[name]

    assert given.rows(name) == []
    described = given.connection.execute(f"describe from {given.read(table.node)}").fetchall()
    assert {row[0]: row[1].lower() for row in described} == table.types


def test_a_duckdb_file_may_lack_one_too(tmp_path):
    change(tmp_path / "in.duckdb", f"create table patients as from {sample_typed('patients')}")

    assert Input(tmp_path / "in.duckdb").rows("omr") == []


def test_only_an_optional_table_may_be_absent_or_have_no_rows(folder):
    (folder / "omr.csv").write_text(OMR)
    save("select 1 as pharmacy_id, 'BID' as frequency limit 0", folder / "pharmacy.parquet")
    (folder / "services.csv").write_text("hadm_id,transfertime,curr_service\n")

    assert Input(folder).rows("omr") == Input(folder).rows("pharmacy") == []
    assert "has a header but no rows" in Input(folder).refusal("services")
    assert "lacks hosp/poe.csv.gz" in Input(folder).refusal("poe")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        (OMR + HEIGHT[:-2], "may be cut short"),
        (OMR.replace("seq_num", "number") + HEIGHT, "lacks the column seq_num"),
        (OMR + HEIGHT.replace("101", "1.5"), "not a whole number"),
    ],
)
def test_a_damaged_one_is_refused(folder, content, cause):
    (folder / "omr.csv").write_text(content)

    assert cause in Input(folder).refusal("omr")


def compared(folder, stamp):
    return Input(folder).macros.call("compared_staging", stamp, source_tables()["omr"].node)


def test_one_that_comes_or_goes_has_changed_unless_its_module_is_gone(folder):
    assert compared(folder, "[]")["verdict"] == "same"

    (folder / "omr.csv").write_text(OMR + HEIGHT)
    stamp = Input(folder).macros.call("source_now", source_tables()["omr"].node)["stamp"]
    assert compared(folder, "[]") == {"verdict": "changed", "is_or_was_absent": True}
    assert compared(folder, stamp) == {"verdict": "same", "stamp": stamp, "is_or_was_absent": False}

    (folder / "omr.csv").unlink()
    assert compared(folder, stamp) == {"verdict": "changed", "is_or_was_absent": True}

    (folder / "patients.csv").rename(folder / "icustays.csv")
    assert compared(folder, stamp) == {"verdict": None}


def test_the_servers_get_those_that_are_there(tmp_path):
    (tmp_path / "omr.csv.gz").touch()

    assert [table.name for table in tables_to_load("mimic-iv", tmp_path) if table.is_optional] == ["omr"]


def test_the_benchmark_s_floor_counts_one_only_if_the_build_read_it():
    assert floor_seconds({"chartevents": 1, "emar": 2, "omr": 4}, ["stg_chartevents", "stg_omr"]) == 5


@pytest.mark.slow
def test_builds_follow_a_table_that_comes_and_goes(tmp_path):
    folder, database = copy_sample_files(tmp_path / "data"), tmp_path / "icu.duckdb"
    (folder / "hosp" / "omr.csv.gz").unlink(missing_ok=True)

    def build(place, *selected):
        done = succeeded(run_command("build", "--mimic-iv", place, "--database", database, "--select", *selected))
        [(stamp, rows)] = query(database, "select file_stamp, row_count from meta.built where model = 'stg_omr'")
        return (done.stdout + done.stderr).count("has no omr."), len(json.loads(stamp)), rows

    assert build(folder, "stg_omr", "--select", "stg_patients") == (1, 0, 0)

    moved = folder.rename(tmp_path / "moved")
    (moved / "hosp" / "omr.csv").write_text(OMR + HEIGHT)
    assert build(moved, "stg_patients") == (0, 1, 1)

    (moved / "hosp" / "omr.csv").unlink()
    succeeded(run_dbt(database, "run", "--select", "stg_patients", MIMIC_IV_DIR=moved))
    assert outdated(database) == {"stg_omr": "a source that has since changed"}
    assert build(moved, "stg_patients") == (1, 0, 0)
    assert outdated(database) == {}
