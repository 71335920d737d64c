"""Every concept and reference equals its expected table, on the open demo and on data made of edge cases."""

import sys

import pytest

from icu_concepts import catalogue
from running import query, run

DATASETS = ["mimic-iv-demo", "mimic-iv-edge"]


@pytest.mark.parametrize("dataset", DATASETS)
@pytest.mark.parametrize(("definitions", "schema"), [("mimic-code", "mimiciv_derived"), ("m4bench", "reference")])
def test_tables_equal_the_expected_ones(dataset_build, test_data, dataset, definitions, schema):
    tables = [model.table for model in catalogue.public_models() if model.schema == schema]
    database = dataset_build(dataset, definitions).database
    expected = test_data / "expected" / dataset / definitions

    done = run(sys.executable, test_data / "tools" / "check_expected.py", database, schema, expected, *tables)

    assert done.returncode == 0, done.stdout + done.stderr
    assert f"{len(tables)} of {len(tables)} tables agree" in done.stdout


def test_the_tag_selects_the_65_tables_of_mimic_code(test_data):
    expected = {path.stem for path in (test_data / "expected" / "mimic-iv-demo" / "mimic-code").glob("*.parquet")}

    assert {model.table for model in catalogue.concepts() if "mimic_code" in model.tags} == expected
    assert len(expected) == 65


def test_the_summary_tells_what_was_built(dataset_build, test_data):
    build = dataset_build("mimic-iv-demo", "m4bench")
    summary = dict(line.split(maxsplit=1) for line in build.stdout.splitlines())
    rows = sum(query(build.database, f"select count(*) from {m.relation}")[0][0] for m in catalogue.public_models())

    assert list(summary) == ["Definitions", "Input", "Tables", "Rows", "Tests", "Time", "File"]
    assert summary["Definitions"] == "m4bench"
    assert summary["Input"] == str((test_data / "data" / "mimic-iv-demo").resolve())
    assert summary["Tables"] == f"{len(catalogue.concepts())} concepts, {len(catalogue.references())} references"
    assert summary["Rows"] == f"{rows:,}"
    assert int(summary["Tests"].split()[0]) >= len(catalogue.public_models())
    assert summary["Tests"].endswith(" 0 failed")
    assert summary["File"] == str(build.database)
    assert "sample" not in build.stderr
