"""A build leaves current tables alone, and that never hides a change."""

import shutil
from pathlib import Path

import pytest

import icu_concepts
from icu_concepts.building import file_build
from icu_concepts.building.dbt_process import DBT, dbt_environment
from icu_concepts.paths import PROJECT_ROOT
from support.editing import copy_project, replace
from support.running import (
    COMMAND,
    change,
    command_environment,
    copy_sample_files,
    outdated,
    python_path,
    query,
    rewrite_source,
    run,
    succeeded,
)
from tools.fingerprints import fingerprints

AGE = {"age", "charlson_evidence", "charlson"}


@pytest.mark.slow
def test_the_same_command_starts_no_dbt_and_an_option_selects_only_its_tables(tmp_path, monkeypatch):
    selections, run_dbt = [], file_build.run_dbt

    def noting(arguments, *others):
        selections.append(arguments[arguments.index("--select") + 1])
        return run_dbt(arguments, *others)

    def build(**options):
        return icu_concepts.build(
            database=tmp_path / "icu.duckdb", select="age height", options=options, progress=False
        )

    monkeypatch.setattr(file_build, "run_dbt", noting)
    first, again, changed = build(), build(), build(age_precision="fractional")

    assert selections == ["+age +height", "age"]
    assert (first.unchanged, set(again.unchanged), changed.unchanged) == ((), {"age", "height"}, ("height",))
    assert first.rows == again.rows == changed.rows
    assert first.tests_passed == again.tests_passed == changed.tests_passed > 2
    assert "Unchanged    2 of these" in str(again)


class Study:
    """An installation whose project may be edited, and a copy of the sample's files."""

    def __init__(self, folder):
        self.folder, self.project = folder, copy_project(folder / "project")
        for part in ("tests", "python/icu_concepts"):
            shutil.copytree(PROJECT_ROOT / part, self.project / part)
        for name in ("dbt_project.yml", "profiles.yml"):
            shutil.copy(PROJECT_ROOT / name, self.project)
        self.data, self.precision = copy_sample_files(folder / "data"), "calendar_years"

    def command(self, database, *flags):
        settings = command_environment(PYTHONPATH=python_path(self.project), MIMIC_IV_DIR=self.data)
        words = ["--select", "charlson height", "--set", f"age_precision={self.precision}", "--database", database]
        return run(*COMMAND, "build", *words, *flags, env=settings)

    def plain_dbt(self, database, *flags):
        words = ["--select", "+charlson +height", "--vars", f"{{age_precision: {self.precision}}}"]
        settings = {**dbt_environment(database), "MIMIC_IV_DIR": str(self.data)}
        return run(*DBT, "build", *words, *flags, cwd=self.project, env=settings)

    def database(self, subfolder):
        """One name for all, so that dbt's parse of one serves the others."""
        (self.folder / subfolder).mkdir(exist_ok=True)
        return self.folder / subfolder / "icu.duckdb"

    def fresh_tables(self):
        (database := self.database("fresh")).unlink(missing_ok=True)
        succeeded(self.command(database))
        return fingerprints(database)

    def file(self, name):
        [path] = (path for part in ("models", "seeds") for path in (self.project / part).rglob(name))
        return path


def made_by(build, database, *flags):
    """The models whose tables a build makes anew."""
    times = "select model, built_at from meta.built where schema_name != 'lookup'"
    before = query(database, times)
    succeeded(build(database, *flags))
    return {name for name, _ in set(query(database, times)) - set(before)}


def edit_a_source(study):
    rewrite_source(study.data, "patients", "select * replace (anchor_age::integer - 10 as anchor_age) from original")
    return {"stg_patients", *AGE}


def edit_a_seed(study):
    seed = study.file("diagnosis_codes.csv")
    seed.write_text("".join(line for line in seed.read_text().splitlines(True) if "heart_failure" not in line))
    return {"charlson_evidence", "charlson"}


def edit_the_type_of_a_seed(study):
    replace(study.project / "seeds/mimiciv/seeds.yml", "multiply_by: double precision", "multiply_by: decimal(9, 1)")
    return {"stg_chartevents", "height"}


def change_an_option(study):
    study.precision = "fractional"
    return AGE


def edit_a_model(study):
    replace(study.file("age.sql"), "patients.anchor_age + ", "patients.anchor_age - 5 + ")
    return AGE


def edit_a_macro(study):
    older = "macro quirk_age_precision(years) %}{{ years }} + 20{% endmacro %}{% macro unused("
    replace(study.project / "macros/quirks/age.sql", "macro quirk_age_precision(", older)
    return AGE


@pytest.fixture
def study(tmp_path_factory):
    """Always in one place, since a parse holds the project's path."""
    folder = tmp_path_factory.getbasetemp() / "study"
    yield Study(folder)
    shutil.rmtree(folder)


