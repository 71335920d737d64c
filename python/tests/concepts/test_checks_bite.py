"""The dbt tests fail when a table or a rule is wrong, and say which check broke."""

import re
import shutil

import pytest

from icu_concepts.building.dbt_process import DBT, dbt_environment
from icu_concepts.library import catalogue
from icu_concepts.paths import PROJECT_ROOT
from support.running import change, run, run_dbt

PUBLIC = catalogue.public_models()


def broken_checks(database, *models):
    """{(level, model): names of its broken checks}, from plain `dbt test` of these models."""
    selection = ["--select", *models, "--indirect-selection", "buildable"]
    done = run_dbt(database, "test", "--exclude-resource-type", "unit_test", *selection)
    assert done.returncode == 1
    broken = {}
    for level, model, check in re.findall(r'(Failed|Warning): (\w+) breaks the check "(.*)" \(', done.stdout):
        broken.setdefault((level, model), set()).add(check)
    return broken


def first_row(model):
    return f"{model.relation} where rowid = (select min(rowid) from {model.relation})"


@pytest.mark.parametrize("one_in", [12, pytest.param(1, marks=pytest.mark.slow)])
def test_a_repeated_key_fails_every_table_that_has_one(sample_copy, one_in):
    keyed = [model for model in PUBLIC if model.key][::one_in]
    change(sample_copy, ";".join(f"insert into {model.relation} from {first_row(model)}" for model in keyed))

    broken = broken_checks(sample_copy, *(model.dbt_name for model in keyed))

    assert [model.name for model in keyed if "key is unique" not in broken.get(("Failed", model.dbt_name), ())] == []


def test_lost_rows_and_disordered_intervals_fail_but_odd_data_only_warns(sample_copy):
    change(
        sample_copy,
        f"""
        delete from {first_row(catalogue.find("suspicion_of_infection"))};
        delete from {first_row(catalogue.find("mimic_sofa_24h"))};
        delete from mimiciv_derived.sofa where hr = 3;
        update mimiciv_derived.ventilation set endtime = endtime + interval 30 days;
        update helper.eicu_sofa_measurements set reading = null;
        update staging.stg_icustays set outtime = intime - interval 1 hour
        where stay_id = (select min(stay_id) from staging.stg_icustays);
        """,
    )
    damaged = "suspicion_of_infection ref_mimic_sofa_24h sofa ventilation eicu_sofa_measurements stg_icustays"

    broken = broken_checks(sample_copy, damaged)

    assert "row count equals the parent's" in broken["Failed", "suspicion_of_infection"]
    assert "one row per ICU stay" in broken["Failed", "ref_mimic_sofa_24h"]
    assert "hr counts up from 0 without gaps" in broken["Failed", "sofa"]
    assert "intervals are in order" in broken["Failed", "ventilation"]
    assert "every row has a value" in broken["Failed", "eicu_sofa_measurements"], "A check of MIMIC-IV's contract."
    assert broken["Warning", "stg_icustays"] == {"the stay ends after it starts"}
    assert ("Failed", "stg_icustays") not in broken


def test_a_shifted_window_fails_a_unit_test(sample_copy, tmp_path):
    project = tmp_path / "project"
    for folder in ("macros", "models", "seeds", "tests"):
        shutil.copytree(PROJECT_ROOT / folder, project / folder)
    shutil.copy(PROJECT_ROOT / "dbt_project.yml", project)
    model = project / "models/mimiciv/sepsis/steps/culture_candidates.sql"
    model.write_text(model.read_text().replace("hours_after_order >= -", "hours_after_order > -"))

    done = run(*DBT, "test", "--select", "culture_candidates", cwd=project, env=dbt_environment(sample_copy))

    assert done.returncode == 1
    assert re.search(r"FAIL 1 culture_candidates::", done.stdout), done.stdout


@pytest.mark.parametrize("model", PUBLIC, ids=lambda model: model.name)
def test_every_table_declares_what_is_checked(model):
    assert model.description and model.grain and model.citations
    assert bool(model.key) != bool(model.no_key)
    assert model.meta["row_count"]
    known = model.meta["known_rows"]
    assert all("demo" in counts for counts in ([known["mimic-iv"], known["eicu"]] if model.is_study_table else [known]))
