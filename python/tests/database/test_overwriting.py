"""What a command may write over, and what it never does."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

import icu_concepts
from icu_concepts import IcuConceptsError, UsageError, skills
from icu_concepts.cli import app
from icu_concepts.database.overwriting import check_outputs
from icu_concepts.paths import PROJECT_ROOT
from support.running import change, query

REFERENCE = "mimic_sofa_24h"
INPUT = (
    *("SHA256SUMS.txt", "hosp/patients.csv.gz", "hosp/emar.csv.gz"),
    *("icu/icustays.parquet", "icu/chartevents/0.parquet"),
)


def command(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def content(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def lay_out(folder):
    for name in INPUT:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)
    return folder


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return lay_out(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="module")
def database(sample_database, data, tmp_path_factory):
    """With one reference, and as if built from `data`."""
    path = shutil.copy(sample_database, tmp_path_factory.mktemp("built") / "icu.bin")
    change(path, f"delete from meta.built where schema_name = 'reference' and table_name != '{REFERENCE}'")
    change(path, f"update meta.built set input = '{data}' where dataset = 'mimic-iv'")
    return path


@pytest.mark.parametrize(
    ("words", "name"),
    [
        (("export", "age", "--format", "csv"), "age.csv"),
        (("export", "age"), "manifest.json"),
        (("references",), f"{REFERENCE}.csv.gz"),
        (("references",), f"{REFERENCE}.manifest.json"),
    ],
)
def test_a_user_s_file_is_replaced_only_by_force_and_ours_freely(database, tmp_path, words, name):
    (tmp_path / name).write_text('{"mine": 1}')
    words = (*words, "--database", database, "--out", tmp_path)

    with pytest.raises(IcuConceptsError, match=rf"{name}\. .*--force"):
        command(*words)
    assert content(tmp_path) == {tmp_path / name: b'{"mine": 1}'}
    command(*words, "--force")
    assert b"mine" not in (tmp_path / name).read_bytes()
    assert command(*words).exit_code == 0


def test_a_file_that_left_the_manifest_is_the_user_s(database, tmp_path):
    [age] = icu_concepts.export("age", database=database, out=tmp_path)
    age.unlink()
    icu_concepts.export("sepsis3", database=database, out=tmp_path)
    age.symlink_to("nowhere")

    with pytest.raises(IcuConceptsError, match=r"age\.parquet"):
        icu_concepts.export("age", database=database, out=tmp_path)


def test_an_export_of_release_0_2_is_ours(database, tmp_path):
    earlier = {"format": "icu-concepts export", "format_version": 1, "options": {}, "input": {}}
    (tmp_path / "manifest.json").write_text(json.dumps({**earlier, "files": {"age.csv": {"rows": 1}}}))
    (tmp_path / "age.csv").write_text("old")

    [age] = icu_concepts.export("age", database=database, out=tmp_path, format="csv")
    assert age.read_text().startswith("subject_id,")


@pytest.mark.parametrize(
    ("words", "name", "kind"),
    [
        (("export", "age"), "manifest.json", "export"),
        (("export", "--format", "meds", "--source", "eicu"), "metadata/manifest.json", "meds"),
        (("references",), f"{REFERENCE}.manifest.json", "reference"),
    ],
)
def test_a_later_release_s_folder_is_refused_as_such_even_by_force(database, tmp_path, words, name, kind):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text(json.dumps({"format": f"icu-concepts {kind}", "format_version": 99}))
    before = content(tmp_path)

    with pytest.raises(IcuConceptsError, match="written by a newer icu-concepts"):
        command(*words, "--database", database, "--out", tmp_path, "--force")
    assert content(tmp_path) == before


@pytest.mark.parametrize(("link", "target"), [("symlink_to", "database"), ("hardlink_to", "hosp/emar.csv.gz")])
def test_no_writer_goes_through_a_link_even_by_force(database, data, tmp_path, link, target):
    target = database if target == "database" else data / target
    [(stay,)] = query(database, "select min(stay_id) from mimiciv_derived.first_day_sofa")
    for name in ("age.parquet", f"{REFERENCE}.csv.gz", "page.html", "moved.csv"):
        getattr(tmp_path / name, link)(target)
    comparison = icu_concepts.compare(database, database, concepts="age")

    for write in (
        lambda: icu_concepts.export("age", database=database, out=tmp_path, force=True),
        lambda: icu_concepts.write_references(database=database, out=tmp_path, force=True),
        lambda: icu_concepts.explain("first_day_sofa", stay=stay, database=database).write_html(tmp_path / "page.html"),
        lambda: comparison.write_html(tmp_path / "page.html"),
        lambda: comparison.write_changed(tmp_path / "moved.csv"),
    ):
        with pytest.raises(UsageError, match=r"is a database|both the input and the output"):
            write()
    assert [path.samefile(target) for path in tmp_path.iterdir()] == [True] * 4


@pytest.mark.parametrize("below", ["", "wget/physionet.org/files/mimiciv/3.1"])
@pytest.mark.parametrize(
    "name",
    [
        *INPUT,
        *("hosp/patients.csv", "LabEvents.parquet", "results/admissions.csv"),
        *("icu/chartevents/age.parquet", "icu/chartevents/out/manifest.json", "hosp/labevents/age.parquet"),
    ],
)
def test_nothing_replaces_or_shadows_a_source_table(tmp_path, below, name):
    folder = lay_out(tmp_path / "data" / below)
    (tmp_path / "link").symlink_to(folder)

    for path in (folder / name, tmp_path / "link" / name):
        with pytest.raises(UsageError, match="the input"):
            check_outputs([path], [tmp_path / "data"])


def test_other_places_in_the_input_s_folder_can_be_written_again_and_again(database, tmp_path, monkeypatch):
    monkeypatch.setenv("MIMIC_IV_DIR", str(lay_out(tmp_path)))
    (tmp_path / "lab").mkdir()
    (tmp_path / "lab" / "patient.parquet").touch()
    check_outputs([tmp_path / "lab" / "export" / "age.parquet"], [tmp_path / "lab"])
    comparison = icu_concepts.compare(database, database, concepts="age")
    for _ in range(2):
        icu_concepts.export("age", database=database, out=tmp_path / "hosp")
        comparison.write_changed(tmp_path / "hosp" / "moved.csv")
    check_outputs([tmp_path / "patients.duckdb"], is_build=True)
    assert {"age.parquet", "moved.csv"} < {path.name for path in (tmp_path / "hosp").iterdir()}


def test_any_database_its_log_and_the_sample_are_guarded(tmp_path):
    change(tmp_path / "other", "create table t as select 1")
    with closing(sqlite3.connect(tmp_path / "lite")) as lite:
        lite.execute("create table t (a)")

    for name in ("other", "other.wal", "lite"):
        with pytest.raises(UsageError, match="is a database"):
            check_outputs([tmp_path / name])
    with pytest.raises(UsageError, match="the input"):
        check_outputs([PROJECT_ROOT / "sample" / "eicu" / "patient.parquet"])


@pytest.mark.parametrize("link", ["symlink_to", "hardlink_to"])
def test_a_build_does_not_write_into_its_input(tmp_path, link):
    change(tmp_path / "mimic.duckdb", "create table patients as select 1")
    (lay_out(tmp_path / "data") / "hosp" / "emar.csv.gz").write_bytes(b"")
    getattr(tmp_path / "same.duckdb", link)(tmp_path / "mimic.duckdb")
    before = content(tmp_path)

    for source, database in (("mimic.duckdb", "same.duckdb"), ("data", "data/hosp/emar.csv.gz")):
        with pytest.raises(UsageError, match="both the input and the output"):
            icu_concepts.build(tmp_path / source, database=tmp_path / database)
    assert content(tmp_path) == before


def test_skills_are_not_forced_over_a_database(tmp_path, monkeypatch):
    monkeypatch.setattr(skills.installing, "files", lambda *_: {"SKILL.md": "A skill"})
    (tmp_path / "sofa-score").mkdir()
    change(tmp_path / "sofa-score" / "SKILL.md", "create table t as select 1")

    with pytest.raises(UsageError, match="is a database"):
        skills.install(tmp_path, force=True)


@pytest.mark.slow
def test_a_report_does_not_replace_its_own_evidence(test_data, tmp_path):
    runs = shutil.copytree(test_data / "data" / "m4bench-runs", tmp_path / "runs")

    with pytest.raises(UsageError, match="both the input and the output"):
        command("bench", "report", runs, "--html", runs / "tasks.csv")
