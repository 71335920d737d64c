import json

import duckdb
import pandas as pd
import pytest

import icu_concepts
from icu_concepts import IcuConceptsError, UsageError
from icu_concepts.library import catalogue
from icu_concepts.library.datasets import datasets
from support.running import change, query, refusal, run_command, succeeded


def test_read_gives_the_table_sorted_with_useful_types(sample_database):
    sofa = icu_concepts.read("sofa", database=sample_database)
    rates = icu_concepts.read("urine_output_rate", database=sample_database)

    scores = query(sample_database, "select stay_id, hr, sofa_24hours from mimiciv_derived.sofa order by 1, 2")
    assert list(sofa[["stay_id", "hr", "sofa_24hours"]].itertuples(index=False, name=None)) == scores
    assert sofa["liver"].isna().any()
    assert sofa["liver"].dtype == sofa["stay_id"].dtype == "Int64"
    assert pd.api.types.is_datetime64_dtype(sofa["starttime"])
    assert rates["uo_mlkghr_6hr"].dtype == "float64"


def test_read_follows_the_environment_and_shares_a_notebook_s_connection(sample_copy, monkeypatch):
    monkeypatch.setenv("ICU_CONCEPTS_DATABASE", str(sample_copy))
    with duckdb.connect(sample_copy) as notebook:
        frame = icu_concepts.read("mimic_sofa_24h")
        assert notebook.execute("select count(*) from reference.mimic_sofa_24h").fetchall() == [(len(frame),)]


def test_an_unknown_name_suggests_near_ones():
    with pytest.raises(UsageError, match="Did you mean sepsis3"):
        icu_concepts.read("sepsis")


def test_a_missing_database_is_named_and_not_created(tmp_path):
    assert "icu-concepts build" in refusal(run_command("export", cwd=tmp_path), 1)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("loss", ["delete from meta.built where model = 'sofa'", "drop table mimiciv_derived.sofa"])
def test_a_table_needs_both_its_record_and_its_rows(sample_copy, tmp_path, loss):
    change(sample_copy, loss)

    with pytest.raises(IcuConceptsError, match="icu-concepts build --select sofa "):
        icu_concepts.read("sofa", database=sample_copy)
    with pytest.raises(IcuConceptsError, match="icu-concepts build --select sofa "):
        icu_concepts.export(["sepsis3", "sofa"], database=sample_copy, out=tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_the_advice_to_build_repeats_the_database_s_input_and_names_no_set(sample_copy):
    change(sample_copy, "delete from meta.built where model = 'sofa'; update meta.built set input = '/my data'")
    with pytest.raises(IcuConceptsError, match=r"--select sofa --database \S+ --mimic-iv '/my data'$"):
        icu_concepts.read("sofa", database=sample_copy)


def test_a_newer_record_is_refused(sample_copy):
    change(sample_copy, "update meta.built set format_version = format_version + 1")

    for command in ("export", "build"):
        assert "newer" in refusal(run_command(command, "--database", sample_copy, cwd=sample_copy.parent), 1)


def test_export_writes_every_table_and_a_manifest(sample_database, tmp_path):
    succeeded(run_command("export", "--database", sample_database, cwd=tmp_path))
    out = tmp_path / "export"
    manifest = json.loads((out / "manifest.json").read_text())

    assert {path.name for path in out.iterdir()} == {"manifest.json", *manifest["files"]}
    assert (manifest["format_version"], manifest["definitions"]) == (2, "corrected")
    sets = {file: manifest["files"][f"{file}.parquet"]["definitions"] for file in ("sofa", "mimic_sofa_24h")}
    assert sets == {"sofa": "corrected", "mimic_sofa_24h": "m4bench"}
    assert manifest["input"] == {"mimic-iv": "sample", "eicu": "sample", "clif": "sample"}
    assert manifest["options"]["culture_before_hours"] == 72
    for model in catalogue.public_models():
        file = f"{model.name}.parquet"
        exported = f"from '{out / file}'"
        counts = f"select (select count(*) {exported}), count(*) from ({exported} except all from {model.relation})"
        assert query(sample_database, counts) == [(manifest["files"][file]["rows"], 0)]


def test_csv_is_sorted_by_key_and_later_exports_join_the_manifest(sample_database, tmp_path):
    out = tmp_path / "Anna's [1]"
    [path] = icu_concepts.export("sofa", database=sample_database, out=out, format="csv")
    icu_concepts.export("sepsis3", database=sample_database, out=out)

    keys = list(pd.read_csv(path)[["stay_id", "hr"]].itertuples(index=False, name=None))
    assert keys == query(sample_database, "select stay_id, hr from mimiciv_derived.sofa order by all")
    assert list(json.loads((out / "manifest.json").read_text())["files"]) == ["sofa.csv", "sepsis3.parquet"]


def test_exports_of_different_builds_do_not_mix(sample_copy, tmp_path):
    out = tmp_path / "out"
    icu_concepts.export("sofa", database=sample_copy, out=out)
    change(sample_copy, "update meta.built set input = '/data'")

    with pytest.raises(IcuConceptsError, match=r"other data, such as sofa\.parquet"):
        icu_concepts.export("sepsis3", database=sample_copy, out=out)
    icu_concepts.export(["sofa", "sepsis3"], database=sample_copy, out=out)
    assert json.loads((out / "manifest.json").read_text())["input"] == dict.fromkeys(datasets(), "/data")


def test_a_failed_export_replaces_nothing(sample_database, tmp_path, monkeypatch):
    icu_concepts.export("sofa", database=sample_database, out=tmp_path)
    before = {path: path.stat().st_ino for path in tmp_path.iterdir()}
    sorted_rows = icu_concepts.database.exporting.sorted_rows

    def disk_fills(connection, model):
        if model.name == "sepsis3":
            raise duckdb.IOException("No space left on device")
        return sorted_rows(connection, model)

    monkeypatch.setattr(icu_concepts.database.exporting, "sorted_rows", disk_fills)
    with pytest.raises(IcuConceptsError, match="No space left"):
        icu_concepts.export(["sofa", "sepsis3"], database=sample_database, out=tmp_path)
    assert {path: path.stat().st_ino for path in tmp_path.iterdir()} == before


def test_someone_else_s_manifest_is_left_alone(sample_database, tmp_path):
    (tmp_path / "manifest.json").write_text("[]")

    with pytest.raises(IcuConceptsError, match=r"No manifest of ours lists .*: manifest\.json"):
        icu_concepts.export("sofa", database=sample_database, out=tmp_path)
    assert (tmp_path / "manifest.json").read_text() == "[]"
