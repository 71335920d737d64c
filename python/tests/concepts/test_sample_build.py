"""Plain dbt on the made-up sample, and what the YAML claims of the tables."""

import json

import pytest

from icu_concepts.building.dbt_process import work_folder
from icu_concepts.library import catalogue
from icu_concepts.library.options import resolve
from support.running import query, run_dbt, succeeded

every_model = pytest.mark.parametrize("model", catalogue.public_models(), ids=lambda model: model.name)


def artifact(database, name):
    [path] = work_folder(database).glob(f"target*/{name}")
    return json.loads(path.read_text())


def test_dbt_build_says_that_it_builds_the_sample_and_passes_every_test(sample_build):
    results = artifact(sample_build.database, "run_results.json")["results"]
    kinds = {result["unique_id"].split(".")[0] for result in results}

    assert "made-up sample" in sample_build.stdout
    assert kinds >= {"seed", "model", "test", "unit_test"}
    assert [result["unique_id"] for result in results if result["status"] not in ("success", "pass")] == []


def test_the_catalogue_places_every_model_where_dbt_does(sample_database):
    nodes = artifact(sample_database, "manifest.json")["nodes"].values()
    by_dbt = {node["name"]: f"{node['schema']}.{node['alias']}" for node in nodes if node["resource_type"] == "model"}

    assert {model.dbt_name: model.relation for model in catalogue.models()} == by_dbt


@every_model
def test_the_yaml_describes_the_built_table(sample_database, model):
    built = [row[0] for row in query(sample_database, f"describe {model.relation}")]

    assert [column.name for column in model.columns] == built
    assert model.description and model.grain
    assert set(model.key) <= set(built)
    assert model.key or model.no_key


@every_model
def test_no_table_is_empty_or_constant(sample_database, model):
    """Identifiers and times always vary, so it is the other columns that must, unless a row only marks a time."""
    values = [
        f'"{name}"'
        for name, kind, *_ in query(sample_database, f"describe {model.relation}")
        if not name.endswith("_id") and not kind.startswith(("TIMESTAMP", "DATE")) and name not in model.key
        if (model.name, name) != ("eicu.pivoted_treatment_vasopressor", "vasopressor")  # Always 1 by definition.
    ]
    distinct = f"select distinct {', '.join(values) or '*'} from {model.relation}"

    assert query(sample_database, f"select count(*) > 1 from ({distinct})") == [(True,)]


@every_model
def test_the_record_tells_how_each_table_was_built(sample_database, model):
    facts = "schema_name, table_name, dataset, input, definitions, row_count, options"
    [(*recorded, options)] = query(sample_database, f"select {facts} from meta.built where model = '{model.dbt_name}'")
    [(rows,)] = query(sample_database, f"select count(*) from {model.relation}")

    definitions = "m4bench" if model.kind == "reference" else "corrected"
    assert recorded == [model.schema, model.table, model.dataset, "sample", definitions, rows]
    assert json.loads(options) == resolve(definitions).values


@pytest.mark.slow
@pytest.mark.parametrize("words", [["test"], ["docs", "generate"]], ids=" ".join)
def test_other_dbt_commands_work_and_leave_the_record_alone(sample_copy, words):
    before = query(sample_copy, "from meta.built order by model")

    succeeded(run_dbt(sample_copy, *words))

    assert query(sample_copy, "from meta.built order by model") == before
    if "docs" in words:
        assert "model.icu_concepts.sofa" in artifact(sample_copy, "catalog.json")["nodes"]
    else:
        results = artifact(sample_copy, "run_results.json")["results"]
        assert {result["status"] for result in results if not result["unique_id"].startswith("operation.")} == {"pass"}
