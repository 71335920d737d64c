"""The researchers' skill names real tables, its queries run, and no solver of the benchmark gets it."""

import re

import duckdb
import pytest

import icu_concepts
from icu_concepts import measured, skills
from icu_concepts.bench.conditions import CONDITIONS
from icu_concepts.bench.preparing.wording import skill_names
from icu_concepts.library.macros import Macros
from icu_concepts.paths import PROJECT_ROOT
from icu_concepts.skills.templating import reflowed
from icu_concepts.tasks import tasks
from support.running import query as rows_of
from support.skill_texts import whole

GUIDE = "icu-study-guide"


@pytest.fixture(scope="module")
def guide():
    return whole(skills.files(GUIDE))


@pytest.fixture
def sample(sample_database):
    with duckdb.connect(sample_database, read_only=True) as connection:
        yield connection


def queries(text):
    return re.findall(r"^```sql\n(.*?)^```$", text, re.DOTALL | re.MULTILINE)


def test_each_query_gives_rows_on_the_sample(guide, sample):
    assert len(queries(guide)) == guide.count("```sql") > 0
    for query in queries(guide):
        assert sample.execute(query).fetchall(), query


def test_the_first_query_gives_the_definitions_of_the_concepts_and_not_the_references(guide, sample):
    held = sample.execute(queries(guide)[0]).fetchall()
    assert sorted(held) == [(name, "sample", "corrected") for name in ("clif", "eicu", "mimic-iv")]


def test_the_prediction_query_has_each_stay_once_and_none_already_injured(guide, sample):
    [query] = [query for query in queries(guide) if " as label" in query]
    stays = [row[:2] for row in sample.execute(query).fetchall()]
    injured = sample.execute("select source, stay_id from study.aki_episodes where onset_hour <= 24").fetchall()
    assert injured
    assert len(stays) == len(set(stays) - set(injured)) > 0


def test_its_cohort_runs_and_agrees_with_its_query(guide, sample_database, monkeypatch):
    monkeypatch.setenv("ICU_CONCEPTS_DATABASE", str(sample_database))
    [code], session = re.findall(r"^```python\n(.*?)^```$", guide, re.DOTALL | re.MULTILINE), {}
    [by_hand] = [sql for sql in queries(guide) if "as lactate" in sql]

    exec(code, session)

    assert session["chosen"].stays["steroid"].count() == len(session["chosen"].stays) > 0
    assert f"the {sum(not name.endswith('_age') for name in session['features']) - 3} features" in code
    stays = icu_concepts.cohort(
        {"Measured": "peak > 0"}, columns={"peak": measured("lactate", "highest", (0, 24))}
    ).stays
    assert set(stays[["source", "stay_id", "peak"]].itertuples(index=False)) == set(rows_of(sample_database, by_hand))


def test_the_tables_and_columns_that_it_names_exist(guide, sample):
    columns = sample.execute("select table_schema, table_name, column_name from information_schema.columns").fetchall()
    known = {name for schema, table, column in columns for name in (schema, table, f"{schema}.{table}", column)}
    others = {"corrected", "sample", "eicu", "clif", "icu_concepts.duckdb", "since"}
    assert set(re.findall(r"`([\w.]+)`", guide)) - known == others


@pytest.mark.parametrize("condition", CONDITIONS)
def test_no_solver_is_given_it(condition):
    assert GUIDE in skills.names()
    assert [task.name for task in tasks().values() if GUIDE in skill_names(task, condition)] == []


def test_reflowing_leaves_code_alone():
    code = "```sql\nselect 1 -- one\nfrom t\n```"
    assert reflowed(f"a\nb\n\n{code}\n\nc\nd") == f"a b\n\n{code}\n\nc d"


def test_the_manual_s_example_of_summarise_intervals_gives_its_figures():
    manual = (PROJECT_ROOT / "docs/study/cohorts.md").read_text(encoding="utf-8")
    [model] = [query for query in queries(manual) if "summarise_intervals" in query]
    with duckdb.connect() as connection:
        connection.execute("""
            create table sepsis3 as select 1 as stay_id, timestamp '2150-01-01 08:00' as suspected_infection_time;
            create table norepinephrine_equivalent_dose (
                stay_id int, starttime timestamp, endtime timestamp, norepinephrine_equivalent_dose double
            );
            insert into norepinephrine_equivalent_dose values
                (1, '2150-01-01 09:00', '2150-01-01 09:59', 0.1), (1, '2150-01-01 09:59', '2150-01-01 10:00', 0.7)
        """)
        [row] = connection.sql(Macros(ref=str).render(model)).df().to_dict("records")
    stated = {name: float(value) for name, value in re.findall(r"^\| `(\w+)` \|.*\| ([\d.]+) \|$", manual, re.M)}
    assert row == pytest.approx({"stay_id": 1, **stated})
