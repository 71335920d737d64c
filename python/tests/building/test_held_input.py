"""A database keeps its input: the same files may move, and others come in only with --replace."""

import gzip
import os
import re

import pytest

import icu_concepts
from icu_concepts import IcuConceptsError
from support.running import copy_sample_files, outdated, query, rewrite_source, run_dbt, source_file, succeeded
from tools.fingerprints import fingerprints

pytestmark = pytest.mark.slow

YOUNGER = "select * replace (anchor_age::integer - 1 as anchor_age) from original"


@pytest.fixture
def database(tmp_path):
    """With age and its staging, from the folder `data`."""
    build(tmp_path / "icu.duckdb", copy_sample_files(tmp_path / "data"), "age")
    return tmp_path / "icu.duckdb"


def build(database, folder, select="stg_admissions", **arguments):
    return icu_concepts.build(folder, database=database, select=select, progress=False, **arguments)


def inputs(database):
    return {place for (place,) in query(database, "select input from meta.built where dataset is not null")}


def test_the_same_files_touched_or_moved_are_not_read_again(tmp_path, database):
    times = "select model, built_at from meta.built order by model"
    before = query(database, times)
    for file in (tmp_path / "data").rglob("*.gz"):
        os.utime(file, (0, 0))

    assert build(database, tmp_path / "data", "stg_admissions stg_patients").notices == ()
    moved = (tmp_path / "data").rename(tmp_path / "other")
    source_file(moved, "admissions").rename(moved / "ADMISSIONS.csv.gz")
    assert build(database, moved).notices == ()

    assert (query(database, times), outdated(database), inputs(database)) == (before, {}, {str(moved)})


def test_a_change_that_keeps_a_file_s_size_is_seen(tmp_path, database):
    ages = icu_concepts.read("age", database).age
    packed = source_file(tmp_path / "data", "patients")
    plain, text = packed.with_suffix(""), gzip.decompress(packed.read_bytes())
    packed.unlink()
    plain.write_bytes(text)
    build(database, tmp_path / "data")

    plain.write_bytes(re.sub(rb",([FM]),[2-9]", rb",\1,1", text))
    build(database, tmp_path / "data")

    assert icu_concepts.read("age", database).age.sum() < ages.sum()


def test_another_input_needs_replace_and_then_renews_every_table(tmp_path, database):
    before, ages = fingerprints(database), icu_concepts.read("age", database).age
    other = copy_sample_files(tmp_path / "other")
    rewrite_source(other, "patients", YOUNGER)

    with pytest.raises(
        IcuConceptsError, match=f"built from {tmp_path / 'data'}, and {other} is another input.*--replace"
    ):
        build(database, other)
    plain = run_dbt(database, "run", "--select", "+age", MIMIC_IV_DIR=other)
    assert plain.returncode and "the var replace" in plain.stdout
    assert (fingerprints(database), outdated(database), inputs(database)) == (before, {}, {str(tmp_path / "data")})

    build(database, other, replace=True)
    assert icu_concepts.read("age", database).age.equals(ages - 1)
    assert (outdated(database), inputs(database)) == ({}, {str(other)})


def test_a_table_that_the_new_input_cannot_renew_stays_and_is_marked(tmp_path, database):
    ages = icu_concepts.read("age", database)
    other = copy_sample_files(tmp_path / "other")
    source_file(other, "patients").unlink()
    rewrite_source(other, "admissions", "from original offset 1")

    result = build(database, other, replace=True)
    build(database, other)

    assert outdated(database) == {"stg_patients": "another input", "age": "another input"}
    assert "2 tables are outdated" in result.notices[-1]
    with pytest.warns(icu_concepts.OutdatedWarning, match="another input"):
        assert icu_concepts.read("age", database).equals(ages)


def test_a_folder_whose_every_file_was_swapped_is_another_input(tmp_path, database):
    rewrite_source(tmp_path / "data", "patients", YOUNGER)
    rewrite_source(tmp_path / "data", "admissions", "from original offset 1")

    with pytest.raises(IcuConceptsError, match=r"every file that they read has since changed.*--replace"):
        build(database, tmp_path / "data")
    succeeded(
        run_dbt(database, "run", "--select=stg_patients", "--vars={replace: true}", MIMIC_IV_DIR=tmp_path / "data")
    )

    assert outdated(database).keys() == {"stg_admissions", "age"}
