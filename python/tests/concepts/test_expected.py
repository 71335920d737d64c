"""Every concept and reference equals its expected table, on the open demo and on data made of edge cases."""

import json
import sys

import pytest

from icu_concepts.library import catalogue
from icu_concepts.library.rebuilding import Rebuilder
from support.running import query, run


@pytest.mark.parametrize(
    ("dataset", "definitions", "schema", "folder", "count"),
    [
        ("mimic-iv-demo", "mimic-code", "mimiciv_derived", "mimic-code", 65),
        ("mimic-iv-edge", "mimic-code", "mimiciv_derived", "mimic-code", 65),
        ("mimic-iv-demo", "mimic-code", "mimiciv_derived", "extensions", 1),
        ("mimic-iv-edge", "mimic-code", "mimiciv_derived", "extensions", 1),
        ("mimic-iv-demo", None, "reference", "m4bench", 15),
        ("eicu-demo", "mimic-code", "eicu_derived", "eicu-code", 19),
        ("eicu-demo", None, "reference", "m4bench", 2),
        ("eicu-demo", "mimic-code", "reference", "m4bench", 2),
        pytest.param("mimic-iv-edge", None, "reference", "m4bench", 15, marks=pytest.mark.slow),
    ],
)
def test_tables_equal_the_expected_ones(dataset_build, test_data, dataset, definitions, schema, folder, count):
    assert_agreement(dataset_build(dataset, definitions).database, test_data, dataset, schema, folder, count)


@pytest.mark.slow
@pytest.mark.parametrize(("dataset", "count"), [("mimic-iv-demo", 15), ("mimic-iv-edge", 15), ("eicu-demo", 2)])
def test_a_whole_build_under_mimic_code_passes_and_has_the_references(dataset_build, test_data, dataset, count):
    database = dataset_build(dataset, "mimic-code", whole=True).database

    assert_agreement(database, test_data, dataset, "reference", "m4bench", count)


def assert_agreement(database, test_data, dataset, schema, folder, count):
    expected = test_data / "expected" / dataset / folder

    done = run(sys.executable, test_data / "tools" / "check_expected.py", database, schema, expected)

    assert done.returncode == 0, done.stdout + done.stderr
    assert f"{count} of {count} tables agree" in done.stdout


def test_eicu_s_community_tables_are_the_same_under_m4bench_and_mimic_code(dataset_build):
    database = dataset_build("eicu-demo", "mimic-code").database
    names = [m.dbt_name for m in catalogue.public_models() if "eicu_code" in m.tags]
    sets = dict(query(database, f"select model, conforms_to from meta.built where model in {names}"))
    # OASIS has an option among its ancestors on which the two sets differ, so only its rows can tell.
    in_doubt = {name for name, conforming in sets.items() if "m4bench" not in json.loads(conforming)}
    rebuilder = Rebuilder(database)
    paper = rebuilder.under("m4bench")

    assert (len(sets), in_doubt) == (19, {"eicu_oasis", "eicu_pivoted_oasis"})
    for name in in_doubt:
        ours, theirs = (paper.query(f"from {table} order by all") for table in (paper[name], rebuilder.stored(name)))
        assert ours == theirs


def test_the_tag_selects_the_65_tables_of_mimic_code(test_data):
    expected = {path.stem for path in (test_data / "expected" / "mimic-iv-demo" / "mimic-code").glob("*.parquet")}

    assert {model.table for model in catalogue.concepts() if "mimic_code" in model.tags} == expected
    assert len(expected) == 65


def test_the_summary_tells_what_was_built(dataset_build, test_data):
    build = dataset_build("mimic-iv-demo")
    summary = dict(line.split(maxsplit=1) for line in build.stdout.splitlines())
    models = [model for model in catalogue.public_models() if model.dataset == "mimic-iv"]
    rows = sum(query(build.database, f"select count(*) from {model.relation}")[0][0] for model in models)

    assert list(summary) == ["Definitions", "Input", "Tables", "Rows", "Tests", "Time", "File"]
    assert summary["Definitions"] == "corrected"
    assert summary["Input"] == str((test_data / "data" / "mimic-iv-demo").resolve())
    assert summary["Tables"] == f"{len(models) - 15} concepts, 15 references"
    assert summary["Rows"] == f"{rows:,}"
    assert int(summary["Tests"].split()[0]) >= len(models)
    assert summary["Tests"].endswith(" 0 failed")
    assert summary["File"] == str(build.database)
    assert "sample" not in build.stderr


def test_the_summary_of_a_set_with_known_faults_says_how_to_move(dataset_build):
    summary = dict(line.split(maxsplit=1) for line in dataset_build("mimic-iv-demo", "mimic-code").stdout.splitlines())

    assert summary["Definitions"] == "mimic-code"
    assert summary["Note"] == "mimic-code has known faults. For a new study, build with --definitions corrected"
