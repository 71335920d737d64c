"""What the benchmark compares a build with, and how it splits the time."""

import json

import pytest

from icu_concepts.building.dbt_process import work_folder
from icu_concepts.library import catalogue
from icu_concepts.library.graph import REF
from tools.timing.bare_graph import write_bare_project
from tools.timing.steps import layer_seconds, step_seconds


def test_the_bare_graph_has_every_node_and_edge(sample_database, tmp_path):
    [manifest] = work_folder(sample_database).glob("target*/manifest.json")
    nodes = json.loads(manifest.read_bytes())["nodes"]
    wanted = {
        node["name"]: {nodes[parent]["name"] for parent in node["depends_on"].get("nodes", []) if parent in nodes}
        for node in nodes.values()
        if node["resource_type"] in ("model", "seed", "test")
    }

    write_bare_project(nodes, tmp_path)

    assert len(wanted) > len(catalogue.models())
    assert {
        file.stem: {ref["name"] for ref in REF.finditer(file.read_text())} for file in tmp_path.glob("*/*")
    } == wanted


def test_each_step_in_the_log_counts_towards_one_layer(sample_database):
    steps = step_seconds(sample_database)

    assert steps.keys() > {*catalogue.by_dbt_name(), "checks_sofa_", "stg_chartevents_belongs_to_stg_icustays"}
    assert sum(layer_seconds(steps).values()) == pytest.approx(sum(steps.values()))
    some = {"sofa": 1, "checks_sofa_": 2, "sofa2": 4, "study_hourly": 8, "ref_mimic_sofa_24h": 16, "m4bench_sofa": 32}
    assert layer_seconds(some) == {"the rest": 3, "extension": 4, "study": 8, "reference": 16, "copies": 32}
