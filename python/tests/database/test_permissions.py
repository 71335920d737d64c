"""What holds patient rows is no more open than its source."""

import json
import os
import shutil
import sys

import pytest

import icu_concepts
from icu_concepts.building.dbt_process import dbt_environment, sole_build, work_folder
from icu_concepts.database.access import Access
from icu_concepts.database.opening import reading
from icu_concepts.paths import PROJECT_ROOT
from support.permissions import mode, open_to_others
from support.running import change, copy_sample_files, query, run, run_command, run_dbt, succeeded

pytestmark = pytest.mark.usefixtures("usual_umask")
TABLE = "above/data/icu/icustays.csv"


@pytest.fixture
def data(tmp_path):
    for name in (TABLE, "above/data/icu/chartevents/0.parquet", "above/data/notes.txt"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    return tmp_path / "above" / "data"


@pytest.mark.parametrize(
    ("changed", "to", "withheld"),
    [
        (TABLE, 0o444, 0),
        ("above/data/notes.txt", 0o600, 0),
        ("above", 0o711, 0),
        (".", 0o700, 0),
        (TABLE, 0o600, 0o077),
        (TABLE, 0o604, 0o077),
        (TABLE, 0o640, 0o027),
        ("above/data/icu/chartevents/0.parquet", 0o600, 0o077),
        ("above/data/icu", 0o744, 0o077),
        ("above/data", 0o700, 0o077),
        ("above/data", 0o750, 0o027),
        ("above", 0o700, 0o077),
    ],
)
def test_a_source_is_as_private_as_its_most_private_part(data, tmp_path, changed, to, withheld):
    (tmp_path / changed).chmod(to)
    (tmp_path / "link").symlink_to(data)
    assert Access(data).umask(tmp_path / "out") == withheld
    assert Access(PROJECT_ROOT / "README.md", tmp_path / "link").umask(tmp_path / "out") & withheld == withheld


def test_another_group_gets_only_what_everyone_has(data, tmp_path):
    other = data.stat().st_gid + 1
    assert Access(data).umask(tmp_path, group=other) == 0
    data.chmod(0o750)
    assert Access(data).umask(tmp_path, group=other) == 0o077


def test_a_linked_table_is_as_private_as_its_real_place(data, tmp_path):
    (tmp_path / "vault").mkdir(mode=0o700)
    (tmp_path / "vault" / "rows").touch()
    (data / "patients.csv").symlink_to(tmp_path / "vault" / "rows")
    assert Access(data).umask(tmp_path) == 0o077


@pytest.mark.parametrize(("of_database", "of_folder"), [(0o600, 0o700), (0o644, 0o755)])
def test_outputs_follow_the_database(sample_database, tmp_path, of_database, of_folder):
    database = shutil.copy(sample_database, tmp_path / "icu.duckdb")
    change(database, "delete from meta.built where schema_name = 'reference' and table_name != 'mimic_sofa_24h'")
    database.chmod(of_database)
    [(stay,)] = query(database, "select min(stay_id) from mimiciv_derived.first_day_sofa")
    made, users = tmp_path / "made", tmp_path / "users"
    users.mkdir()

    icu_concepts.export("age", database=database, out=made)
    icu_concepts.write_references(database=database, out=users)
    icu_concepts.explain("first_day_sofa", stay=stay, database=database).write_html(users / "stay.html")
    comparison = icu_concepts.compare(database, database, concepts="age")
    comparison.write_changed(users / "moved.csv")
    comparison.write_html(users / "moved.html")

    assert [mode(file) for folder in (made, users) for file in folder.iterdir()] == [of_database] * 7
    assert (mode(made), mode(users)) == (of_folder, 0o755)


def test_a_file_that_is_replaced_is_not_opened_up(sample_copy, tmp_path):
    out = sample_copy.parent / tmp_path.name
    [age] = icu_concepts.export("age", database=sample_copy, out=out)
    age.chmod(0o600)
    icu_concepts.export("age", database=sample_copy, out=out)
    assert (mode(age), mode(out / "manifest.json")) == (0o600, 0o644)


def test_a_reader_spills_in_private_and_clears_up(tmp_path):
    database = tmp_path / "icu.duckdb"
    change(database, "select 1")
    database.chmod(0o600)
    with reading(database) as connection:
        connection.execute("set threads = 1; set memory_limit = '20MB'; create temp table t as from range(4000000)")
        [spill] = tmp_path.glob("*/")
        assert mode(spill) == 0o700 and any(spill.iterdir())
    assert list(tmp_path.iterdir()) == [database]


def test_the_work_folder_is_made_private_and_so_is_an_old_one(data, tmp_path):
    new, old = tmp_path / "new.duckdb", tmp_path / "old.duckdb"
    with sole_build(old, [data]):
        assert mode(work_folder(old)) == 0o755
    data.chmod(0o700)
    for database in (new, old):
        with sole_build(database, [data]):
            assert open_to_others(work_folder(database)) == []


@pytest.mark.slow
def test_the_command_follows_its_input_also_one_that_it_is_not_told_again(tmp_path):
    data, eicu = copy_sample_files(tmp_path / "data"), copy_sample_files(tmp_path / "eicu", "eicu")
    database = tmp_path / "icu.duckdb"
    succeeded(run_command("build", "--mimic-iv", data, "--database", database, "--select", "stg_patients"))
    assert (mode(database), mode(work_folder(database))) == (0o644, 0o755)

    data.chmod(0o700)
    succeeded(run_command("build", "--eicu", eicu, "--database", database, "--select", "stg_eicu_hospital"))
    assert open_to_others(database, work_folder(database) / "logs" / "dbt.log") == []


WITHIN_PYTHON = """
import json, os, pathlib
from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt.cli.main import dbtRunner

seen = set()
def look(event):
    for file in pathlib.Path(os.environ["ICU_CONCEPTS_DATABASE"]).parent.glob("icu.duckdb*"):
        if file.suffix in (".duckdb", ".wal"):
            seen.add((file.suffix, file.stat().st_mode & 0o777))
for _ in range(2):
    assert dbtRunner(callbacks=[look]).invoke(["run", "-q", "--select", "stg_patients", "--full-refresh"]).success
    assert os.umask(0o022) == 0o022
    if environment := DuckDBConnectionManager._ENV:
        environment.checkpoint()
print(json.dumps(sorted(seen)))
"""


@pytest.mark.slow
def test_plain_dbt_makes_its_files_private_from_the_start_and_gives_the_umask_back(tmp_path):
    data, database = copy_sample_files(tmp_path / "data"), tmp_path / "icu.duckdb"
    data.chmod(0o700)
    own = tmp_path / "mine"
    own.mkdir()
    (own / "notes.txt").touch()
    settings = {"MIMIC_IV_DIR": str(data), "DBT_LOG_PATH": str(own), "DBT_TARGET_PATH": str(own)}

    environment = dbt_environment(database) | settings | {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = succeeded(run(sys.executable, "-c", WITHIN_PYTHON, cwd=PROJECT_ROOT, env=environment))

    assert json.loads(done.stdout.splitlines()[-1]) == [[".duckdb", 0o600], [".wal", 0o600]]
    assert open_to_others(own) == [own, own / "notes.txt"]
    assert {"dbt.log", "run_results.json", "manifest.json"} < {file.name for file in own.iterdir()}


@pytest.mark.slow
def test_plain_dbt_does_not_open_its_input_as_the_output(tmp_path):
    change(tmp_path / "mimic.duckdb", "create table patients as select 1")
    (tmp_path / "same.duckdb").hardlink_to(tmp_path / "mimic.duckdb")
    before = (tmp_path / "mimic.duckdb").read_bytes()

    done = run_dbt(tmp_path / "same.duckdb", "run", "--select", "stg_patients", MIMIC_IV_DIR=tmp_path / "mimic.duckdb")

    assert "both the input and the output" in done.stdout and "Traceback" not in done.stdout
    assert (tmp_path / "mimic.duckdb").read_bytes() == before
