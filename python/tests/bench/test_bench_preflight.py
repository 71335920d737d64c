"""Each check of the preflight passes on sound inputs, and fails on each fault that it is there for."""

import gzip
import json
import shutil
from dataclasses import asdict, replace

import pytest
from typer.testing import CliRunner

from icu_concepts.bench import preparing
from icu_concepts.bench.preflight import databases, preflight, references, surroundings, texts
from icu_concepts.bench.prepared import Prepared, Setting
from icu_concepts.bench.stored import write_document
from icu_concepts.cli import app
from icu_concepts.database import hashes
from icu_concepts.database.hashes import file_sha256
from icu_concepts.database.references import write_references
from icu_concepts.paths import PROJECT_ROOT
from icu_concepts.tasks import find_task
from support.running import change

TASK = "mimic-suspicion-infection"
SKILL = "skills/suspicion-of-infection/SKILL.md"
REFERENCE = "hidden/references/mimic_suspicion_infection"
MAP = "hidden/name-map.json"


@pytest.fixture(scope="module")
def sound(tmp_path_factory, sample_database):
    """A prepared folder whose solver databases have one empty table each."""
    folder = tmp_path_factory.mktemp("prepared")
    written = write_references(database=sample_database, out=folder / "hidden" / "references")
    [reference] = [file for file in written if file.path == folder / f"{REFERENCE}.csv.gz"]
    write_document(folder / MAP, preparing.NAME_MAP_FORMAT, asdict(preparing.name_map()))
    shutil.copytree((PROJECT_ROOT / SKILL).parent, (folder / SKILL).parent)
    change(folder / "native.duckdb", "create schema mimiciv_derived; create table mimiciv_derived.age (age int)")
    change(folder / "renamed.duckdb", "create schema ds_1; create table ds_1.t_001 (c_001 int)")
    settings = []
    for name, condition, schema, skills, database in [
        ("plain.md", "with-skill", "native", "skills", "native.duckdb"),
        ("spec.md", "operational-spec", "native", "none", "native.duckdb"),
        ("renamed.md", "no-skill", "obfuscated", "none", "renamed.duckdb"),
    ]:
        (folder / name).write_text(preparing.instruction(TASK, condition, schema))
        recorded = {"reference": file_sha256(reference.path)}
        settings.append(Setting(TASK, condition, schema, name, skills, database, 0, reference.origin, recorded))
    return Prepared(folder, sample_database, settings)


@pytest.fixture
def prepared(sound, tmp_path):
    return replace(sound, folder=shutil.copytree(sound.folder, tmp_path / "prepared"))


def edit(file, old, new):
    text = file.read_text()
    assert old in text
    file.write_text(text.replace(old, new) if old else f"{text}\n{new}")


def edit_json(file, how):
    document = json.loads(file.read_text())
    how(document)
    file.write_text(json.dumps(document))


def said(problems):
    return "\n".join(problems)


def test_sound_inputs_pass_all_eight_checks(sound, tmp_path):
    settings = {"hosts": ["api.openai.com"], "mounts": [], "resume": False, "sandboxed": False, "self_score": True}
    assert [check.problems for check in preflight(sound, campaign=tmp_path, **settings)] == [[]] * 8


def test_the_command_needs_no_data_for_five_checks_and_fails_if_one_does(tmp_path):
    (tmp_path / "runs").mkdir()
    done = CliRunner().invoke(app, ["bench", "preflight", "--out", str(tmp_path), "--allow-host", "example.org"])
    verdicts = [line.split()[0] for line in done.stdout.splitlines() if not line.startswith(" ")]
    assert (done.exit_code, verdicts) == (1, ["passed"] * 3 + ["FAILED"] * 2)
    assert "example.org is neither" in done.stdout and "already holds a campaign" in done.stdout