@pytest.fixture
def builds(study):
    """Each way to build, with a database that it has built."""
    ways = {study.command: study.database("command"), study.plain_dbt: study.database("plain")}
    for build, database in ways.items():
        succeeded(build(database))
    return ways.items()


@pytest.mark.slow
def test_after_each_kind_of_change_the_tables_are_those_of_a_fresh_build(study, builds):
    earlier = study.fresh_tables()
    assert [made_by(build, database) for build, database in builds] == [set(), set()]

    for edit in (edit_a_source, edit_a_seed, edit_the_type_of_a_seed, change_an_option, edit_a_model, edit_a_macro):
        affected, fresh = edit(study), study.fresh_tables()
        assert any(fresh[name] != earlier[name] for name in ("charlson", "age", "height")), edit.__name__
        for build, database in builds:
            made = made_by(build, database)
            assert fingerprints(database) == fresh, (edit.__name__, build.__name__)
            assert affected <= made and "stg_admissions" not in made, (edit.__name__, build.__name__)
            assert ("height" in made) == ("height" in affected), (edit.__name__, build.__name__)
        earlier = fresh


@pytest.mark.slow
def test_a_table_that_was_dropped_cut_or_replaced_by_a_view_is_made_again_with_what_reads_it(builds):
    for build, database in builds:
        whole = fingerprints(database)
        for damage in (
            "drop table mimiciv_derived.age",
            "delete from mimiciv_derived.age where age > 60",
            "drop table mimiciv_derived.age; create view mimiciv_derived.age as select 1 as age",
        ):
            change(database, damage)
            assert made_by(build, database) == AGE
            assert fingerprints(database) == whole


@pytest.mark.slow
def test_a_test_that_failed_fails_again_until_a_full_refresh_makes_every_table(builds):
    for build, database in builds:
        whole = fingerprints(database)
        change(database, "update mimiciv_derived.age set hadm_id = 1")

        for _ in range(2):
            done = build(database)
            assert done.returncode and 'Failed: age breaks the check "key is unique"' in done.stdout + done.stderr

        models = {name for (name,) in query(database, "select model from meta.built where schema_name != 'lookup'")}
        assert made_by(build, database, "--full-refresh") == models
        assert fingerprints(database) == whole


@pytest.mark.slow
def test_a_new_check_is_run_and_a_warning_stands_until_its_table_is_mended(study):
    database, warning = study.folder / "icu.duckdb", 'Warning: age breaks the check "it is whole"'
    study.precision = "fractional"
    succeeded(study.command(database))
    replace(study.file("age.yml"), "should:\n", "should:\n          it is whole: age = floor(age)\n")

    for _ in range(2):
        done = succeeded(study.command(database))
        assert warning in done.stderr and "1 warned" in done.stdout
    assert warning in succeeded(study.command(database, "--set", "culture_before_hours=48")).stderr
    assert query(database, "select distinct options ->> 'culture_before_hours' from meta.built") == [("48",)]

    study.precision = "calendar_years"
    done = succeeded(study.command(database))
    assert warning not in done.stderr and "0 warned" in done.stdout


@pytest.mark.slow
def test_a_query_that_fails_leaves_its_table_and_stops_no_other(study):
    database = study.folder / "icu.duckdb"
    succeeded(study.command(database))
    before = fingerprints(database)
    replace(study.file("age.sql"), "patients.anchor_age + ", "error('on purpose')::integer + ")
    change(database, "drop table mimiciv_derived.height")

    done = study.command(database, "--threads", "1")

    assert done.returncode == 1 and done.stderr.splitlines()[-1].startswith("Error: age failed")
    assert fingerprints(database) == before
    assert outdated(database).keys() == AGE


@pytest.mark.slow
def test_a_damaged_note_of_the_last_build_only_costs_a_start_of_dbt(study):
    database = study.folder / "icu.duckdb"
    succeeded(study.command(database))
    Path(f"{database}.dbt/last_build.json").write_text("[1, 2")

    assert made_by(study.command, database) == set()


@pytest.mark.slow
def test_a_hook_of_the_user_s_runs_in_every_build_and_another_materialization_is_refused(study):
    database, settings = study.folder / "icu.duckdb", study.file("height.yml")
    succeeded(study.plain_dbt(database))
    replace(settings, "tags: [mimic_code]", 'post_hook: "create index by_stay on {{ this }} (stay_id)"')

    for _ in range(2):
        assert made_by(study.plain_dbt, database) == {"height"}
        assert query(database, "select index_name from duckdb_indexes()") == [("by_stay",)]

    replace(settings, "post_hook:", "materialized: view\n      post_hook:")
    assert "height cannot be materialized as view" in study.plain_dbt(database).stdout
