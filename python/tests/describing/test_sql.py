"""`icu-concepts sql` prints a query that a reviewer can read, and that gives the built table."""

import re
from itertools import permutations

import duckdb
import pytest

import icu_concepts
from icu_concepts.describing import layout
from icu_concepts.describing.query import Query
from icu_concepts.library import catalogue
from icu_concepts.library.options import definition_sets, resolve
from support.running import change, refusal, run_command, succeeded

PUBLIC = catalogue.public_models()


def differing_rows(database, model, sql):
    with duckdb.connect(database, read_only=True) as connection:
        connection.execute(f"create temporary table printed as {sql}")
        assert connection.table("printed").description == connection.sql(f"from {model.relation}").description
        both_ways = [f"(from {a} except all from {b})" for a, b in permutations(["printed", model.relation])]
        return len(connection.execute(" union all ".join(both_ways)).fetchall())


@pytest.mark.parametrize("model", PUBLIC, ids=lambda model: model.name)
def test_the_query_gives_the_table_and_keeps_the_model_s_opening_comment(sample_database, model):
    sql = icu_concepts.sql(model.name, database=sample_database)

    assert differing_rows(sample_database, model, sql) == 0
    assert next(line for line in catalogue.sql_of(model).splitlines() if "Written by" not in line) in sql


@pytest.mark.parametrize("definitions", definition_sets())
def test_no_query_has_jinja_or_a_long_line(definitions):
    chosen = resolve(definitions)
    lines = {line for model in PUBLIC for line in Query(model, chosen).text().splitlines()}

    assert [line for line in lines if len(line) > 140 or re.search(r"\{[{%#]|[}%#]\}|\x00|noqa", line)] == []


@pytest.mark.parametrize(
    ("dataset", "concept"),
    [
        ("mimic-iv-edge", "sofa"),
        ("mimic-iv-edge", "suspicion_of_infection"),
        ("mimic-iv-edge", "urine_output_rate"),
        ("mimic-iv-edge", "mimic_kdigo_48h"),
        ("mimic-iv-edge", "study.diagnoses"),
        ("eicu-demo", "eicu.kdigo_stages"),
    ],
)
def test_it_follows_the_file_s_definitions_and_its_one_database(dataset_build, dataset, concept):
    database, model = dataset_build(dataset, "mimic-code").database, catalogue.find(concept)

    sql = icu_concepts.sql(concept, database=database)

    assert f"definitions {'m4bench' if model.kind == 'reference' else 'mimic-code'}." in sql
    assert differing_rows(database, model, sql) == 0


def test_it_follows_a_changed_option(sample_copy):
    change(sample_copy, """update meta.built set options = json_merge_patch(options, '{"culture_before_hours": 37}')""")

    printed = succeeded(run_command("sql", "suspicion_of_infection", "--database", sample_copy)).stdout

    header, rule = printed.split("\n\n", 1)
    assert "corrected with culture_before_hours=37" in header
    assert re.search(r"^[^-]*-37\b", rule, re.MULTILINE)


def test_it_says_where_a_peer_departs_from_what_the_comments_describe():
    ours, theirs = (Query(catalogue.find("sepsis3"), resolve(name)).text() for name in ("corrected", "mimic-code"))

    assert "-- - mimic-code judges a stay only on the antibiotics that were begun in it.\n" in theirs
    assert "mimic-code" not in ours


def test_without_a_file_it_gives_the_default_and_writes_nothing(sample_database, tmp_path):
    printed = succeeded(run_command("sql", "eicu.sofa", cwd=tmp_path)).stdout

    assert printed == icu_concepts.sql("eicu.sofa", database=sample_database) + "\n"
    assert "when platelets < 20 then 4" in printed
    assert list(tmp_path.iterdir()) == []


def test_it_refuses_what_would_not_be_the_file_s_sql(sample_copy, tmp_path):
    change(sample_copy, "drop table mimiciv_derived.sofa; update meta.built set version = '0.2.0' where model = 'age'")

    assert "Did you mean sofa" in refusal(run_command("sql", "sofaa"), 2)
    assert "There is no database" in refusal(run_command("sql", "sofa", "--database", tmp_path / "none.duckdb"), 1)
    assert "sofa is not built" in refusal(run_command("sql", "sofa", "--database", sample_copy), 1)
    assert "built by icu-concepts 0.2.0" in refusal(run_command("sql", "age", "--database", sample_copy), 1)


def test_a_line_is_never_broken_inside_a_text_and_a_comment_stays_one():
    texts = ", ".join(f"'it''s (not) -- comment {number}'" for number in range(12))
    sql = f"select\n    concat({texts}) as joined -- {'a long remark ' * 20}\nfrom range(1)"

    narrow = layout.narrowed(sql)

    assert max(map(len, narrow.splitlines())) <= layout.WIDTH
    assert duckdb.sql(narrow).fetchall() == duckdb.sql(sql).fetchall()
