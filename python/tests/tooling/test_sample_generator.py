"""The committed sample is what its generator writes, and has the traps of real data."""

import csv
import gzip
import io
from pathlib import Path

import pytest

from icu_concepts.library.sources import source_tables
from icu_concepts.paths import PROJECT_ROOT
from tools.sample import clif, eicu, mimic_iv
from tools.sample.cohort import load_cohort
from tools.sample.mimic_iv.tables import read_list

SAMPLE = PROJECT_ROOT / "sample"


def contents(folder):
    """Decompressed, because zlib versions compress differently."""
    return {str(path.relative_to(folder)): gzip.decompress(path.read_bytes()) for path in folder.rglob("*.csv.gz")}


def read_tables(dataset):
    return {
        Path(name).name.removesuffix(".csv.gz"): list(csv.DictReader(io.StringIO(content.decode())))
        for name, content in contents(SAMPLE / dataset).items()
    }


@pytest.fixture(scope="module")
def tables():
    return read_tables("mimic-iv")


@pytest.fixture(scope="module")
def eicu_tables():
    return read_tables("eicu")


@pytest.fixture(scope="module")
def clif_tables():
    return read_tables("clif")


@pytest.mark.parametrize(
    ("writer", "dataset", "files"), [(mimic_iv, "mimic-iv", 21), (eicu, "eicu", 20), (clif, "clif", 16)]
)
def test_regenerating_gives_the_committed_sample(tmp_path, writer, dataset, files):
    writer.write(load_cohort(), tmp_path)
    fresh, committed = contents(tmp_path), contents(SAMPLE / dataset)
    assert len(fresh) == files
    stale = sorted(name for name in fresh.keys() | committed.keys() if fresh.get(name) != committed.get(name))
    assert not stale, "Run: PYTHONPATH=python python -m tools.sample"


def test_sample_is_small():
    assert 0 < sum(path.stat().st_size for path in SAMPLE.rglob("*.csv.gz")) <= 500_000


def test_no_column_is_empty(tables):
    empty = [(name, column) for name, rows in tables.items() for column in rows[0] if not any(r[column] for r in rows)]
    assert empty == []


def test_every_listed_item_occurs(tables):
    used = {(row["itemid"], name) for name, rows in tables.items() if "itemid" in rows[0] for row in rows}
    listed = {(item["itemid"], item["linksto"]) for item in tables["d_items"]}
    listed |= {(item["itemid"], "labevents") for item in read_list("lab_items.csv")}
    assert listed - used == set()


def test_icu_events_lie_within_their_stay(tables):
    stays = {(row["subject_id"], row["hadm_id"], row["stay_id"]): row for row in tables["icustays"]}
    for name in ("chartevents", "outputevents", "inputevents", "procedureevents"):
        for row in tables[name]:
            stay = stays[row["subject_id"], row["hadm_id"], row["stay_id"]]
            start, end = (row.get(column) or row["charttime"] for column in ("starttime", "endtime"))
            assert stay["intime"] <= start <= end <= stay["outtime"], (name, row)
            assert start < row["storetime"], (name, row)


def test_every_eicu_column_that_is_read_has_values(eicu_tables):
    read = {(name, column) for name, table in source_tables("eicu").items() for column in table.types}
    filled = {(name.lower(), key) for name, rows in eicu_tables.items() for row in rows for key in row if row[key]}
    assert read - filled == set()


@pytest.mark.parametrize("table", ["infusionDrug", "medication", "microLab", "respiratoryCare", "treatment"])
def test_only_some_eicu_hospitals_feed(eicu_tables, table):
    hospitals = {row["patientunitstayid"]: row["hospitalid"] for row in eicu_tables["patient"]}
    assert set() < {hospitals[row["patientunitstayid"]] for row in eicu_tables[table]} < set(hospitals.values())


@pytest.mark.parametrize(
    ("table", "column", "value"),
    [
        ("patient", "age", "> 89"),
        ("apachePatientResult", "apachescore", "-1"),
        ("apacheApsVar", "urine", "-1"),
        ("medication", "drugstartoffset", "0"),
        ("medication", "drugname", ""),
        ("respiratoryCare", "respcarestatusoffset", "0"),
        ("infusionDrug", "drugname", "Norepinephrine (mcg/min)"),
        ("infusionDrug", "drugname", "Norepinephrine (ml/hr)"),
        ("lab", "labresulttext", "<0.2"),
    ],
)
def test_eicu_sample_has_the_traps_of_eicu(eicu_tables, table, column, value):
    assert value in {row[column] for row in eicu_tables[table]}


def test_every_clif_column_that_is_read_has_values_but_for_those_of_version_3(clif_tables):
    read = {(name, column) for name, table in source_tables("clif").items() for column in table.types}
    filled = {(name, key) for name, rows in clif_tables.items() for row in rows for key in row if row[key]}
    assert read - filled == {("clif_output", "output_value"), ("clif_output", "output_unit")}


def test_clif_times_state_their_offset_unless_they_are_a_date_of_death(clif_tables):
    cells = [(key, row[key]) for rows in clif_tables.values() for row in rows for key in row if key.endswith("_dttm")]
    assert {(key, len(time)) for key, time in cells if time and not time.endswith("-05:00")} == {("death_dttm", 10)}


@pytest.mark.parametrize(
    ("table", "column", "value"),
    [
        ("patient", "patient_id", "0001"),
        ("hospitalization", "hospitalization_id", "U0011"),
        ("vitals", "vital_value", "-12"),
        ("labs", "lab_specimen_category", "urine"),
        ("labs", "lab_value", ">150"),
        ("respiratory_support", "device_category", "High Flow NC"),
        ("respiratory_support", "device_category", ""),
        ("respiratory_support", "fio2_set", "40"),
        ("respiratory_support", "fio2_set", "0.4"),
        ("medication_admin_continuous", "med_dose_unit", "mL/hr"),
        ("medication_admin_continuous", "med_order_id", ""),
        ("medication_admin_intermittent", "mar_action_category", "not_given"),
        ("hospital_diagnosis", "diagnosis_code", "A41.9"),
    ],
)
def test_clif_sample_has_the_traps_of_a_site(clif_tables, table, column, value):
    assert value in {row[column] for row in clif_tables[f"clif_{table}"]}
