"""`icu-concepts list`."""

import json
import sys

from icu_concepts.library import catalogue
from icu_concepts.library.options import definition_sets, options
from icu_concepts.paths import PROJECT_ROOT
from support.running import command_environment, run, run_command, succeeded


def test_piped_list_gives_each_model_one_whole_line_without_a_database(tmp_path):
    lines = succeeded(run_command("list", cwd=tmp_path, COLUMNS=40)).stdout.splitlines()[1:]

    for model, line in zip(catalogue.public_models(), lines, strict=True):
        for fact in (model.name, model.relation, model.grain, ", ".join(model.key), model.skill or "", str(model.path)):
            assert fact in line
    assert list(tmp_path.iterdir()) == []


def test_json_pairs_a_skill_with_its_model():
    listed = {entry["name"]: entry for entry in json.loads(succeeded(run_command("list", "--json")).stdout)}

    assert (listed["sofa"]["schema"], listed["sofa"]["key"]) == ("mimiciv_derived", ["stay_id", "hr"])
    assert listed["mimic_sofa_24h"]["skill"]
    assert listed["mimic_sofa_24h"]["path"] == "models/reference/ref_mimic_sofa_24h.sql"
    assert all((PROJECT_ROOT / entry["path"]).is_file() for entry in listed.values())


def test_options_are_listed_with_meaning_and_values():
    text = succeeded(run_command("list", "--options", COLUMNS=40)).stdout
    listed = json.loads(succeeded(run_command("list", "--options", "--json")).stdout)

    assert all(option.meaning in text and option.allowed in text for option in options().values())
    assert listed["definitions"] == definition_sets()
    [window] = [option for option in listed["options"] if option["name"] == "culture_before_hours"]
    assert window["sets"]["m4bench"] == 72


def test_starting_the_command_loads_no_heavy_library():
    code = "import sys, icu_concepts.cli; print(sorted({'dbt', 'duckdb', 'pandas'} & set(sys.modules)))"

    assert succeeded(run(sys.executable, "-c", code, env=command_environment())).stdout.strip() == "[]"


def test_tasks_are_listed_with_how_they_are_scored():
    listed = {task["name"]: task for task in json.loads(succeeded(run_command("list", "--tasks", "--json")).stdout)}
    assert sum(name.startswith("mimic-") for name in listed) == 26
    meld, sepsis = listed["mimic-meld-24h"], listed["mimic-sepsis3-raw"]
    assert (meld["mode"], meld["withheld"], meld["tolerances"]) == ("standard", ["meld"], {"meld": 1})
    assert (sepsis["mode"], sepsis["match_threshold"], sepsis["columns"]["sofa_time"]) == ("raw", 0.85, "timestamp")
    assert sepsis["skills"] == ["sepsis-3-cohort", "sofa-score", "suspicion-of-infection"]
    _, *lines = succeeded(run_command("list", "--tasks")).stdout.splitlines()
    assert [line.split()[0] for line in lines] == list(listed)
