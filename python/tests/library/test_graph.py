"""The walk of the model graph."""

import json
from dataclasses import replace

import duckdb
import pytest

from icu_concepts.library import catalogue
from icu_concepts.library.graph import Graph, project_graph
from icu_concepts.library.macros import Macros
from icu_concepts.library.options import definition_sets, options

SQL = {
    "top": "{% if option('culture_before_hours') == 1 %}{{ ref('rare') }}{% endif %} {{ ref('mid' ~ 'dle') }}",
    "rare": "{{ ref('middle') }} {{ ref('items') }}",
    "middle": "{{ ref(var('definitions') | replace('-', '_')) }}",
    "mimic_code": "{{ read_source('mimiciv_hosp', 'patients') }}",
}


def made_up_graph():
    model = catalogue.find("age")
    return Graph({name: replace(model, dbt_name=name, options=(f"of_{name}",)) for name in SQL}, SQL)


def test_a_parent_may_be_named_under_one_set_only_or_in_a_branch_that_no_set_takes():
    graph = made_up_graph()
    assert graph.parents("top") == ("middle", "rare")
    assert set(graph.parents("middle")) == {"corrected", "mimic_code", "m4bench"}
    assert graph.parents("mimic_code") == graph.parents("items") == ()


def test_options_come_from_the_model_and_each_ancestor():
    graph = made_up_graph()
    assert sorted(graph.ancestors("top")) == ["corrected", "items", "m4bench", "middle", "mimic_code", "rare"]
    assert graph.options_behind("rare") == {"of_rare", "of_middle", "of_mimic_code"}
    assert graph.options_behind("items") == set()


def test_it_misses_nothing_that_dbt_found(sample_database):
    with duckdb.connect(sample_database, read_only=True) as connection:
        built = connection.execute("select model, made_from from meta.built").fetchall()
    assert len(built) > 100
    for name, made_from in built:
        assert set(json.loads(made_from)) <= {name, *project_graph().ancestors(name)}, name


@pytest.mark.slow
def test_no_option_changes_what_a_model_reads():
    """dbt parses under the default options, whichever the command gives it."""

    def read_by(model, **variables):
        met = set()
        Macros(variables, ref=lambda name: met.add(name) or name, read_source=lambda *_: "").render(
            catalogue.sql_of(model)
        )
        return met

    known = options()
    for model in (model for model in catalogue.models() if model.options and "copy_of" not in model.meta):
        choices = [{"definitions": name} for name in definition_sets()]
        for option in (known[name] for name in model.options):
            values = [*(option.values or ()), *(option.whole_number or option.number or ())]
            choices += [{option.name: value} for value in values]
        usual = read_by(model)
        assert [choice for choice in choices if read_by(model, **choice) != usual] == [], model.dbt_name
