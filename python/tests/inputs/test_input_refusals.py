"""Input that could give wrong rows gets one line that names the file and the cause, and shows no value."""

import gzip
import hashlib
import shutil

import pytest

from icu_concepts.inputs.verification import SHEET_ROWS, first_damaged_file
from icu_concepts.library.macros import Macros
from icu_concepts.library.sources import source_tables
from support.ingesting import Input, sample_as_text, sample_bytes, sample_file, sample_typed, save
from support.running import change, copy_sample_files

ITEMS = b"itemid,label\n1,Jane\n"
PACKED = gzip.compress(ITEMS)
MANY_ITEMS = ITEMS + b"2,Jane\n" * 30000


@pytest.mark.parametrize(
    ("table", "form", "changes", "cause"),
    [
        ("icustays", "csv", "'2.96E+07' as stay_id", "stay_id that is not a whole number"),
        ("chartevents", "csv", "'2.96E+07' as stay_id", "stay_id that is not a whole number"),
        ("chartevents", "csv", "stay_id + 0.5 as stay_id", "stay_id that is not a whole number"),
        ("icustays", "parquet", "stay_id + 0.5 as stay_id", "stay_id that is not an exact whole number"),
        ("icustays", "parquet", "29612345::float as stay_id", "stay_id that is not an exact whole number"),
        ("icustays", "parquet", "intime::date as intime", "intime that is stored as date"),
        ("icustays", "parquet", "epoch(intime) as intime", "intime that is stored as double"),
        ("diagnoses_icd", "parquet", "389 as icd_code", "icd_code that is stored as integer, not as text"),
        ("chartevents", "csv", "replace(valuenum::varchar, '.', ',') as valuenum", "valuenum that is not a number"),
        ("admissions", "csv", "coalesce(deathtime::varchar, 'NA') as deathtime", "NA for missing values in deathtime"),
        ("admissions", "csv", "if(hadm_id % 2, 'NA', race) as race", "NA for missing values in race"),
        ("admissions", "csv", "' ' || race as race", "a space before every value of race"),
        *[
            (table, "csv", f"strftime({time}, '{spelling}') as {time}", f"{time} that is not written as")
            for table, time in [("icustays", "intime"), ("chartevents", "charttime")]
            for spelling in [
                "%y-%m-%d %H:%M:%S",
                "%Y-%m-%d %H:%M",
                "%m/%d/%Y %H:%M:%S",
                "%Y-%m-%d %I:%M:%S %p",
                "%c+02",
            ]
        ],
    ],
)
def test_damaged_values(tmp_path, table, form, changes, cause):
    path = save(f"select * replace ({changes}) from {sample_typed(table)}", tmp_path / f"{table}.{form}")

    line = Input(tmp_path).refusal(table)

    assert line.startswith(str(path)) and cause in line


