"""The walk of the model graph."""

import json
from dataclasses import replace

import duckdb

from icu_concepts.library import catalogue
from icu_concepts.library.graph import Graph, project_graph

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
