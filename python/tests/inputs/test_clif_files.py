"""A CLIF site's files, as its own programs write them."""

import duckdb
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from icu_concepts import IcuConceptsError
from icu_concepts.errors import UsageError
from icu_concepts.library import catalogue
from icu_concepts.library.macros import Macros
from icu_concepts.library.options import resolve
from icu_concepts.library.sources import source_tables
from support.clif_values import CHICAGO, VALUES, Refused, at
from support.ingesting import Input, save

ADT = "hospitalization_id,in_dttm,out_dttm,location_category\n"
ENTRY = "H01,2021-07-04 15:15:00+00:00,,icu\n"
ENTERED = [("H01", None, at("2021-07-04 15:15"), None, "icu", None)]


def site(folder, **files):
    for name, text in files.items():
        (folder / f"clif_{name}.csv").write_text(text, encoding="utf-8")
    return Input(folder, "clif")


@pytest.fixture(scope="module")
def connection():
    with duckdb.connect() as connection:
        yield connection.execute("set timezone = 'Asia/Kathmandu'")


@pytest.mark.parametrize("value", VALUES, ids=str)
def test_a_stored_value_is_read_or_refused_for_its_cause(connection, value):
    macros, (table, name) = Macros({"clif_timezone": value.zone}), value.place
    node = source_tables()[table].node
    node["columns"] = {"other": {"data_type": "varchar"}, name: node["columns"][name]}
    stored = f"(select 'x' as other, {macros.call('literal', value.written)}::{value.stored_as} as {name})"
    types = {"other": "varchar", name: str(connection.sql(stored).types[1]).lower()}
    try:
        [(_, outcome)] = connection.execute(macros.call("select_converted", node, table, stored, types)).fetchall()
    except duckdb.Error as error:
        outcome = Refused(str(error))

    assert value.is_met_by(outcome), outcome


@pytest.mark.parametrize("zone", ["unset", CHICAGO, "Pacific/Kiritimati", "America/Sao_Paulo"])
def test_a_bare_date_of_death_is_that_date_at_the_site(tmp_path, zone):
    """In Sao Paulo, that day had no midnight."""
    site(tmp_path, patient="patient_id,sex_category,race_category,death_dttm\nP1,Male,,2018-11-04\n")
    files = Input(tmp_path, "clif", clif_timezone=zone)
    rows = files.read(source_tables()["clif_patient"].node)

    died = files.connection.execute(f"select {files.macros.call('site_time', 'death_dttm')}::date::text from {rows}")

    assert died.fetchall() == [("2018-11-04",)]


@pytest.mark.parametrize("zone", ["Chicago", "CET", "america/chicago", "America/Chicago'; --", "+05:00", ""])
def test_a_zone_must_have_its_iana_name(zone):
    with pytest.raises(UsageError, match="Allowed: an IANA time zone such as America/Chicago"):
        resolve(overrides={"clif_timezone": zone})


def test_the_zone_outdates_just_the_staging_of_tables_with_times():
    for name, table in source_tables("clif").items():
        lists_it = "clif_timezone" in catalogue.by_dbt_name()[f"stg_{name}"].options
        assert lists_it == ("timestamp" in table.types.values()), name


@pytest.mark.parametrize(
    "text",
    [
        ADT + ENTRY,
        # pandas, R and Spark.
        f",{ADT[:-1]},hospital_id,location_name,hospital_type\n0,{ENTRY[:-1]},,MICU 3,\n",
        '"","hospitalization_id","hospital_id","in_dttm","out_dttm","location_category","location_type"\n'
        '"1","H01",NA,2021-07-04T15:15:00Z,NA,"icu",NA\n',
        f'{ADT[:-1]},location_type\nH01,2021-07-04T10:15:00.000-05:00,,icu,""\n',
        f"Export of 2021-08-01,,,\n\n{ADT}{ENTRY},,,\n",
    ],
)
def test_a_csv_file_is_read_with_or_without_its_optional_columns(tmp_path, text):
    assert site(tmp_path, adt=text).rows("clif_adt") == ENTERED


@pytest.mark.parametrize(
    ("unit", "options"),
    [("us", {}), ("ns", {}), ("ms", {}), ("us", {"use_deprecated_int96_timestamps": True})],
)
def test_parquet_keeps_an_instant_whatever_zone_the_site_has(tmp_path, unit, options):
    entered = pa.array([pd.Timestamp("2021-07-04 17:15+02:00")], pa.timestamp(unit, "Europe/Berlin"))
    columns = {"hospitalization_id": ["H01"], "in_dttm": entered, "out_dttm": [None], "location_category": ["icu"]}
    pq.write_table(pa.table(columns), tmp_path / "clif_adt.parquet", **options)

    assert Input(tmp_path, "clif", clif_timezone=CHICAGO).rows("clif_adt") == ENTERED


@pytest.mark.parametrize("unit", ["us", "ns"])
def test_parquet_without_a_zone_needs_the_option(tmp_path, unit):
    entered = pa.array([at("2021-07-04 10:15")], pa.timestamp(unit))
    columns = {"hospitalization_id": ["H01"], "in_dttm": entered, "out_dttm": [None], "location_category": ["icu"]}
    pq.write_table(pa.table(columns), tmp_path / "clif_adt.parquet")

    assert "in_dttm that states no time zone" in Input(tmp_path, "clif").refusal("clif_adt")
    assert Input(tmp_path, "clif", clif_timezone=CHICAGO).rows("clif_adt") == ENTERED


