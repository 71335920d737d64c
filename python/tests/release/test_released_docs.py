"""What the manual of 0.2.0 shows still exists, or the changelog names it."""

import json
import os
import re
import shlex
import sys
import tomllib
from pathlib import Path

import pytest
import typer.main
import yaml

from icu_concepts.cli import app
from icu_concepts.database.record import RELEASE
from icu_concepts.paths import PROJECT_ROOT
from support.running import run, succeeded

CHANGELOG = (PROJECT_ROOT / "CHANGELOG.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def manual(released_root):
    pages = [*released_root.glob("docs/**/*.md"), released_root / "README.md", *released_root.glob("*/README.md")]
    return "\n".join(page.read_text(encoding="utf-8") for page in sorted(set(pages)))


def words_in_code(markdown):
    code = " ".join(re.findall(r"(?s:```.*?```)|`[^`\n]+`|(?<=\[)[\w.-]+(?=\]\()", markdown))
    return {word for pattern in (r"\w+", r"[\w-]+", r"[\w.]+") for word in re.findall(pattern, code)}


def offered_names(root):
    script = Path(__file__).with_name("offered_names.py")
    return json.loads(succeeded(run(sys.executable, script, env={**os.environ, "PYTHONPATH": f"{root}/python"})).stdout)


def test_each_name_is_kept_or_has_its_step(released_root, manual):
    before, today, shown = offered_names(released_root), offered_names(PROJECT_ROOT), words_in_code(manual)
    # Many a macro had the name of an option or a column.
    before["macros"] = [name for name in before["macros"] if f"{name}(" in manual]
    # A parameter or attribute is promised only with the function or class that has it.
    owners = {place: re.findall(r"^icu_concepts\.(?:\w+\.)*(\w+)", place) for place in before}
    places = [place for place, owner in owners.items() if shown.issuperset(owner)]
    promised = {(place, name) for place in places for name in before[place] if name in shown}

    assert promised >= {
        ("icu-concepts bench run", "--skills-folder"),
        ("icu_concepts.compare(), argument 2", "b"),
        ("icu_concepts.BuildResult", "tests_warned"),
        ("study.aki_episodes", "stage_2_criterion"),
        ("values of gcs_intubated", "last_testable"),
        ("macros", "summarise_intervals"),
        ("vars", "postgres_work_mem"),
        ("tags", "eicu_code"),
    }
    lost = {(place, name) for place, name in promised if name not in today.get(place, ())}
    assert ("data tests", "guarantees") in lost
    assert sorted((place, name) for place, name in lost if name not in words_in_code(CHANGELOG)) == []


def test_each_example_of_the_command_still_parses(manual):
    blocks = "\n".join(re.findall(r"```(?:sh|bash)\n(.*?)```", manual, re.DOTALL)).replace("\\\n", " ")
    examples = re.findall(r"^icu-concepts (.*)", blocks, re.MULTILINE)

    assert len(examples) > 50
    for example in examples:
        command, words = typer.main.get_command(app), shlex.split(example, comments=True)
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        command.make_context(example, words)


def test_the_release_has_one_number():
    package = tomllib.loads((PROJECT_ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    project = yaml.safe_load((PROJECT_ROOT / "dbt_project.yml").read_text(encoding="utf-8"))

    # dbt writes 0.4.0.dev0 as 0.4.0-dev0.
    assert package["version"] == project["version"].replace("-", ".") == RELEASE
    assert re.findall(r"^## ([\d.]+)", CHANGELOG, re.MULTILINE)[0] == RELEASE.partition(".dev")[0]
