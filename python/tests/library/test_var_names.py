"""A slip in the name of a var stops dbt. An installing project's own vars do not."""

import random
import re
from types import SimpleNamespace

import pytest

from icu_concepts import IcuConceptsError
from icu_concepts.library.macros import Macros
from icu_concepts.paths import PROJECT_ROOT

NAMES = Macros().call("var_names")
OWN = [
    *("start_date", "my_schema", "culture_window", "replace_nulls", "definition_of_aki", "schema", "prefix", "n"),
    *("with", "within", "place", "replica", "schema_suffix", "mimiciv_ed_schema", "eicu_schema", "sepsis_hours", 2020),
]


def check(command_line=None, project=None, model=""):
    settings = SimpleNamespace(
        cli_vars=command_line or {},
        vars=SimpleNamespace(to_dict=lambda: project or {}),
        project_name="my_study",
        dependencies={"my_study": None, "icu_concepts": None},
        unrendered=SimpleNamespace(project_dict={}),
    )
    graph = {"nodes": {"own": {"package_name": "my_study", "raw_code": model}}, "sources": {}, "exposures": {}}
    Macros(adapter=SimpleNamespace(config=settings), graph=graph, context={}).call("check_var_names")


def test_the_list_has_every_var_that_the_project_reads():
    files = [PROJECT_ROOT / "dbt_project.yml", PROJECT_ROOT / "profiles.yml"]
    for folder in ("macros", "models", "seeds", "tests", "analyses"):
        files += [path for path in (PROJECT_ROOT / folder).rglob("*") if path.suffix in (".sql", ".yml")]
    text = "\n".join(path.read_text(encoding="utf-8") for path in files)

    read = set(re.findall(r"""\b(?:var\(|given_vars\(\[)\s*['"](\w+)['"]""", text))
    computed = set(re.findall(r"""\bvar\(\s*([^'"\s)][^,)]*)""", text))

    assert {"definitions", "without", "eicu_crd_schema"} <= read <= set(NAMES)
    assert computed == {"name", "name ~ '_schema'"}, "Name the var in full, so that this test sees it."


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("culture_befor_hours", "culture_before_hours"),
        ("culture_before_hrs", "culture_before_hours"),
        ("hours_before_culture", "culture_before_hours"),
        ("cultureBeforeHours", "culture_before_hours"),
        ("Replace-With-Sample", "replace_with_sample"),
        ("defintion", "definitions"),
        ("repalce", "replace"),
        ("with_out", "without"),
        ("mimic_hosp_schema", "mimiciv_hosp_schema"),
    ],
)
def test_a_slip_is_refused_wherever_it_is_given(given, meant):
    for place in ({"command_line": {given: 1}}, {"project": {given: 1}}, {"project": {"icu_concepts": {given: 1}}}):
        with pytest.raises(IcuConceptsError, match=f"no var {given}. Did you mean {meant}[?]"):
            check(**place)


def test_any_one_slip_in_any_name():
    macros, chance = Macros(), random.Random(1)
    for name in NAMES:
        at = chance.randrange(len(name) - 1)
        head, tail = name[:at], name[at:]
        slip = head + chance.choice([tail[1:], "q" + tail, "q" + tail[1:], tail[1] + tail[0] + tail[2:]])
        assert name in macros.call("near_misses", slip, NAMES), slip


def test_our_names_and_a_project_s_own_pass():
    given = dict.fromkeys([*NAMES, *OWN], 1)
    check(given, {**given, "icu_concepts": dict.fromkeys(NAMES, 1), "my_study": {"height_range": 1}})


def test_a_near_miss_passes_if_the_project_reads_it():
    check({"height_range": 1}, model="select {{ var( 'height_range', 2) }}, \"a\"")
    with pytest.raises(IcuConceptsError, match="weight_range"):
        check({"height_range": 1}, model="select {{ var('weight_range') }} as height_range")


@pytest.mark.parametrize(
    ("place", "remedy"),
    [
        ({"project": {"icu-concepts": {"definitions": "m4bench"}}}, "Did you mean icu_concepts"),
        ({"project": {"my_study": {"definitions": "m4bench"}}}, "Put it under icu_concepts"),
        ({"project": {"icu_concepts": {"culture_window": 48}}}, "has no var culture_window"),
        ({"command_line": {"icu_concepts": {"definitions": "m4bench"}}}, "give them without it"),
    ],
)
def test_vars_that_would_not_reach_us(place, remedy):
    with pytest.raises(IcuConceptsError, match=remedy):
        check(**place)
