"""The folders that wget and unzip leave are found below the one that was named."""

import json
import shutil

import pytest

from icu_concepts import IcuConceptsError
from support.ingesting import Input, sample_file, sample_rows, sample_typed, save

MIMIC_IV, EICU = "physionet.org/files/mimiciv/3.1", "physionet.org/files/eicu-crd/2.0"
TABLES = {"mimic-iv": ("patients", "hosp/patients.csv.gz"), "eicu": ("patient", "patient.csv.gz")}


def download(top, below, dataset):
    table, name = TABLES[dataset]
    path = top / below / name
    path.parent.mkdir(parents=True, exist_ok=True)
    for folder in path.relative_to(top).parents:
        (top / folder / "index.html").write_text("<html>")
        (top / folder / "robots.txt").write_text("User-agent: *")
    return shutil.copy(sample_file(table), path)


def found(folder, dataset):
    return Input(folder, dataset, plugin=False).macros.call("folder_of", dataset)


@pytest.mark.parametrize(
    ("dataset", "below"),
    [
        ("mimic-iv", MIMIC_IV),
        ("mimic-iv", "downloads/physionet.org/files/mimic-iv-demo/2.2"),
        ("mimic-iv", "mimic-iv-3.1/mimic-iv-3.1"),
        ("mimic-iv", "unzipped"),
        ("eicu", EICU),
        ("eicu", "physionet.org/files/eicu-crd-demo/2.0.1"),
        ("eicu", "eicu-collaborative-research-database-2.0"),
    ],
)
def test_from_every_level_of_the_path(tmp_path, dataset, below):
    top = tmp_path / "it's [1]"
    download(top, below, dataset)

    for level in (top / below, *(top / below).parents[: below.count("/") + 1]):
        assert found(level, dataset) == str(top / below)


@pytest.mark.parametrize(("dataset", "below"), [("mimic-iv", MIMIC_IV), ("eicu", EICU)])
def test_among_other_downloads_and_with_its_own_checksums(tmp_path, dataset, below):
    download(tmp_path, MIMIC_IV, "mimic-iv")
    download(tmp_path, EICU, "eicu")
    for other in ("mimiciii/1.4/PATIENTS.csv.gz", "mimic-iv-ed/2.2/ed/diagnosis.csv.gz", "../../lab.csv"):
        (tmp_path / "physionet.org/files" / other).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "physionet.org/files" / other).touch()
    (table, name), given = TABLES[dataset], Input(tmp_path, dataset)

    assert given.rows(table) == sample_rows(table)
    assert found(tmp_path / "physionet.org/files", dataset) == str(tmp_path / below)
    [candidate] = given.macros.call("tables_in", dataset)
    assert json.loads(given.macros.call("file_stamp", candidate))[0]["file"] == f"{below}/{name}"

    (tmp_path / below / "SHA256SUMS.txt").write_text(f"{'0' * 64} {name}\n")
    assert given.refusal(table).startswith(f"{tmp_path}/{below}/{name} does not match its checksum")


@pytest.mark.parametrize(
    ("dataset", "first", "second"),
    [
        ("mimic-iv", "physionet.org/files/mimiciv/2.2", MIMIC_IV),
        ("mimic-iv", "mimic-iv-2.2", MIMIC_IV),
        ("eicu", "physionet.org/files/eicu-crd-demo/2.0.1", EICU),
        ("eicu", "1.0", "2.0"),
        ("eicu", "demo", EICU),
    ],
)
def test_several_are_named(tmp_path, dataset, first, second):
    download(tmp_path, first, dataset)
    download(tmp_path, second, dataset)

    with pytest.raises(IcuConceptsError, match="Name one of these") as raised:
        found(tmp_path, dataset)
    assert f"{tmp_path}/{first}" in str(raised.value) and f"{tmp_path}/{second}" in str(raised.value)


def test_the_named_folder_s_own_tables_come_first(tmp_path):
    download(tmp_path, MIMIC_IV, "mimic-iv")
    save(f"from {sample_typed('patients')}", tmp_path / "hosp/patients/0.parquet")
    (tmp_path / "hosp/patients/index.html").write_text("<html>")

    assert found(tmp_path, "mimic-iv") == str(tmp_path)
    assert Input(tmp_path).rows("patients") == sample_rows("patients")


def test_the_other_database_s_download_is_named_as_such(tmp_path):
    download(tmp_path, EICU, "eicu")

    assert Input(tmp_path).refusal("patients").startswith(f"{tmp_path}/{EICU} holds eICU, not MIMIC-IV")
