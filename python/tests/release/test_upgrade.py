"""What release 0.2.0 stored opens whole. That release writes it all here."""

import json
import os
import shlex
import shutil
import sys

import duckdb
import pandas as pd
import pytest

import icu_concepts
from icu_concepts import skills
from icu_concepts.bench.campaign import read_results
from icu_concepts.database.record import RELEASE
from icu_concepts.library import catalogue
from icu_concepts.tasks import tasks
from support.needing import need
from support.running import (
    COMMAND,
    copy_sample_files,
    outdated,
    query,
    refusal,
    run,
    run_command,
    run_dbt,
    succeeded,
    table_names,
)
from tools.engines import postgres

pytestmark = pytest.mark.slow

PEER_TAGS = {"mimic_code", "eicu_code"}
DATABASE, TASK = "icu_concepts.duckdb", "mimic-sofa-24h"
SOLVER = "import duckdb; duckdb.connect('database.duckdb').sql(\"{}\").write_csv('output.csv')"
ZEROS = "select subject_id, hadm_id, stay_id, 0 as sofa from mimiciv_icu.icustays"


@pytest.fixture(scope="module")
def released(released_root):
    """released(folder, *arguments) runs that release's command there. Keywords are environment variables."""
    environment = {**os.environ, "PYTHONPATH": f"{released_root}/python"}
    return lambda folder, *words, **settings: run(*COMMAND, *words, cwd=folder, env=environment | settings)


def campaign_flags(folder):
    agent = f"{sys.executable} {folder}/solve.py"
    return ("prepared", "--out=campaign", "--trials=1", "--model=script", "--no-sandbox", f"--agent={agent}")


@pytest.fixture(scope="module")
def stored(released, build_once):
    """A folder with that release's database of the sample, export, reference files, prepared task and campaign."""

    def store(database):
        folder = database.parent
        (folder / "solve.py").write_text(SOLVER.format(ZEROS))
        succeeded(released(folder, "build"))
        succeeded(released(folder, "export"))
        succeeded(released(folder, "references"))
        succeeded(released(folder, "bench", "prepare", TASK, "--out=prepared"))
        succeeded(released(folder, "bench", "run", *campaign_flags(folder)))
        return released(folder, "bench", "package", "campaign", "--out=public")

    folder = build_once("released", store).database.parent
    assert query(folder / DATABASE, "select distinct version, definitions from meta.built") == [("0.2.0", "m4bench")]
    return folder


@pytest.fixture
def database(stored, tmp_path):
    return shutil.copy(stored / DATABASE, tmp_path / DATABASE)


def point_at_its_own_sample(database, released_root):
    """Today's sample has other files, whereas a user's would be where they were."""
    with duckdb.connect(database) as connection:
        connection.execute(
            "update meta.built set input = ? || dataset where input = 'sample'", [f"{released_root}/sample/"]
        )


def all_rows(database):
    """Of the tables that a peer defines. The others are mended under every set."""
    of_peers = (m for m in catalogue.public_models() if m.kind == "reference" or PEER_TAGS & set(m.tags))
    return {model.name: icu_concepts.read(model.name, database) for model in of_peers}


def changed(before, after):
    return [name for name, rows in before.items() if not rows.equals(after[name])]


def lost(before, after, place=""):
    """Where a JSON document lacks or changes what an earlier one had. It may have more fields, and a later version."""
    if isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        before, after = dict(enumerate(before)), dict(enumerate(after))
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return [] if before == after else [place]
    fields = (name for name in before if name != "format_version")
    return [found for name in fields for found in lost(before[name], after.get(name, ...), f"{place}/{name}")]


def test_the_database_gives_every_table_that_the_release_exported(stored, tmp_path):
    files = icu_concepts.export(database=stored / DATABASE, out=tmp_path)
    theirs = json.loads((stored / "export" / "manifest.json").read_text())["files"]

    assert {file.name for file in files} == theirs.keys()
    for file in files:
        pd.testing.assert_frame_equal(pd.read_parquet(file), pd.read_parquet(stored / "export" / file.name))


def test_the_database_is_described_as_it_was_built(stored, sample_database):
    database = stored / DATABASE

    assert "0.2.0" in icu_concepts.methods("sepsis3", database=database)
    assert "m4bench" in succeeded(run_command("compare", database, sample_database)).stdout
    assert "Definitions: m4bench. Built by 0.2.0" in succeeded(run_command("check", "--database", database)).stdout


