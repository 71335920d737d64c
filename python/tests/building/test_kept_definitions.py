"""A database keeps its set and options from build to build, and its references stay the paper's."""

import json
import re
import shlex
from dataclasses import replace

import pytest

import icu_concepts
from icu_concepts.library.options import Request, resolve
from support.running import change, query, run_command, run_dbt, succeeded

WINDOW, AGE = {"culture_before_hours": 48}, {"age_precision": "fractional"}
HELD = replace(resolve("mimic-code", WINDOW), references_follow_options=True)
TASK, REFERENCE = "mimic-suspicion-infection", "mimic_suspicion_infection"


@pytest.mark.parametrize(
    ("held", "asked", "expected"),
    [
        (None, (None, {}, None), ("corrected", {}, False)),
        (None, (None, AGE, True), ("corrected", AGE, True)),
        (HELD, (None, {}, None), ("mimic-code", WINDOW, True)),
        (HELD, (None, AGE, None), ("mimic-code", WINDOW | AGE, True)),
        (HELD, (None, {"culture_before_hours": 72}, False), ("mimic-code", {}, False)),
        (HELD, ("mimic-code", {}, None), ("mimic-code", {}, False)),
        (HELD, ("corrected", AGE, None), ("corrected", AGE, False)),
    ],
)
def test_what_a_build_leaves_open_is_the_database_s_unless_it_names_a_set(held, asked, expected):
    chosen = Request(*asked).on(held)

    assert (chosen.name, chosen.overrides, chosen.references_follow_options) == expected


@pytest.mark.slow
def test_plain_dbt_stops_at_a_file_with_other_options_and_prints_the_vars(sample_copy):
    window = """replace(options, '"culture_before_hours": 72', '"culture_before_hours": 48')"""
    change(sample_copy, f"update meta.built set options = {window} where definitions = 'corrected'")
    before = everything_in(sample_copy)

    done = run_dbt(sample_copy, "build", "--select", "+age")

    assert done.returncode != 0
    assert json.loads(printed_vars(done)) == {"definitions": "corrected", **WINDOW}
    assert everything_in(sample_copy) == before


def printed_vars(done):
    [quoted] = re.findall(r"--vars ('.*')", done.stdout)
    return shlex.split(quoted)[0]


def everything_in(database):
    tables = query(database, "select schema_name, table_name, estimated_size from duckdb_tables() order by all")
    return tables, query(database, "from meta.built order by model")


def summary(database, *flags):
    done = succeeded(run_command("build", "--database", database, *flags))
    return dict(line.split(maxsplit=1) for line in done.stdout.splitlines())


@pytest.mark.slow
def test_each_build_goes_on_from_the_last(tmp_path):
    database = tmp_path / "icu.duckdb"
    summary(database, "--select=suspicion_of_infection", "--definitions=mimic-code", "--set=culture_before_hours=48")
    suspicions = icu_concepts.read("suspicion_of_infection", database)

    bare = summary(database, "--select=age")
    assert bare["Definitions"] == "mimic-code, with culture_before_hours=48"
    assert bare["Note"].endswith("--definitions corrected --set culture_before_hours=48")

    one_more = summary(database, "--select=age", "--set=age_precision=fractional")
    assert set(one_more["Definitions"].split(", with ")[1].split(", ")) == {
        "culture_before_hours=48",
        "age_precision=fractional",
    }

    stopped = run_dbt(database, "run", "--select", "+age")
    succeeded(run_dbt(database, "run", "--select", "+age", "--vars", printed_vars(stopped)))
    assert icu_concepts.read("suspicion_of_infection", database).equals(suspicions)

    assert summary(database, "--select=age", "--definitions=mimic-code")["Definitions"] == "mimic-code"
    assert summary(database, "--select=age", "--definitions=corrected").keys().isdisjoint({"Note", "References"})


@pytest.mark.slow
def test_a_file_of_references_alone_keeps_its_own_set(tmp_path):
    database = tmp_path / "icu.duckdb"
    summary(database, f"--select={REFERENCE}", "--set=culture_before_hours=48")

    assert summary(database, "--select=age")["Definitions"] == "corrected, with culture_before_hours=48"


@pytest.mark.slow
def test_references_follow_the_options_only_on_request_and_then_say_so(sample_copy, tmp_path):
    paper, answer = icu_concepts.read(REFERENCE, sample_copy), tmp_path / "answer.csv"
    paper.to_csv(answer, index=False)
    flags = (f"--select={REFERENCE}", "--definitions=m4bench", "--set=culture_before_hours=1")

    def score():
        return succeeded(run_command("score", TASK, answer, "--database", sample_copy))

    summary(sample_copy, *flags)
    assert icu_concepts.read(REFERENCE, sample_copy).equals(paper)
    assert score().stderr == ""

    assert "References" in summary(sample_copy, *flags, "--references-follow-options")
    assert "References" in summary(sample_copy, "--select=age")
    assert not icu_concepts.read(REFERENCE, sample_copy).equals(paper)
    scored = score()
    assert "culture_before_hours=1" in scored.stdout and "not the m4bench references" in scored.stderr

    summary(sample_copy, f"--select={REFERENCE}", "--no-references-follow-options")
    assert icu_concepts.read(REFERENCE, sample_copy).equals(paper)
    assert score().stderr == ""
