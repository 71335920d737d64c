"""Input through the command itself: what is verified and when, and what the tests of staging catch."""

import gzip
import hashlib
import shutil

import pytest

from icu_concepts.building.dbt_process import log_file
from icu_concepts.database.hashes import Hashes
from icu_concepts.database.opening import reading
from icu_concepts.database.record import read_record
from icu_concepts.library import catalogue
from support.ingesting import sample_bytes, sample_rows, sample_typed, save
from support.running import (
    change,
    copy_sample_files,
    query,
    refusal,
    rewrite_source,
    run_command,
    source_file,
    succeeded,
)

pytestmark = pytest.mark.slow


@pytest.fixture
def folder(tmp_path):
    return copy_sample_files(tmp_path / "it's [1]")


def build(folder, select, *more):
    flags = ("--mimic-iv", folder, "--database", folder.parent / "icu.duckdb", "--select", select)
    return run_command("build", *flags, *more, ICU_CONCEPTS_LOG_LEVEL="debug")


def test_only_files_about_to_be_read_are_verified_and_a_refusal_changes_nothing(tmp_path, folder):
    database, admissions = tmp_path / "icu.duckdb", source_file(folder, "admissions")
    source_file(folder, "chartevents").write_text("<html>")
    source_file(folder, "patients").unlink()
    for number in range(2):
        save(f"from {sample_typed('patients')} where subject_id % 2 = {number}", folder / f"patients/{number}.parquet")
    succeeded(build(folder, "age"))
    assert query(database, "from staging.stg_patients order by all") == sample_rows("patients")

    (folder / "SHA256SUMS.txt").write_text(f"{'0' * 64} hosp/admissions.csv.gz\n")
    succeeded(build(folder, "age"))

    before = query(database, "from meta.built"), query(database, "from mimiciv_derived.age")
    admissions.write_bytes(admissions.read_bytes()[:-100])
    assert f"{admissions} does not match its checksum" in refusal(build(folder, "age"), 1)
    assert (query(database, "from meta.built"), query(database, "from mimiciv_derived.age")) == before


def test_a_duckdb_file_as_input_is_only_read_and_is_hashed(tmp_path, folder):
    database = tmp_path / "icu.duckdb"
    shutil.rmtree(folder)
    tables = (f"create table hosp.{table} as from {sample_typed(table)}" for table in ("patients", "admissions"))
    change(tmp_path / "in.db", f"create schema hosp; {'; '.join(tables)}")
    digest = hashlib.sha256((tmp_path / "in.db").rename(folder).read_bytes()).hexdigest()

    succeeded(build(folder, "age"))

    assert query(database, "from staging.stg_admissions order by all") == sample_rows("admissions")
    [age] = [model for model in catalogue.public_models() if model.name == "age"]
    with reading(database) as connection:
        files = Hashes(read_record(connection, database)).of_source_data(age)["files"]
    assert files["patients"] == {"file": folder.name, "sha256": digest, "state": "as built"}
    assert "both the input and the output" in refusal(build(database, "age"), 2)


def test_staging_s_tests_catch_what_is_well_spelt_but_wrong(folder):
    rewrite_source(folder, "diagnoses_icd", "select * replace (ltrim(icd_code[:3], '0') as icd_code) from original")
    rewrite_source(folder, "services", "select * replace ('20' || transfertime[3:] as transfertime) from original")
    rewrite_source(folder, "admissions", "from original offset 1")
    rewrite_source(folder, "icustays", "select o.* replace (stay_id || n as stay_id) from original o, range(3) t(n)")
    rewrite_source(
        folder, "chartevents", "select * replace (if(itemid = '226732', null, value) as value) from original"
    )

    done = build(
        folder, "stg_diagnoses_icd stg_services stg_admissions stg_icustays stg_chartevents", "--partial-input"
    )

    assert done.returncode == 1
    for finding in (
        'Failed: stg_diagnoses_icd breaks the check "codes have kept their leading zeros"',
        'Failed: stg_services breaks the check "transfertime has kept its century"',
        'Warning: stg_icustays breaks the check "intime has kept its seconds"',
        'Warning: stg_chartevents breaks the check "the oxygen device None',
        "Warning: stg_chartevents has rows that belong to nothing in stg_icustays",
    ):
        assert finding in done.stderr


def test_a_late_bad_row_reaches_neither_the_output_nor_the_log(tmp_path, folder):
    path = source_file(folder, "chartevents")
    header, row, *_ = sample_bytes("chartevents").splitlines(keepends=True)
    path.write_bytes(gzip.compress(header + row * 30000 + b"7654321,2,3,4,soon,,220045,Jane,1,bpm,0\n"))

    line = refusal(build(folder, "stg_chartevents"), 1)

    assert f"{path} has a value in charttime that is not written as" in line
    shown = line + log_file(tmp_path / "icu.duckdb").read_text(encoding="utf-8")
    assert "Jane" not in shown and "7654321" not in shown
