"""The same input gives the same rows: from one commit to the next, and in whatever order it comes."""

import json
import shutil

import duckdb
import pytest

from support.running import copy_sample_files, query, rewrite_source, run_command, source_file, succeeded
from tools.fingerprints import COMMITTED, fingerprints


def test_the_sample_gives_the_committed_fingerprints(sample_database):
    committed = json.loads(COMMITTED.read_text())

    assert fingerprints(sample_database) == committed, "If the change is meant, run `make fingerprints`."


def tables_changed_by_shuffling(folder, original, *flags):
    for path in folder.rglob("*.csv.gz"):
        rewrite_source(folder, path.name.removesuffix(".csv.gz"), "from original order by hash(rowid, 2026)")
    shuffled = folder / "icu.duckdb"
    succeeded(run_command("build", "--database", shuffled, *flags))
    with duckdb.connect() as connection:
        connection.execute(f"attach '{original}' as a (read_only); attach '{shuffled}' as b (read_only)")
        differences = "(from a.{0} except all from b.{0}) union all (from b.{0} except all from a.{0})"
        tables = connection.execute("select schema_name || '.' || table_name from b.meta.built").fetchall()
        assert len(tables) == len(connection.execute("from a.meta.built").fetchall())
        return [table for (table,) in tables if connection.execute(differences.format(table)).fetchall()]


@pytest.mark.slow
def test_shuffling_the_sample_changes_no_table(sample_database, tmp_path):
    flags = [f"--{name}={copy_sample_files(tmp_path / name, name)}" for name in ("mimic-iv", "eicu", "clif")]

    assert tables_changed_by_shuffling(tmp_path, sample_database, *flags) == []


@pytest.mark.slow
def test_shuffling_the_edge_data_changes_no_table(dataset_build, test_data, tmp_path):
    folder = tmp_path / "data"
    for module in ("hosp", "icu"):
        (folder / module).mkdir(parents=True)
        for path in (test_data / "data" / "mimic-iv-edge" / module).iterdir():
            shutil.copyfile(path, folder / module / path.name)
    original = dataset_build("mimic-iv-edge", "mimic-code", whole=True).database

    assert tables_changed_by_shuffling(folder, original, "--mimic-iv", folder, "--definitions", "mimic-code") == []


@pytest.mark.slow
def test_selecting_sofa_builds_and_reads_only_what_it_needs(sample_database, tmp_path):
    folder, database = copy_sample_files(tmp_path / "data"), tmp_path / "icu.duckdb"
    needed = {"admissions", "icustays", "chartevents", "labevents", "inputevents", "outputevents", "procedureevents"}
    for table in {path.name.removesuffix(".csv.gz") for path in folder.glob("*/*")} - needed - {"d_labitems"}:
        source_file(folder, table).write_bytes(b"Reading this fails.")

    succeeded(run_command("build", "--mimic-iv", folder, "--database", database, "--select", "sofa"))

    built = {model for (model,) in query(database, "select model from meta.built")}
    assert {model.removeprefix("stg_") for model in built if model.startswith("stg_")} == needed
    assert not built & {"age", "antibiotic", "coagulation", "first_day_sofa", "sepsis3", "vasopressin", "crrt"}
    assert fingerprints(database)["sofa"] == fingerprints(sample_database)["sofa"]
