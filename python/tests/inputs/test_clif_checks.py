"""What only the rows of a CLIF table together can show, and what a site's real data may look like all the same."""

import pytest

from icu_concepts.library.macros import Macros
from icu_concepts.library.sources import source_tables
from support.clif_values import CHICAGO
from support.ingesting import Input, save

TIME = "timestamptz '2021-01-01 00:07:00+00' + to_hours(n)"
ID = "format('{:05d}', n % 120)"
TABLES = {
    "patient": f"select {ID} as patient_id, 'Male' as sex_category, '' as race_category, null as death_dttm from range(120) as t (n)",  # noqa: E501
    "hospitalization": f"""
        select {ID} as patient_id, {ID} as hospitalization_id, {TIME} as admission_dttm, null as discharge_dttm,
            60 as age_at_admission, 'Home' as discharge_category
        from range(120) as t (n)""",
    "adt": f"""
        select {ID} as hospitalization_id, if(n < 110, 'north', 'south') as hospital_id, {TIME} as in_dttm,
            null as out_dttm, 'ICU' as location_category
        from range(120) as t (n)""",
    "vitals": f"""
        select {ID} as hospitalization_id, {TIME} as recorded_dttm, 'map' as vital_category, 70 as vital_value,
            'cuff' as meas_site_name
        from range(3000) as t (n)""",
}


def site(folder, zone="unset", **changes):
    """Each change is a query over the table's `usual` rows."""
    for name, usual in TABLES.items():
        save(f"with usual as ({usual}) {changes.get(name, 'from usual')}", folder / f"clif_{name}.parquet")
    return Input(folder, "clif", clif_timezone=zone)


def staged_rows(files, table, **options):
    files.stage(table, **options)
    return files.connection.execute(f"select count(*) from staging.stg_{table}").fetchone()[0]


@pytest.mark.parametrize(
    ("vitals", "rows"),
    [
        ("from usual union all from usual where hour(recorded_dttm) % 5 = 0 and day(recorded_dttm) % 2 = 0", 3305),
        ("from usual union all from usual where hospitalization_id < '00002'", 3050),
        ("from usual union all select * replace ('arterial' as meas_site_name) from usual", 6000),
    ],
    ids=["some rows", "two hospitalizations", "told apart"],
)
def test_rows_that_are_alike_are_kept(tmp_path, vitals, rows):
    assert staged_rows(site(tmp_path, vitals=vitals), "clif_vitals") == rows


@pytest.mark.parametrize(
    ("table", "select"),
    [
        ("vitals", "from usual union all from usual"),
        ("vitals", "select row_number() over () as row_id, * from (from usual union all from usual)"),
        ("vitals", "from usual union all from usual where hospitalization_id < '00012'"),
        ("vitals", "select usual.* replace (n as vital_value) from usual, range(40) as t (n), range(2)"),
        ("patient", "from usual union all from usual"),
        ("hospitalization", "from usual union all from usual"),
    ],
    ids=["appended", "numbered", "one shard in ten", "large", "patients", "hospitalizations"],
)
def test_a_copy_of_the_table_or_of_a_shard_is_refused(tmp_path, table, select):
    assert "has repeated rows" in site(tmp_path, **{table: select}).refusal(f"clif_{table}", staging=True)


def test_a_hospitalization_that_was_exported_twice_is_one(tmp_path):
    files = site(tmp_path, hospitalization="from usual union all from usual where patient_id = '00007'")

    assert staged_rows(files, "clif_hospitalization") == 120


@pytest.mark.parametrize(
    ("table", "column", "spelling", "count"),
    [
        ("vitals", "hospitalization_id", "hospitalization_id::integer", 120),
        ("vitals", "hospitalization_id", "if(hospitalization_id = '00073', '00073.0', hospitalization_id)", 1),
        ("hospitalization", "patient_id", "patient_id::integer", 120),
    ],
)
def test_ids_that_passed_through_a_number_in_one_file_are_refused(tmp_path, table, column, spelling, count):
    files = site(tmp_path, **{table: f"select * replace ({spelling} as {column}) from usual"})

    assert f"spells {count} of its values of {column} otherwise" in files.refusal(f"clif_{table}", staging=True)
    assert "00073" not in files.logged