def test_explain_gives_the_build_that_brings_today_s_steps(database):
    before = all_rows(database)
    [(stay,)] = query(database, "select min(stay_id) from mimiciv_derived.sepsis3")
    explain = ("explain", "sepsis3", "--stay", stay, "--database", database)

    _, _, command = refusal(run_command(*explain), 1).partition("Build them again with: icu-concepts ")
    succeeded(run_command(*shlex.split(command)))

    assert str(stay) in succeeded(run_command(*explain)).stdout
    assert changed(before, all_rows(database)) == []


def test_the_export_takes_more_files_and_its_manifest_is_migrated(stored, released, tmp_path):
    out = shutil.copytree(stored / "export", tmp_path / "export")
    succeeded(released(tmp_path, "export", "age", "--format=csv", "--database", stored / DATABASE))
    before = json.loads((out / "manifest.json").read_text())
    icu_concepts.export(database=stored / DATABASE, out=tmp_path / "anew")
    icu_concepts.export(["age", "sofa"], database=stored / DATABASE, out=tmp_path / "anew", format="csv")

    icu_concepts.export("sofa", database=stored / DATABASE, out=out, format="csv")

    after = json.loads((out / "manifest.json").read_text())
    assert (before["format_version"], after["format_version"]) == (1, 2)
    assert lost(before, after) == []
    assert after == json.loads((tmp_path / "anew" / "manifest.json").read_text())


def test_scores_and_comparisons_keep_their_fields_and_values(stored, released):
    [answer, *_] = sorted((stored / "campaign").rglob("output.csv"))
    for words in (
        ("score", TASK, answer, "--references=references", "--show=2"),
        ("compare", DATABASE, DATABASE, "--concept=sepsis3", "--concept=kdigo_stages"),
    ):
        theirs = json.loads(succeeded(released(stored, *words, "--json")).stdout)
        ours = json.loads(succeeded(run_command(*words, "--json", cwd=stored)).stdout)
        assert lost(theirs, ours) == []


def test_the_installed_skills_are_renewed_without_force(released, tmp_path):
    succeeded(released(tmp_path, "skills", "install", "renewed"))
    assert (tmp_path / "renewed" / "sofa-score" / "SKILL.md").exists()

    renewed, anew = (skills.install(tmp_path / folder) for folder in ("renewed", "anew"))

    assert [file.read_text() for file in renewed] == [file.read_text() for file in anew] != []


def test_the_reference_files_score_and_are_still_the_references(
    stored, database, released_root, sample_database, tmp_path
):
    point_at_its_own_sample(database, released_root)
    done = succeeded(run_command("references", "--database", database, "--out", tmp_path / "out"))

    assert done.stderr == ""
    for task in tasks().values():
        file = stored / "references" / f"{task.reference.table}.csv.gz"
        assert file.read_bytes() == (tmp_path / "out" / file.name).read_bytes()
        todays = icu_concepts.read(task.reference.name, sample_database)
        assert icu_concepts.score(task.name, todays, references=file.parent).reward == 1


def test_the_campaign_still_reports_verifies_and_packages(stored, released, tmp_path):
    for name in ("campaign", "public"):
        shutil.copytree(stored / name, tmp_path / name)
    theirs = json.loads(succeeded(released(tmp_path, "bench", "report", "campaign", "--json")).stdout)
    old_package = json.loads(succeeded(released(tmp_path, "bench", "report", "public", "--json")).stdout)

    def bench(*words):
        return succeeded(run_command("bench", *words, cwd=tmp_path)).stdout

    bench("package", "campaign", "--out=anew")

    for folder in ("campaign", "public", "anew"):
        bench("verify", folder)
    assert lost(theirs, json.loads(bench("report", "campaign", "--json", "--html=page.html"))) == []
    assert lost(old_package, json.loads(bench("report", "public", "--json"))) == []
    (tmp_path / "public").rename(tmp_path / "earlier")
    (tmp_path / "anew").rename(tmp_path / "public")
    assert lost(old_package, json.loads(bench("report", "public", "--json"))) == []


def test_the_campaign_is_resumed_on_the_tasks_that_the_release_prepared(stored, tmp_path):
    for name in ("prepared", "campaign"):
        shutil.copytree(stored / name, tmp_path / name)
    first, second = read_results(tmp_path / "campaign")
    [unfinished] = (tmp_path / "campaign").rglob(second.run_id)
    shutil.rmtree(unfinished)
    succeeded(run_command("bench", "run", *campaign_flags(stored), "--resume", cwd=tmp_path))
    kept, again = read_results(tmp_path / "campaign")
    added = {"format_version": 2, "identical": False, "differing_unscored_columns": []}
    assert (kept, again.scores) == (first, {name: score | added for name, score in second.scores.items()})


