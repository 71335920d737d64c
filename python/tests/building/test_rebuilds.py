"""Building again into the same file: what is dropped, what is kept, and what is read anew."""

import pytest

import icu_concepts
from icu_concepts import IcuConceptsError
from support.running import change, copy_sample_files, query, refusal, rewrite_source, run_command, run_dbt, succeeded

pytestmark = pytest.mark.slow


def build(database, select, **arguments):
    return icu_concepts.build(database=database, select=select, progress=False, **arguments)


def tables(database):
    return {name for (name,) in query(database, "select schema_name || '.' || table_name from duckdb_tables()")}


def test_a_changed_option_drops_only_its_dependants(sample_copy):
    change(sample_copy, "create table mimiciv_derived.my_cohort as select 7 as n")
    before = tables(sample_copy)

    result = build(sample_copy, "age", options={"culture_before_hours": 48})

    dropped = {name for name in before - tables(sample_copy) if not name.startswith("helper.")}
    assert dropped == {
        "mimiciv_derived.suspicion_of_infection",
        "mimiciv_derived.sepsis3",
        "eicu_derived.suspicion_of_infection",
        "eicu_derived.sepsis3",
        "mimiciv_derived.septic_shock",
        "study.stays",
        "study.aki_episodes",
    }
    assert any("stale" in notice for notice in result.notices)
    assert query(sample_copy, "from mimiciv_derived.my_cohort") == [(7,)]
    windows = """
        select distinct regexp_matches(model, '^(ref|m4bench)_'), options ->> 'culture_before_hours'
        from meta.built order by all
    """
    assert query(sample_copy, windows) == [(False, "48"), (True, "72")]
    with pytest.raises(IcuConceptsError, match="--select sepsis3"):
        icu_concepts.read("sepsis3", database=sample_copy)


def test_a_file_is_read_again_only_when_it_changed_or_on_request(tmp_path):
    folder, database = copy_sample_files(tmp_path / "data"), tmp_path / "icu.duckdb"
    [staged] = [model for model in icu_concepts.library.catalogue.models() if model.dbt_name.endswith("chartevents")]

    def rows_after_build(**arguments):
        build(database, staged.dbt_name, mimic_iv=folder, **arguments)
        return query(database, f"select count(*) from {staged.relation}")[0][0]

    def lose_a_row():
        change(database, f"delete from {staged.relation} where rowid = (select min(rowid) from {staged.relation})")

    rows = rows_after_build()
    lose_a_row()
    assert rows_after_build() == rows - 1
    assert rows_after_build(full_refresh=True) == rows
    by_another_nurse = "select * replace ('1' as caregiver_id) from original"
    rewrite_source(folder, "chartevents", f"from original union all {by_another_nurse}")
    assert rows_after_build() == 2 * rows


def test_the_sample_replaces_real_data_only_when_asked(tmp_path):
    folder, database = copy_sample_files(tmp_path / "data"), tmp_path / "icu_concepts.duckdb"
    inputs = "select distinct input from meta.built where dataset is not null"
    succeeded(run_command("build", "--select", "age", cwd=tmp_path, MIMIC_IV_DIR="data"))

    assert "--replace-with-sample" in refusal(run_command("build", "--select", "age", cwd=tmp_path), 1)
    assert "mistyped" in refusal(run_command("build", "--mimic-iv", "mistyped", cwd=tmp_path), 1)
    assert query(database, inputs) == [(str(folder),)]

    succeeded(run_command("build", "--select", "age", "--replace-with-sample", cwd=tmp_path))
    assert query(database, inputs) == [("sample",)]


def test_real_data_of_one_database_drops_the_sample_of_both_but_not_the_other_s_real_data(sample_copy, tmp_path):
    inputs = "select distinct dataset, input from meta.built where dataset is not null order by dataset"
    mimic_iv, eicu = copy_sample_files(tmp_path / "mimic"), copy_sample_files(tmp_path / "eicu", "eicu")

    build(sample_copy, "age", mimic_iv=mimic_iv)
    assert query(sample_copy, inputs) == [("mimic-iv", str(mimic_iv))]
    assert not [name for name in tables(sample_copy) if name.startswith("eicu_derived.")]

    build(sample_copy, "eicu.basic_demographics", eicu=eicu)
    assert query(sample_copy, inputs) == [("eicu", str(eicu)), ("mimic-iv", str(mimic_iv))]


def test_an_empty_build_leaves_no_record_and_does_not_poison_staging(sample_copy):
    whole = icu_concepts.read("vitalsign", database=sample_copy)

    succeeded(run_dbt(sample_copy, "run", "--empty", "--select", "+vitalsign"))
    with pytest.raises(IcuConceptsError, match="not built"):
        icu_concepts.read("vitalsign", database=sample_copy)

    assert build(sample_copy, "vitalsign").rows["vitalsign"] == len(whole)