def test_rows_of_hospitalizations_that_were_left_out_are_no_fault(tmp_path):
    cohort = "from usual where hospitalization_id < '00101'"

    assert staged_rows(site(tmp_path, hospitalization=cohort, adt=cohort), "clif_vitals") == 3000


@pytest.mark.parametrize(
    ("table", "key", "finding"),
    [
        ("vitals", "hospitalization_id", "50 of the 110 ICU hospitalizations in clif_adt"),
        ("hospitalization", "hospitalization_id", "50 of the 120 ICU hospitalizations in clif_adt"),
        ("patient", "patient_id", "50 of the 120 patients in clif_hospitalization"),
    ],
)
def test_a_table_that_is_cut_short_is_refused_unless_that_is_meant(tmp_path, table, key, finding):
    files = site(tmp_path, **{table: f"from usual where {key} < '00050'"})

    assert f"low coverage: it has rows for only {finding}" in files.refusal(f"clif_{table}", staging=True)
    assert staged_rows(files, f"clif_{table}", accept_partial=True) > 0


@pytest.mark.parametrize(("kept", "rows"), [("hospitalization_id >= '00110'", 250), ("false", 0)])
def test_a_hospital_need_not_export_an_optional_table(tmp_path, capsys, kept, rows):
    assert staged_rows(site(tmp_path, vitals=f"from usual where {kept}"), "clif_vitals") == rows
    assert "coverage" not in capsys.readouterr().err


@pytest.mark.parametrize("midnight_in", ["UTC", CHICAGO])
def test_dates_for_times_are_refused_in_utc_and_in_the_zone_of_the_site(tmp_path, midnight_in):
    midnight = f"recorded_dttm::date::timestamp at time zone '{midnight_in}'"
    files = site(tmp_path, CHICAGO, vitals=f"select * replace ({midnight} as recorded_dttm) from usual")

    assert "has dates without their time of day in recorded_dttm" in files.refusal("clif_vitals", staging=True)


def test_daily_weights_at_midnight_may_stand_together(tmp_path):
    weights = "select hospitalization_id, recorded_dttm::date::timestamp at time zone 'UTC', 'weight_kg', n, null"
    pressures = "select usual.* replace (n as vital_value) from usual, range(9) as t (n)"
    rows = f"from ({pressures} union all {weights} from usual, range(7) as t (n)) order by vital_category desc"

    assert staged_rows(site(tmp_path, vitals=rows), "clif_vitals") == 48000


def test_optional_columns_that_are_absent_are_named(tmp_path, capsys):
    site(tmp_path).stage("clif_adt")

    assert "clif_adt has no location_type." in capsys.readouterr().err


def test_each_optional_table_without_rows_is_named_with_its_cost():
    tables = source_tables("clif")
    nodes, counts = [table.node for table in source_tables().values()], {f"stg_{name}": 0 for name in tables}

    gaps = Macros().call("gaps_of_export", nodes, counts | {"stg_clif_labs": 5, "stg_omr": 0}, CHICAGO)

    required = {"clif_patient", "clif_hospitalization", "clif_adt"}
    assert [gap.split()[0] for gap in gaps] == [name for name in tables if name not in {*required, "clif_labs"}]
    assert all(len(gap.partition(": ")[2].split()) > 3 for gap in gaps)
    assert Macros().call("gaps_of_export", nodes, {"stg_omr": 0}, "unset") == []


@pytest.mark.parametrize(("stays", "said"), [(0, ["There is no ICU stay"]), (1, [])])
def test_a_site_without_any_icu_stay_is_told_so(stays, said):
    gaps = Macros().call("gaps_of_export", [], {"clif_stays": stays}, CHICAGO)

    assert [gap.partition(":")[0] for gap in gaps] == said
