"""Building again into the same file: what is renewed, what is marked, and what is read anew."""

import re

import pytest

import icu_concepts
from icu_concepts import IcuConceptsError
from support.running import (
    change,
    copy_sample_files,
    outdated,
    query,
    refusal,
    rewrite_source,
    run_command,
    run_dbt,
    succeeded,
    table_names,
)
from tools.fingerprints import fingerprints

pytestmark = pytest.mark.slow

NO_TESTS = ("--exclude-resource-type", "test", "--exclude-resource-type", "unit_test")


def build(database, select, **arguments):
    return icu_concepts.build(database=database, select=select, progress=False, **arguments)


def printed_selection(done):
    [selectors] = re.findall(r"Renew them with .*: dbt build --select (.*)", done.stdout)
    return selectors.split()


def test_the_command_renews_what_a_changed_option_outdates_and_nothing_else(sample_copy):
    change(sample_copy, "create table mimiciv_derived.my_cohort as select 7 as n")
    before, sepsis = table_names(sample_copy), icu_concepts.read("sepsis3", sample_copy)

    result = build(sample_copy, "age", options={"culture_before_hours": 1})

    assert result.rows.keys() == {
        *("age", "suspicion_of_infection", "sepsis3", "septic_shock", "eicu.suspicion_of_infection", "eicu.sepsis3"),
        *("eicu.septic_shock", "study.stays", "study.aki_episodes"),
        *("clif.suspicion_of_infection", "clif.sepsis3", "clif.septic_shock"),
    }
    assert "outdated (built with other options)" in result.notices[0] and "sepsis3" in result.notices[0]
    assert (table_names(sample_copy), outdated(sample_copy)) == (before, {})
    assert not icu_concepts.read("sepsis3", sample_copy).equals(sepsis)
    assert query(sample_copy, "from mimiciv_derived.my_cohort") == [(7,)]
    windows = """
        select distinct regexp_matches(model, '^(ref|m4bench)_'), options ->> 'culture_before_hours'
        from meta.built order by all
    """
    assert query(sample_copy, windows) == [(False, "1"), (True, "72")]


def test_plain_dbt_marks_what_it_outdates_and_prints_the_selector_that_renews_it(tmp_path):
    database, fractional = tmp_path / "icu.duckdb", ("--vars", "{definitions: corrected, age_precision: fractional}")
    succeeded(run_dbt(database, "build", "--select", "+charlson", *NO_TESTS))
    before = fingerprints(database)

    slip = succeeded(run_dbt(database, "run", "--select", "stg_patients", *fractional))
    assert outdated(database) == dict.fromkeys(("age", "charlson_evidence", "charlson"), "other options")
    assert fingerprints(database) == before
    precision = "select options ->> 'age_precision' from meta.built where model = 'age'"
    assert query(database, precision) != [("fractional",)]

    mixing = run_dbt(database, "run", "--select", "charlson", *fractional)
    assert mixing.returncode and "charlson reads charlson_evidence, which was built with other options" in mixing.stdout

    succeeded(run_dbt(database, "run", "--select", "stg_patients", "--vars", "{definitions: corrected}"))
    assert outdated(database) == {}

    succeeded(run_dbt(database, "build", "--select", *printed_selection(slip), *fractional, *NO_TESTS))
    assert (outdated(database), query(database, precision)) == ({}, [("fractional",)])
    assert fingerprints(database)["age"] != before["age"]


def test_a_table_stays_outdated_once_its_parent_has_been_built_from_a_changed_file(tmp_path):
    folder, database = copy_sample_files(tmp_path / "data"), tmp_path / "icu.duckdb"
    build(database, "age", mimic_iv=folder)
    ages = icu_concepts.read("age", database).age
    rewrite_source(folder, "patients", "select * replace (anchor_age::integer - 1 as anchor_age) from original")

    for _ in range(2):
        succeeded(run_dbt(database, "run", "--select", "stg_patients", MIMIC_IV_DIR=folder))
        assert outdated(database) == {"age": "a source that has since changed"}

    build(database, "stg_admissions", mimic_iv=folder)
    assert icu_concepts.read("age", database).age.equals(ages - 1)