@pytest.mark.parametrize(
    ("check", "file", "old", "new", "problem"),
    [
        (texts.instruction_problems, "plain.md", "", "See mimiciv_hosp.", "a mimiciv_ name"),
        (texts.instruction_problems, "plain.md", "", "Use the ITEMID.", "the word itemid"),
        (texts.instruction_problems, "plain.md", "", "SELECT a.b FROM c", "has SQL"),
        (texts.instruction_problems, "plain.md", "", preparing.MODE_SENTENCES["raw"], "misdescribes its mode"),
        (texts.skill_problems, SKILL, "---\nname", "name", "lacks front matter"),
        (texts.skill_problems, SKILL, "  tier:", "  other:", "lacks front matter with tier"),
        (texts.skill_problems, SKILL, "not available", "there", "lacks the notice"),
        (texts.skill_problems, SKILL, "", "group by stay", "has SQL"),
        (texts.skill_problems, SKILL, "", "Run solve.py", "a script"),
        (texts.skill_problems, SKILL, "", "mimiciv_derived.sepsis3", "a withheld table's qualified name"),
        (texts.spec_problems, "spec.md", "## Operational specification", "", "is empty"),
        (texts.spec_problems, "spec.md", "", "case when a", "has SQL"),
        (texts.spec_problems, "spec.md", "", "mimiciv_icu", "a mimiciv_ name"),
        (texts.spec_problems, "spec.md", "", "itemid", "the word itemid"),
        (texts.spec_problems, "spec.md", "", "Not 90856.", "five or more digits"),
        (texts.spec_problems, "spec.md", "", "As MIT-LCP does.", "mimic-code or MIT-LCP"),
    ],
)
def test_a_text_that_gives_too_much_away_fails(prepared, check, file, old, new, problem):
    edit(prepared.folder / file, old, new)
    assert problem in said(check(prepared))


@pytest.fixture
def with_side_file(prepared):
    edit(prepared.folder / SKILL, "", "Read [references/lists.md](references/lists.md).")
    file = (prepared.folder / SKILL).parent / "references" / "lists.md"
    file.parent.mkdir()
    file.write_text("Lists.")
    assert said(texts.skill_problems(prepared)) == ""
    return file


@pytest.mark.parametrize(
    ("leak", "problem"),
    [("group by stay", "SQL"), ("Run solve.py", "a reference to a script"), ("mimiciv_derived.sepsis3", "a withheld")],
)
def test_a_side_file_is_scanned_too(prepared, with_side_file, leak, problem):
    edit(with_side_file, "", leak)
    assert f"references/lists.md has {problem}" in said(texts.skill_problems(prepared))


def test_a_skill_holds_exactly_the_side_files_that_it_links(prepared, with_side_file):
    with_side_file.rename(with_side_file.with_name("answers.md"))
    with_side_file.with_name("more").symlink_to(prepared.references)
    problems = said(texts.skill_problems(prepared))
    assert "lacks references/lists.md" in problems
    assert "another file, references/answers.md" in problems and "another file, references/more" in problems


def test_a_skill_holds_no_other_file_and_only_the_raw_sql_control_may_hold_sql(prepared):
    (prepared.folder / SKILL).with_name("notes").touch()
    assert "holds another file, notes" in said(texts.skill_problems(prepared))
    control = replace(prepared, settings=[replace(prepared.settings[0], condition="with-skill-rawsql")])
    assert "which its condition does not give" in said(texts.skill_problems(control))
    folder = (prepared.folder / SKILL).parent.rename(prepared.folder / "skills" / TASK)
    (folder / "notes").unlink()
    edit(folder / "SKILL.md", "", "select a from b")
    assert said(texts.skill_problems(control)) == ""


def test_hidden_material_in_a_mount_fails_without_any_data(tmp_path):
    (tmp_path / "other.duckdb").touch()
    problems = said(surroundings.isolation_problems(None, None, [], [tmp_path, PROJECT_ROOT / "docs"], True))
    assert "another database" in problems and "the task definitions" in problems


def test_the_canary_reports_what_it_can_read(prepared, monkeypatch):
    monkeypatch.setattr(surroundings, "run_canary", lambda prepared, campaign, mounts: list(map(str, mounts)))
    problems = surroundings.isolation_problems(prepared, None, [], [prepared.references], True)
    assert said(problems) == f"The canary could read {prepared.references}."


def test_only_a_campaign_can_be_resumed(tmp_path):
    (tmp_path / "notes").touch()
    assert "not a campaign's" in said(surroundings.folder_problems(tmp_path, resume=True))
    assert "is a file" in said(surroundings.folder_problems(tmp_path / "notes", resume=False))
    (tmp_path / "runs").mkdir()
    assert said(surroundings.folder_problems(tmp_path, resume=True)) == ""


