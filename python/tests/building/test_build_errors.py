"""Bad input and interruptions give one clear line, with no traceback and no patient's row."""

import shutil
import signal
import subprocess

import duckdb
import pytest

import icu_concepts
from icu_concepts.building.dbt_report import explain
from support.running import (
    COMMAND,
    command_environment,
    copy_sample_files,
    refusal,
    rewrite_source,
    run_command,
    source_file,
    succeeded,
)


@pytest.fixture
def folder(tmp_path):
    return copy_sample_files(tmp_path / "data")


def build_age(folder):
    return run_command("build", "--mimic-iv", folder, "--database", folder.parent / "icu.duckdb", "--select", "age")


@pytest.mark.slow
def test_a_missing_folder_is_named(folder):
    shutil.rmtree(folder)

    assert f"{folder} is missing" in refusal(build_age(folder), 1)


@pytest.mark.slow
def test_a_missing_file_is_named(folder):
    source_file(folder, "patients").unlink()

    assert "patients" in refusal(build_age(folder), 1)


@pytest.mark.slow
def test_a_missing_column_is_named_with_its_file(folder):
    rewrite_source(folder, "patients", "select * exclude (anchor_age) from original")

    line = refusal(build_age(folder), 1)

    assert "anchor_age" in line and source_file(folder, "patients").name in line


@pytest.mark.slow
def test_a_header_without_rows_is_refused(folder):
    rewrite_source(folder, "patients", "from original limit 0")

    assert f"{source_file(folder, 'patients')} has a header but no rows" in refusal(build_age(folder), 1)


@pytest.mark.slow
def test_rows_of_separators_alone_are_skipped(folder):
    rewrite_source(folder, "patients", "from original union all by name select null as subject_id")

    assert "0 warned, 0 failed" in succeeded(build_age(folder)).stdout


@pytest.mark.slow
def test_a_cut_off_file_is_named(folder):
    path = source_file(folder, "admissions")
    path.write_bytes(path.read_bytes()[:-100])

    assert f"{path} is cut off or damaged" in refusal(build_age(folder), 1)


@pytest.mark.slow
def test_a_bad_value_names_the_file_and_column_but_not_the_value(folder):
    rewrite_source(folder, "patients", "select * replace ('Jane Doe' as anchor_age) from original")

    line = refusal(build_age(folder), 1)

    assert "anchor_age" in line and source_file(folder, "patients").name in line
    assert "Jane" not in line


@pytest.mark.slow
def test_a_failed_test_is_named_beside_the_summary(folder):
    rewrite_source(folder, "admissions", "from original union all (from original limit 1)")

    done = build_age(folder)

    assert done.returncode == 1
    assert "stg_admissions" in done.stderr and "key is unique" in done.stderr
    assert "Got " not in done.stderr and "1 test failed" in done.stderr and "Traceback" not in done.stderr
    assert ", 1 failed" in done.stdout


@pytest.mark.slow
def test_one_selector_that_matches_nothing_stops_the_build(tmp_path):
    done = run_command("build", "--select", "age", "--select", "sofaa", cwd=tmp_path)

    assert "'sofaa' matches nothing. Did you mean sofa" in refusal(done, 2)


@pytest.mark.slow
@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM], ids=lambda sent: sent.name)
def test_an_interrupted_build_frees_the_database_and_can_be_finished(tmp_path, interruption):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "build"], cwd=tmp_path, env=command_environment(), **pipes) as process:
        assert "sample" in process.stderr.readline()
        process.send_signal(interruption)
        stdout, stderr = process.communicate()

    assert (process.returncode, stdout) == (130, "")
    assert stderr.splitlines() == ["Stopped. Run the same command again to finish the build."]
    succeeded(run_command("build", "--select", "age", cwd=tmp_path))
    assert len(icu_concepts.read("age", database=tmp_path / "icu_concepts.duckdb")) > 0


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (b"Jane,2", "has a value in age that is not a valid integer"),
        (b"1,2,Jane", "has 3 columns, not 2"),
        (b'1,"Jane"x', "has a quote that is not closed"),
        (b"1,Jane\xff", "is not UTF-8 text"),
    ],
)
def test_duckdb_s_errors_are_reworded_without_their_cells(tmp_path, row, cause):
    path = tmp_path / "patients.csv"
    path.write_bytes(b"age,name\n" + b"1,a\n" * 30000 + row + b"\n1,a\n")
    reader = "read_csv(?, quote = '\"', escape = '\"', all_varchar = true, types = {'age': 'integer'})"
    with duckdb.connect() as connection, pytest.raises(duckdb.Error) as raised:
        connection.execute(f"from {reader}", [str(path)]).fetchall()

    [line] = explain(f"Runtime Error in model x (x.sql)\n  {raised.value}", "x", tmp_path / "icu.duckdb")

    assert line.startswith(f"{path} cannot be read: line 30002 {cause}. The log is ")
    assert "Jane" not in line