def test_the_database_can_still_be_prepared_from_the_files_that_it_was_built_from(
    stored, database, released_root, tmp_path
):
    prepare = ("bench", "prepare", TASK, "--out", tmp_path / "out", "--database", database)
    assert "Build again" in run_command(*prepare).stderr
    point_at_its_own_sample(database, released_root)

    done = succeeded(run_command(*prepare))

    assert "references" not in done.stderr
    [ours], [theirs] = ((folder / "databases").iterdir() for folder in (tmp_path / "out", stored / "prepared"))
    derived = "select table_name from duckdb_tables() where schema_name = 'mimiciv_derived' order by 1"
    assert query(ours, derived) == query(theirs, derived) != []
    for (table,) in query(ours, derived):
        rows = f"from mimiciv_derived.{table} order by all"
        assert query(ours, rows) == query(theirs, rows), table


def test_a_build_of_one_concept_renews_the_others_with_the_same_rows(database):
    before, tables = all_rows(database), table_names(database)

    done = succeeded(run_command("build", "--select", "age", "--database", database))

    assert "Definitions  m4bench\n" in done.stdout and "--definitions corrected" in done.stdout
    assert len(before["sepsis3"]) > 0
    assert changed(before, all_rows(database)) == []
    assert "built with another release" in done.stderr and "Warning" not in done.stderr
    assert table_names(database) >= tables
    assert query(database, "select distinct schema_name from meta.built where version = '0.2.0'") == [("helper",)]


def test_plain_dbt_migrates_the_record_and_marks_what_it_leaves(database):
    before, entries = (
        all_rows(database),
        "select model, row_count, options, built_at from meta.built where version = '0.2.0'",
    )
    recorded = query(database, entries)

    done = succeeded(run_dbt(database, "run", "--select", "+age", "--vars", "{definitions: m4bench}"))

    assert "built with another release" in done.stdout
    assert {entry[0] for entry in set(recorded) - set(query(database, entries))} == {
        "stg_admissions",
        "stg_patients",
        "age",
    }
    assert query(database, "select distinct format_version from meta.built") == [(2,)]
    with pytest.warns(icu_concepts.OutdatedWarning):
        assert changed(before, all_rows(database)) == []


def test_it_does_so_on_a_user_s_files_and_options_too(released, tmp_path):
    data, database = copy_sample_files(tmp_path / "data"), tmp_path / DATABASE
    chosen = ("--definitions=mimic-code", "--set=culture_before_hours=48")
    succeeded(released(tmp_path, "build", "--mimic-iv", data, "--select=sepsis3,mimic_sepsis3", *chosen))
    before = {name: icu_concepts.read(name, database) for name in ("sepsis3", "mimic_sepsis3")}

    result = icu_concepts.build(data, database=database, select="age", progress=False)

    assert (result.definitions, result.overrides) == ("mimic-code", {"culture_before_hours": 48})
    assert changed(before, {name: icu_concepts.read(name, database) for name in before}) == []
    variant = icu_concepts.score("mimic-sepsis3-raw", before["mimic_sepsis3"], database=database).reference
    assert not variant.is_benchmark


def test_plain_dbt_stops_until_a_set_is_named_and_then_moves_the_whole_file(database, sample_database):
    before = all_rows(database)

    assert """--vars '{"definitions": "m4bench"}'""" in run_dbt(database, "run").stdout
    assert changed(before, all_rows(database)) == []

    succeeded(run_command("build", "--database", database, "--definitions", "corrected"))
    assert changed(all_rows(sample_database), all_rows(database)) == []
    assert table_names(database) >= table_names(sample_database)
    assert outdated(database).keys().isdisjoint(catalogue.by_dbt_name())


def test_a_server_s_tables_and_record_are_renewed(released, released_root, tmp_path):
    need(postgres.programs(), "PostgreSQL is not installed")
    with postgres.empty_server() as server:
        postgres.load(server, tmp_path, {"mimic-iv": released_root / "sample" / "mimic-iv"})
        (tmp_path / "profiles.yml").write_text(json.dumps({"icu_concepts": {"outputs": {"lab": dict(server.target)}}}))
        build, ages = ("build", "--target=lab", "--select"), "select * from mimiciv_derived.age order by hadm_id"
        succeeded(released(tmp_path, *build, "age", **server.environment))
        before = server.query(ages).rows

        succeeded(run_command(*build, "stg_services", cwd=tmp_path, **server.environment))

        assert server.query(ages).rows == before != []
        record = "select distinct version, format_version, definitions, outdated from meta.built"
        assert server.query(record).rows == [(RELEASE, 2, "m4bench", None)]