@pytest.mark.parametrize(
    ("sql", "problem"),
    [
        ("create table mimiciv_derived.sepsis3 (a int)", "mimiciv_derived.sepsis3, which is withheld"),
        ("create schema reference; create view reference.a as select 1", "reference.a, which is withheld"),
        ("create view mimiciv_derived.bg as from '{file}'", "a view over something that is missing"),
        ("alter table mimiciv_derived.age add culture_time int", "by the name mimiciv_derived.age.culture_time"),
    ],
)
def test_a_solver_database_with_too_much_fails(prepared, tmp_path, sql, problem):
    (file := tmp_path / "gone.csv").write_text("a\n1\n")
    change(prepared.folder / "native.duckdb", sql.format(file=file))
    file.unlink()
    assert problem in said(databases.native_problems(prepared))


def test_a_raw_task_may_have_no_derived_table(prepared):
    raw = replace(prepared, settings=[replace(prepared.settings[0], task=f"{TASK}-raw")])
    assert "mimiciv_derived.age, which is withheld" in said(databases.native_problems(raw))


@pytest.mark.parametrize(
    ("file", "check"),
    [
        ("plain.md", "Instructions"),
        (SKILL, "Skills"),
        ("native.duckdb", "Solver databases"),
        (f"{REFERENCE}.csv.gz", "References"),
        (f"{REFERENCE}.manifest.json", "References"),
        ("renamed.duckdb", "Transformed schemas"),
        (MAP, "Transformed schemas"),
    ],
)
def test_a_missing_file_fails_its_check(prepared, file, check):
    (prepared.folder / file).unlink()
    checks = preflight(prepared, campaign=None, hosts=[], mounts=[], resume=False, sandboxed=False)
    assert [each.name for each in checks if each.problems] == [check]


@pytest.mark.parametrize(
    ("how", "problem"),
    [
        (lambda manifest: manifest.update(sha256="0"), "not the file that its manifest describes"),
        (lambda manifest: manifest["sql"].update(sha256="0"), "The SQL of"),
        (lambda manifest: manifest["source_data"]["files"]["prescriptions"].update(sha256="0"), "table prescriptions"),
    ],
)
def test_a_stale_hash_fails(prepared, how, problem):
    edit_json(prepared.folder / f"{REFERENCE}.manifest.json", how)
    assert problem in said(references.reference_problems(prepared, self_score=False))


def test_a_source_file_that_changed_fails_unless_it_is_the_samples(prepared, monkeypatch):
    monkeypatch.setattr(hashes, "_has_same_size", lambda file, stamp: False)
    assert said(references.reference_problems(prepared, self_score=False)) == ""
    edit_json(prepared.folder / f"{REFERENCE}.manifest.json", lambda manifest: manifest.update(input="/data"))
    assert "has changed since the references" in said(references.reference_problems(prepared, self_score=False))


def test_siblings_with_different_references_fail(prepared):
    sibling = replace(prepared.settings[0], task=f"{TASK}-raw", hashes={"reference": "0"})
    both = replace(prepared, settings=[*prepared.settings, sibling])
    assert "must share one reference" in said(references.reference_problems(both, self_score=False))


def test_a_reference_that_cannot_score_1_fails(prepared):
    file = prepared.folder / f"{REFERENCE}.csv.gz"
    rows = gzip.decompress(file.read_bytes()).splitlines(keepends=True)
    file.write_bytes(gzip.compress(b"".join([*rows, rows[-1]])))
    edit_json(prepared.folder / f"{REFERENCE}.manifest.json", lambda it: it.update(sha256=file_sha256(file)))
    [changed] = references.reference_problems(prepared, self_score=False)
    assert "has changed since it was prepared" in changed
    assert "repeat" in list(references.reference_problems(prepared, self_score=True))[1]


def test_a_faulty_map_or_a_withheld_table_under_its_new_name_fails(prepared):
    withheld = preparing.name_map().tables[f"mimiciv_derived.{find_task(TASK).withheld[0]}"]
    change(prepared.folder / "renamed.duckdb", f"create table {withheld} (c_001 int)")
    edit_json(prepared.folder / MAP, lambda names: names["columns"].update(age=names["columns"]["stay_id"]))
    edit_json(prepared.folder / MAP, lambda names: names["columns"].pop("hadm_id"))
    problems = said(databases.transformed_problems(prepared))
    assert "such as hadm_id" in problems and "two columns the same name" in problems and f"has {withheld}" in problems
