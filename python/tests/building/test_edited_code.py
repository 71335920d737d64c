"""The record sees an edit of a macro, model or seed by what it compiles to, also outside the selection."""

import shutil

import pytest

from icu_concepts.paths import PROJECT_ROOT
from support.editing import copy_project, replace
from support.running import outdated, run_dbt, succeeded
from tools.fingerprints import fingerprints

pytestmark = pytest.mark.slow

CHARLSON = ("charlson_evidence", "charlson")


def test_an_edit_outdates_just_the_tables_whose_sql_it_changes(tmp_path):
    project, database = copy_project(tmp_path / "project"), tmp_path / "icu.duckdb"
    for part in ("sample", "tests"):
        shutil.copytree(PROJECT_ROOT / part, project / part)
    shutil.copy(PROJECT_ROOT / "dbt_project.yml", project)
    [quirk] = [file for file in project.glob("macros/quirks/*") if "macro quirk_age_precision(" in file.read_text()]

    def dbt(verb, *selectors):
        no_tests = ["--exclude-resource-type", "test"] if verb == "build" else []
        succeeded(run_dbt(database, verb, "--project-dir", project, "--select", *selectors, *no_tests))
        return outdated(database)

    assert dbt("build", "+charlson") == {}
    before = fingerprints(database)

    quirk.write_text("{# A comment changes no SQL. #}\n" + quirk.read_text())
    replace(quirk, "macro quirk_age_precision(", "macro  quirk_age_precision(")
    assert dbt("run", "stg_patients") == {}

    original = quirk.read_text()
    replace(
        quirk, "quirk_age_precision(", "quirk_age_precision(years) %}{{ years }} + 20{% endmacro %}{% macro unused("
    )
    assert dbt("run", "stg_patients") == dict.fromkeys(("age", *CHARLSON), "other code")
    assert fingerprints(database) == before
    assert dbt("run", "age") == dict.fromkeys(CHARLSON, "other code")

    quirk.write_text(original)
    assert dbt("run", "age", *CHARLSON) == {}
    assert fingerprints(database) == before

    [seed] = project.glob("seeds/**/diagnosis_codes.csv")
    seed.write_text("".join(seed.read_text().splitlines(keepends=True)[:-1]))
    assert "charlson" in dbt("seed", seed.stem)
    assert "charlson" in dbt("run", "age")
    assert dbt("build", "+charlson") == {}

    replace(project / "macros/ingest/convert.sql", " as raw", "  as raw")
    assert dbt("run", "stg_admissions").keys() >= {"stg_patients", "age", "charlson"}
