"""The study tables hold every database that the file holds, whichever a build names."""

import shutil

import pytest

import icu_concepts
from support.running import change, copy_sample_files, outdated, query, run_dbt, succeeded, table_names
from tools.fingerprints import fingerprints

pytestmark = pytest.mark.slow

STUDY = ("study_stays", "study_hourly", "study_aki_episodes")
SOURCES = "select distinct source from study.stays order by source"
ALL = [("clif",), ("eicu",), ("mimic-iv",)]


@pytest.fixture
def database(sample_copy, tmp_path):
    """As if it had been built from a folder for each database."""
    for dataset in ("mimic-iv", "eicu", "clif"):
        copy_sample_files(tmp_path / dataset, dataset)
    change(sample_copy, f"update meta.built set input = '{tmp_path}/' || dataset")
    return sample_copy


def build(database, select, **arguments):
    return icu_concepts.build(database=database, select=select, progress=False, **arguments)


def test_plain_dbt_on_one_database_keeps_the_other_s_rows(database, tmp_path):
    record = (
        f"select * exclude (built_at, code_hash, template_hash) from meta.built where model in {STUDY} order by model"
    )
    before, entries = fingerprints(database), query(database, record)

    succeeded(run_dbt(database, "build", "--select", "tag:study", EICU_DIR=tmp_path / "eicu"))

    assert (fingerprints(database), query(database, record)) == (before, entries)

    window = ("--vars", "{culture_before_hours: 1}")
    succeeded(run_dbt(database, "run", "--select", "+study_stays", *window, EICU_DIR=tmp_path / "eicu"))

    assert query(database, SOURCES) == ALL
    assert {"sepsis3", "study_stays"} <= outdated(database).keys() and "eicu_sepsis3" not in outdated(database)


def test_the_command_renews_the_other_database_even_when_its_files_are_gone(database, tmp_path):
    before = table_names(database)
    shutil.rmtree(tmp_path / "eicu")

    result = build(database, "age", mimic_iv=tmp_path / "mimic-iv", options={"culture_before_hours": 1})

    assert {"sepsis3", "eicu.sepsis3", "clif.sepsis3", "study.stays"} <= result.rows.keys()
    assert "eicu.sofa" not in result.rows
    assert (table_names(database), outdated(database), query(database, SOURCES)) == (before, {}, ALL)


def test_a_second_database_joins_the_study_tables_once_its_files_allow(database, tmp_path):
    whole = icu_concepts.read("study.stays", database)
    of_eicu = query(database, "select schema_name, table_name from meta.built where dataset = 'eicu'")
    change(database, "; ".join(f"drop table {schema}.{table}" for schema, table in of_eicu))
    succeeded(run_dbt(database, "run", "--select", "tag:study", MIMIC_IV_DIR=tmp_path / "mimic-iv"))
    assert (query(database, SOURCES), outdated(database)) == ([("clif",), ("mimic-iv",)], {})

    lab = (tmp_path / "eicu" / "lab.csv.gz").rename(tmp_path / "lab.away")
    build(database, "eicu.basic_demographics", eicu=tmp_path / "eicu")
    assert outdated(database)["study_stays"] == "only some of the databases"
    build(database, "study.aki_episodes", mimic_iv=tmp_path / "mimic-iv")
    assert outdated(database)["study_stays"] == "only some of the databases"

    lab.rename(tmp_path / "eicu" / "lab.csv.gz")
    build(database, "age", mimic_iv=tmp_path / "mimic-iv")
    assert icu_concepts.read("study.stays", database).equals(whole) and outdated(database) == {}


def test_the_command_sees_what_an_edited_macro_changes_in_the_other_database(database, tmp_path):
    of_other_macros = "template_hash = 'other', sql_hash = if(model = 'eicu_apache_groups', 'other', sql_hash)"
    change(database, f"update meta.built set {of_other_macros}")

    result = build(database, "age", mimic_iv=tmp_path / "mimic-iv")

    assert (result.rows.keys(), outdated(database)) == ({"age", "eicu.apache_groups"}, {})