@pytest.mark.parametrize(
    ("table", "form", "column"),
    [
        ("diagnoses_icd", "csv", "seq_num"),
        ("inputevents", "csv", "amountuom"),
        ("microbiologyevents", "parquet", "spec_itemid"),
        ("poe", "csv", "transaction_type"),
    ],
)
def test_a_missing_column_is_named(tmp_path, table, form, column):
    path = save(f"select * exclude ({column}) from {sample_typed(table)}", tmp_path / f"{table}.{form}")

    assert Input(tmp_path).refusal(table) == f"{path} lacks the column {column}."


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("csv", b"", "is empty"),
        ("csv.gz", gzip.compress(b""), "is empty"),
        ("csv", b"itemid,label\n", "has a header but no rows"),
        ("csv", ITEMS[:-2], "may be cut short"),
        ("csv.gz", gzip.compress(ITEMS[:-2]), "may be cut short"),
        ("csv.gz", PACKED[:-9], "fails gzip's own check"),
        ("csv.gz", gzip.compress(ITEMS, compresslevel=0).replace(b"1,", b"3,"), "fails gzip's own check"),
        ("csv", ITEMS + b'2,"Jane\n', "cut short inside a cell"),
        ("csv.gz", gzip.compress(MANY_ITEMS + b'2,"Jane ""J""\nDoe\n'), "cut short inside a cell"),
        ("csv.gz", PACKED + PACKED[:1], "fails gzip's own check"),
        ("csv.gz", PACKED + PACKED[:-3], "fails gzip's own check"),
        ("csv.gz", PACKED + gzip.compress(b"2,Ja"), "may be cut short"),
        ("csv.gz", PACKED + bytes(500), "ends in zeros"),
        ("csv", MANY_ITEMS + b"2,Ja" + bytes(500) + b"ne\n", "stretch of zeros"),
        ("csv.gz", b"\n<!DOCTYPE html>\n<html>Log in</html>\n", "login page"),
        ("csv.gz", ITEMS, "is not a gzip file"),
        ("csv", PACKED, "is a gzip file"),
        ("parquet", b"PAR1" + ITEMS, "is cut off"),
        ("csv", ITEMS.decode().encode("utf-16"), "is not UTF-8"),
        ("csv", ITEMS + b"2,Jane\xff\n", "is not UTF-8"),
        ("csv", b"itemid,label\n" + b"1,a\n" * (SHEET_ROWS - 1), "where a spreadsheet cuts a file off"),
        ("csv", b"1,Jane\n2,Jane\n", "has no header"),
        ("csv", ITEMS + b"2,Jane\r\n3,Jane\n", "mixed line endings"),
        ("csv", ITEMS + b"2,Jane,Doe\n3,Jane\n4,Jane\n5\n", "line 3 has 3 columns, not 2"),
        ("csv", ITEMS + b"2,Jane,\n", "line 3 has 3 columns, not 2"),
        ("csv", ITEMS + b"   \n2,Jane\n", "line 3 has 1 column, not 2: it has no separator, and may hold only blanks"),
        ("csv", ITEMS + b'2,"Jane\n3,Jane\n', "has a quote that is not closed"),
        ("csv", b'itemid,label,"unit\n1,Jane,a"\n2,Jane,b\n', "a stray quote in line 1"),
        ("csv", b'"Export" of today\n' + ITEMS, "a stray quote in line 1"),
        ("csv", b"1,Jane,a\nitemid,label,unit\n2,Jane,b\n", "rows above its header"),
        ("csv", b"itemid,label,unit1,Jane,7,8\n2,Jane,b\n", "a header that runs on into a row"),
        ("csv", b"rowid,itemid,label\n1,1,Jane\nTotal,1,\n", "a row of totals"),
        ("csv", ITEMS + b"\xef\xbb\xbf" + ITEMS, "its header repeated"),
        ("csv", ITEMS + ITEMS, "its header repeated"),
        ("csv", b'"itemid","label"\n"1",7,"Jane"\n"2",8,"Jane"\n', "line 2 has 3 columns, not 2"),
        ("csv", b"itemid,label,LABEL\n1,Jane,Doe\n", "two columns called label"),
        ("csv", MANY_ITEMS + b"Jane,Doe\n", "itemid that is not a whole number"),
        ("csv", MANY_ITEMS + b"2.5,Jane\n", "itemid that is not a whole number"),
        ("csv", MANY_ITEMS + b"3,Jane,Doe\n", "has 3 columns, not 2"),
        ("csv", ITEMS + b"2," + b"Jane" * 500_001 + b"\n", "longer than 2,000,000 bytes"),
        ("csv", MANY_ITEMS + b"2," + b"Jane" * 3_000_000 + b"\n", "longer than 2,000,000 bytes"),
        ("csv", MANY_ITEMS + b"2," + b"Jane" * 1_300_000 + b"\n3,a\n", "longer than 2,000,000 bytes"),
        ("csv", ITEMS + b"1,a\n" * 3_000_000 + b"2,Ja", "may be cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_damaged_files(tmp_path, name, content, cause):
    (tmp_path / f"d_items.{name}").write_bytes(content)
    given = Input(tmp_path)

    line = given.refusal("d_items")

    assert "d_items" in line and cause in line
    assert "Jane" not in line + given.logged


@pytest.mark.parametrize("place", ["icu/d_items.csv", "D_ITEMS.csv"])
def test_physionet_s_checksum_decides_where_it_lists_the_file(tmp_path, place):
    (tmp_path / "icu").mkdir()
    (tmp_path / "SHA256SUMS.txt").write_text(f"{hashlib.sha256(ITEMS).hexdigest()} icu/d_items.csv\n")
    path = tmp_path / place
    path.write_bytes(ITEMS)
    assert first_damaged_file(str(tmp_path), [str(path)]) == ""

    path.write_bytes(ITEMS + b"2,Doe\n")
    line = Input(tmp_path).refusal("d_items")
    assert line.startswith(f"{path} does not match its checksum") and "on purpose" in line

    (tmp_path / "SHA256SUMS.txt").rename(tmp_path / "SHA256SUMS.old.txt")
    assert len(Input(tmp_path).rows("d_items")) == 2


def test_two_candidates(tmp_path):
    packed = shutil.copy(sample_file("patients"), tmp_path)
    save(f"from {sample_typed('patients')}", tmp_path / "hosp" / "patients" / "0.parquet")
    change(tmp_path / "in.db", "create schema hosp; create table hosp.patients (a int); create table patients (a int)")

    assert f"{tmp_path}/hosp/patients, {packed}. Keep one" in Input(tmp_path).refusal("patients")
    assert "(main.patients). Keep one" in Input(tmp_path / "in.db").refusal("patients")


def test_an_unfinished_or_narrower_shard(tmp_path):
    save("select 1 as itemid, 'a' as label", tmp_path / "d_items" / "0.parquet")
    shard = save("select 2 as itemid", tmp_path / "d_items" / "1.parquet")
    assert Input(tmp_path).refusal("d_items") == f"{shard} lacks the column label."

    partial = shard.rename(shard.with_suffix(".parquet.part"))
    assert Input(tmp_path).refusal("d_items").startswith(f"{partial} lies among Parquet shards")


def test_a_file_that_is_no_database_or_has_only_views(tmp_path):
    change(tmp_path / "in.db", "create view patients as select 1")

    assert "neither a folder nor a DuckDB database" in Input(sample_file("patients")).refusal("patients")
    assert "lacks patients. Views are not read" in Input(tmp_path / "in.db").refusal("patients")


def test_one_database_given_as_the_other(tmp_path):
    mimic_iv, eicu = copy_sample_files(tmp_path / "a"), copy_sample_files(tmp_path / "b", "eicu")

    assert "holds eICU, not MIMIC-IV. Give it as --eicu" in Input(eicu).refusal("patients")
    assert "holds MIMIC-IV, not eICU. Give it as --mimic-iv" in Input(mimic_iv, "eicu").refusal("patient")


def test_mimic_iii_by_its_columns_or_its_tables(tmp_path):
    save(f"select 1 as ROW_ID, * from {sample_as_text('services')}", tmp_path / "SERVICES.csv")
    assert "is from MIMIC-III" in Input(tmp_path).refusal("services")

    (tmp_path / "INPUTEVENTS_MV.csv.gz").touch()
    assert "holds MIMIC-III" in Input(tmp_path).refusal("poe")
    assert "holds MIMIC-III" in Input(tmp_path, "eicu").refusal("patient")


@pytest.mark.parametrize(("table", "added"), [("admissions", "admit_provider_id"), ("chartevents", "caregiver_id")])
def test_mimic_iv_before_v2_2_by_its_columns(tmp_path, table, added):
    save(f"select * exclude ({added}) from {sample_as_text(table)}", tmp_path / f"{table}.csv")

    assert f"before v2.2: it has no column {added}" in Input(tmp_path).refusal(table)


def test_a_copy_with_only_the_columns_that_we_read_is_not_taken_for_an_old_release():
    macros = Macros()
    for table in source_tables("mimic-iv").values():
        assert not macros.call("check_release", table.node, table.name, list(table.types)).strip()


def test_a_header_in_words_is_not_taken_for_an_old_release(tmp_path):
    renamed = sample_bytes("chartevents").replace(b"stay_id,caregiver_id", b"Stay Id,Caregiver Id", 1)
    (tmp_path / "chartevents.csv").write_bytes(renamed)

    assert "lacks the column stay_id" in Input(tmp_path).refusal("chartevents")


def test_mimic_iv_v1_by_its_core_module(tmp_path):
    (tmp_path / "core").mkdir()
    (tmp_path / "core" / "patients.csv").write_bytes(sample_bytes("patients"))

    assert "before v2.2: it has a core module" in Input(tmp_path).refusal("patients")