def test_shards_may_differ_in_their_optional_columns_and_types(tmp_path):
    rest = "null as in_dttm, null as out_dttm, 'icu' as location_category"
    save(f"select 7 as hospitalization_id, {rest}", tmp_path / "clif_adt" / "a.parquet")
    save(f"select '08' as hospitalization_id, 3 as hospital_id, {rest}", tmp_path / "clif_adt" / "b.parquet")

    assert [row[:2] for row in Input(tmp_path, "clif").rows("clif_adt")] == [("08", "3"), ("7", None)]


def test_a_bare_date_is_midnight_only_as_r_writes_it(tmp_path):
    site(tmp_path, adt=f"{ADT}H01,2021-07-04 10:15:00,,icu\nH02,2021-07-05,,icu\n")
    assert Input(tmp_path, "clif", clif_timezone=CHICAGO).rows("clif_adt")[1][2] == at("2021-07-05 05:00")

    site(tmp_path, adt=f"{ADT}{ENTRY}H02,2021-07-05,,icu\n")
    assert "a date without its time of day" in Input(tmp_path, "clif", clif_timezone=CHICAGO).refusal("clif_adt")


@pytest.mark.parametrize(
    ("columns", "cells", "volume"),
    [
        ("output_volume", "120", 120),
        ("output_value,output_unit", "120,mL", 120),
        ("output_value,output_unit", "2,occurrences", None),
        ("output_value,output_unit", "2,", None),
        ("output_volume,output_value,output_unit", "2,2,Occurrences", None),
    ],
)
def test_output_has_a_volume_in_either_form(tmp_path, columns, cells, volume):
    files = site(tmp_path, output=f"hospitalization_id,recorded_dttm,output_group,{columns}\nH01,,urine,{cells}\n")
    files.stage("clif_output")

    assert files.connection.execute("select volume_ml from staging.stg_clif_output").fetchall() == [(volume,)]


@pytest.mark.parametrize("category", ["ICU", " icu\t", "Icu.", "icu\u00a0", "\uff29\uff23\uff55\u3000"])
def test_a_category_is_known_however_it_was_typed(tmp_path, category):
    files = site(tmp_path, adt=ADT + ENTRY.replace("icu", category))
    files.stage("clif_adt")

    assert files.connection.execute("select location_category from staging.stg_clif_adt").fetchall() == [("icu",)]


@pytest.mark.parametrize(
    ("table", "text", "cause"),
    [
        ("adt", ADT.replace("out_dttm", "exit") + ENTRY, "lacks the column out_dttm."),
        ("adt", ADT, "has a header but no rows. Export it again."),
        ("adt", ENTRY + ADT + ENTRY, "has rows above its header"),
        ("adt", ADT + ENTRY + ADT + ENTRY, "has its header repeated"),
        ("adt", f"{ADT}H01,2021-07-04,,icu\nH02,2021-07-05,,icu\n", "in_dttm that states no time zone"),
        ("hospital_diagnosis", "hospitalization_id,diagnosis_code,diagnosis_code_format\n" * 2, "header repeated"),
        (
            "output",
            "hospitalization_id,recorded_dttm,output_group,output_value\nH01,,urine,2\n",
            "needs either output_volume, or output_value with output_unit.",
        ),
    ],
)
def test_a_damaged_file_is_refused_without_a_cell(tmp_path, table, text, cause):
    files = site(tmp_path, **{table: text})

    assert cause in files.refusal(f"clif_{table}")
    assert "H01" not in files.logged and "2021" not in files.logged


@pytest.mark.parametrize("name", ["clif_labs.fst", "CLIF_labs.csv/part-0.csv", "clif_labs/year=2021/0.parquet"])
def test_a_table_in_another_form_does_not_pass_for_an_absent_one(tmp_path, name):
    files = site(tmp_path, adt=ADT + ENTRY, labs_dictionary="name\n")
    assert files.rows("clif_labs") == []

    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text("rows")

    assert f"{tmp_path / name.split('/')[0]} is in a form that is not read" in site(tmp_path).refusal("clif_labs")


@pytest.mark.parametrize(
    ("names", "dataset", "table", "cause"),
    [
        (["clif_adt"], "eicu", "patient", "holds CLIF, not eICU. Give it as --clif or CLIF_DIR."),
        (["icustays"], "clif", "clif_adt", "holds MIMIC-IV, not CLIF. Give it as --mimic-iv or MIMIC_IV_DIR."),
        (["patient", "hospitalization"], "clif", "clif_adt", "must start with clif_"),
        (["clif_patient"], "clif", "clif_adt", "lacks clif_adt.parquet."),
    ],
)
def test_the_wrong_folder_is_named_as_such(tmp_path, names, dataset, table, cause):
    for name in names:
        (tmp_path / f"{name}.csv").write_text("a\n")

    assert cause in Input(tmp_path, dataset).refusal(table)


def test_of_two_exports_in_one_folder_the_user_must_name_one(tmp_path):
    for version in ("2.1", "3.0"):
        (tmp_path / version).mkdir()
        site(tmp_path / version, adt=ADT + ENTRY, hospitalization="a\n")

    with pytest.raises(IcuConceptsError, match="holds more than one CLIF"):
        Input(tmp_path, "clif").rows("clif_adt")