def test_a_failed_build_leaves_each_table_true_to_its_record(tmp_path):
    folder, database = copy_sample_files(tmp_path / "data"), tmp_path / "icu.duckdb"
    build(database, "charlson", mimic_iv=folder)
    before = fingerprints(database)
    rewrite_source(folder, "patients", "from original union all from original")

    with pytest.raises(IcuConceptsError, match="patients"):
        build(database, "age", mimic_iv=folder, options={"age_precision": "fractional"})

    assert fingerprints(database) == before
    assert outdated(database).keys() == {"stg_patients", "age", "charlson_evidence", "charlson"}
    with pytest.warns(icu_concepts.OutdatedWarning):
        assert "fractional" not in icu_concepts.methods("age", database=database)


def test_a_file_is_read_again_only_when_it_changed_or_on_request(tmp_path):
    folder, database = copy_sample_files(tmp_path / "data"), tmp_path / "icu.duckdb"
    [staged] = [model for model in icu_concepts.library.catalogue.models() if model.dbt_name.endswith("chartevents")]

    def rows_after_build(**arguments):
        build(database, staged.dbt_name, mimic_iv=folder, **arguments)
        return query(database, f"select count(*) from {staged.relation}")[0][0]

    def is_marked():
        return query(database, f"select bool_or(value = 'mark') from {staged.relation}")[0][0]

    rows = rows_after_build()
    change(database, f"update {staged.relation} set value = 'mark' where rowid = 0")
    assert rows_after_build() == rows and is_marked()
    assert rows_after_build(full_refresh=True) == rows and not is_marked()
    by_another_nurse = "select * replace ('99' || coalesce(caregiver_id, '') as caregiver_id) from original"
    rewrite_source(folder, "chartevents", f"from original union all {by_another_nurse}")
    assert rows_after_build() == 2 * rows


def test_the_sample_replaces_real_data_only_when_asked(tmp_path):
    folder, database = copy_sample_files(tmp_path / "data"), tmp_path / "icu_concepts.duckdb"
    inputs = "select distinct input from meta.built where dataset is not null"
    succeeded(run_command("build", "--select", "age", cwd=tmp_path, MIMIC_IV_DIR="data"))

    assert "--replace-with-sample" in refusal(run_command("build", "--select", "age", cwd=tmp_path), 1)
    assert "mistyped" in refusal(run_command("build", "--mimic-iv", "mistyped", cwd=tmp_path), 1)
    assert query(database, inputs) == [(str(folder),)]

    assert "--replace-with-sample" in refusal(run_command("build", "--select", "age", "--replace", cwd=tmp_path), 1)
    succeeded(run_command("build", "--select", "stg_patients", "--replace-with-sample", cwd=tmp_path))
    assert query(database, inputs) == [("sample",)]


def test_real_data_of_one_database_drops_the_sample_of_all_but_not_another_s_real_data(sample_copy, tmp_path):
    inputs = "select distinct dataset, input from meta.built where dataset is not null order by dataset"
    mimic_iv, eicu = copy_sample_files(tmp_path / "mimic"), copy_sample_files(tmp_path / "eicu", "eicu")

    build(sample_copy, "age", mimic_iv=mimic_iv)
    assert query(sample_copy, inputs) == [("mimic-iv", str(mimic_iv))]
    assert not [name for name in table_names(sample_copy) if name.startswith(("eicu_derived.", "clif_derived."))]

    build(sample_copy, "eicu.basic_demographics", eicu=eicu)
    assert query(sample_copy, inputs) == [("eicu", str(eicu)), ("mimic-iv", str(mimic_iv))]


def test_an_empty_build_leaves_no_record_and_does_not_poison_staging(sample_copy):
    whole = icu_concepts.read("vitalsign", database=sample_copy)

    succeeded(run_dbt(sample_copy, "run", "--empty", "--select", "+vitalsign"))
    with pytest.raises(IcuConceptsError, match="not built"):
        icu_concepts.read("vitalsign", database=sample_copy)

    assert build(sample_copy, "vitalsign").rows["vitalsign"] == len(whole)


def test_an_empty_build_does_not_take_real_rows(tmp_path):
    folder, database = copy_sample_files(tmp_path / "data"), tmp_path / "icu.duckdb"
    build(database, "age", mimic_iv=folder)
    before = fingerprints(database)

    done = run_dbt(database, "run", "--empty", "--select", "+age", MIMIC_IV_DIR=folder)

    assert done.returncode and "--empty would take the rows out of age" in done.stdout
    assert fingerprints(database) == before
