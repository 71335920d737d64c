"""`icu-concepts check` on the sample's file, and on copies with made-up patients or with parts taken out."""

import getpass
import json
import re
import shutil

import duckdb
import pytest

import icu_concepts
from icu_concepts.checking.findings import Fall
from icu_concepts.library import catalogue
from support.browsing import requested_urls, scrolls_sideways, show
from support.running import change, refusal, run_command, succeeded

TYPED = "Dopamine <b>for Mr Doe</b> (ml/hr)"
# 4,000 stays in 40 hospitals. Of the 1,000 at each kidney stage, 50, 150, 60 and 250 die.
CROWD = f"""
    create temporary table crowd as
    select 7000000 + range as id, range % 4 as stage, range // 100 as hospital,
        (range // 4 < [50, 150, 60, 250][range % 4 + 1])::int as died
    from range(4000);
    delete from staging.stg_eicu_patient;
    insert into staging.stg_eicu_patient by name
    select id as patientunitstayid, id as patienthealthsystemstayid from crowd;
    delete from eicu_derived.outcomes;
    insert into eicu_derived.outcomes by name select id as patientunitstayid, died as hospital_mortality from crowd;
    delete from study.stays where source = 'eicu';
    insert into study.stays by name
    select 'eicu' as source, id as stay_id, hospital as hospital_id, stage as aki_stage,
        (hospital >= 12)::int as hospital_charts_infusions, (hospital >= 3)::int as hospital_charts_urine,
        case when hospital >= 12 then (stage = 3)::int end as vasopressor,
        case when id >= 7000007 then (stage = 0)::int end as sepsis3
    from crowd;
    insert into eicu_derived.labsfirstday by name
    select id as patientunitstayid, case when stage = 0 then 1 end as creatinine_max from crowd;
    insert into eicu_derived.first_day_gcs by name
    select id as patientunitstayid, case when stage < 2 then 15 end as gcs_min, 0 as gcs_measured from crowd;
    insert into eicu_derived.pivoted_bg by name select id as patientunitstayid, 7.4 as ph from crowd offset 7;
    delete from eicu_derived.rejected_measurements;
    insert into eicu_derived.rejected_measurements by name
    select 'infusiondrug' as source_table, 'implausible' as reason, *
    from (values ('{TYPED}', 8), ('Dopamine, bed 12', 9), ('Dopamine ()', 10)) as typed(label, rejected_rows);
"""


@pytest.fixture(scope="module")
def crowded(sample_database, tmp_path_factory):
    path = shutil.copy(sample_database, tmp_path_factory.mktemp("crowded") / "study.duckdb")
    with duckdb.connect() as connection:
        connection.execute(f"attach '{path}' as copied; use copied; {CROWD}")
    return path


@pytest.fixture(scope="module")
def report(crowded):
    return icu_concepts.check(crowded)


def named(rows, field):
    return {getattr(row, field): row for row in rows}


def forget(database, condition):
    change(database, f"delete from meta.built where {condition}")


def test_every_concept_with_stays_has_its_coverage(report):
    covered = {row.concept for database in report.databases for row in database.coverage}
    of_eicu = named(report["eicu"].coverage, "concept")

    assert {model.name for model in catalogue.concepts()} - covered == {
        "rejected_measurements",
        "eicu.rejected_measurements",
        "clif.rejected_measurements",
        "study.rejections",
        "study.variables",
    }
    assert of_eicu["eicu.labsfirstday"].stays.count == 1000, "A row without a value covers nothing."
    assert of_eicu["eicu.first_day_gcs"].stays.count == 2000, "Nor does a score without its total."
    assert of_eicu["eicu.pivoted_bg"].stays.hidden == "nearly_all"
    assert of_eicu["eicu.sofa"].stays.count == 0


def test_a_whole_build_lacks_nothing(report):
    for database in report.databases:
        assert database.warnings[0].startswith("This is the made-up sample")
        assert not database.not_built and not any("left out" in warning for warning in database.warnings)
    asked = {table.concept for database in report.databases for table in database.mortality}
    assert asked >= {
        model.name for model in catalogue.concepts() if "level" in model.meta and model.table != "septic_shock"
    }


def test_unknown_is_counted_apart_from_no(report):
    prevalences = named(report["eicu"].prevalences, "name")
    vasopressor, sepsis = prevalences["Vasopressor"], prevalences["Sepsis-3"]

    assert (vasopressor.stays.count, vasopressor.stays.of, vasopressor.unknown.count) == (700, 2800, 1200)
    assert (sepsis.stays.count, sepsis.stays.of, sepsis.unknown.hidden) == (998, 4000, "few")


def test_a_published_figure_is_shown_only_for_its_database(report):
    assert named(report["mimic-iv"].prevalences, "name")["No liver score in first-day SOFA"].published.low == 47
    assert named(report["eicu"].prevalences, "name")["No liver score in first-day SOFA"].published is None
    assert [row.published for row in report["clif"].prevalences] == [None] * len(report["mimic-iv"].prevalences)


def test_a_site_is_told_which_tables_it_lacks(report, sample_copy, tmp_path):
    change(sample_copy, "update meta.built set row_count = 0 where model in ('stg_clif_output', 'stg_eicu_lab')")
    lacking = icu_concepts.check(sample_copy)
    lacking.write_html(tmp_path / "check.html")

    assert report["clif"].absent_tables == [] and "Absent or empty" not in str(report)
    assert [database.absent_tables for database in lacking.databases] == [[], [], ["clif_output"]]
    for form in (str(lacking), (tmp_path / "check.html").read_text(encoding="utf-8")):
        assert "Absent or empty in the input: clif_output." in form


def test_the_fall_is_found_and_said(report):
    stages = named(report["eicu"].mortality, "concept")["study.stays"]

    assert [band.deaths.percent for band in stages.levels] == [5, 15, 6, 25]
    assert stages.falls == [Fall("2", below="1")]
    assert "study.stays, highest aki_stage: 2 is below 1" in str(report)


def test_the_stays_of_one_admission_are_one_piece_of_evidence(sample_copy):
    change(
        sample_copy, f"{CROWD} update staging.stg_eicu_patient set patienthealthsystemstayid = patientunitstayid % 101"
    )

    assert named(icu_concepts.check(sample_copy)["eicu"].mortality, "concept")["study.stays"].falls == []


def test_hospitals_without_a_feed_are_counted(report):
    feeds = named(report["eicu"].missing_feeds, "feed")

    assert (feeds["infusions"].hospitals.count, feeds["infusions"].stays.count) == (12, 1200)
    assert (feeds["urine"].hospitals.hidden, feeds["urine"].stays.count) == ("few", 300)
    assert report["mimic-iv"].missing_feeds == []


def whole_numbers(value):
    if isinstance(value, dict | list):
        return [
            number for each in (value.values() if isinstance(value, dict) else value) for number in whole_numbers(each)
        ]
    return [value] if type(value) is int else []


def test_no_form_holds_a_small_count_or_anything_of_the_user(crowded, report, tmp_path):
    page, before = tmp_path / "check.html", crowded.read_bytes()
    printed = succeeded(run_command("check", "--database", crowded, "--json", "--html", page)).stdout
    data = json.loads(printed)

    assert (
        data["format_version"] == 1 and data["definitions"] == "corrected" and data["built_by"] == [data["checked_by"]]
    )
    assert min(filter(None, whole_numbers(data["databases"]))) >= 11
    assert [(row.label, row.rows) for row in report["eicu"].rejected] == [(None, 17), ("Dopamine ()", None)]
    for form in (printed, str(report), page.read_text(encoding="utf-8").partition("</style>")[2]):
        assert "Dopamine ()" in form
        assert not re.search(r"Doe|bed 12|\.duckdb|\d{4}-\d\d-\d\d|700\d{4}|(?<![\d,<.])([1-9]|10) of \d", form)
        assert crowded.parent.name not in form and f"/{getpass.getuser()}" not in form
    assert crowded.read_bytes() == before


@pytest.mark.parametrize("width", [1280, 375])
def test_the_page_fits_and_asks_for_nothing(report, browser, tmp_path, width):
    report.write_html(tmp_path / "check.html")
    show(browser, tmp_path / "check.html", width)

    assert not scrolls_sideways(browser)
    assert requested_urls(browser) == [(tmp_path / "check.html").as_uri()]
    assert [mark.text.split()[0] for mark in browser.find_elements("css selector", ".bars .strong")] == ["2"]


def test_the_page_is_not_written_over_the_database(crowded, report):
    with pytest.raises(icu_concepts.UsageError, match="is a database"):
        report.write_html(crowded)


def test_a_partial_build_says_what_it_lacks(sample_copy, tmp_path):
    forget(sample_copy, "model like 'eicu%' or model like '%_eicu_%' or dataset in ('eicu', 'clif')")
    forget(sample_copy, "schema_name <> 'staging' and model <> 'sofa'")
    report = icu_concepts.check(sample_copy)
    report.write_html(tmp_path / "check.html")
    [database] = report.databases

    assert report.absent_databases == ["eICU", "CLIF"]
    assert [row.concept for row in database.coverage] == ["sofa"] and "sepsis3" in database.not_built
    assert "left out: first_day_sofa, outcomes, rejected_measurements, study.stays." in database.warnings[-1]
    assert database.rejected is None and "No score could be tested" in str(report)


def test_a_build_without_stays_says_so(sample_copy):
    forget(sample_copy, "model not in ('chemistry', 'stg_labevents')")
    [database] = icu_concepts.check(sample_copy).databases

    assert database.stays is None and "stg_icustays" in database.warnings[-1]


def test_old_tables_are_named_and_not_joined_to_another_builds(sample_copy):
    change(
        sample_copy,
        """update meta.built set outdated = 'other input', input = '/home/doe/mimic' where model = 'sapsii';
        update meta.built set version = '0.1.0' where model = 'lods';
        alter table mimiciv_derived.sirs drop column sirs""",
    )
    report = icu_concepts.check(sample_copy)
    warnings = "\n".join(report["mimic-iv"].warnings)

    for said in ("Another release", "Outdated.*: sapsii", "same build.*: sapsii", "Without a column.*: sirs"):
        assert re.search(said, warnings)
    assert {"sapsii", "sirs"} & {table.concept for table in report["mimic-iv"].mortality} == set()
    assert report.built_by[0] == "0.1.0" and "doe" not in json.dumps(report.to_dict())


def test_a_file_without_a_build_is_refused(tmp_path):
    change(tmp_path / "mine.duckdb", "create table mine as select 1")

    assert "no record of a build" in refusal(run_command("check", "--database", tmp_path / "mine.duckdb"), 1)
    with pytest.raises(icu_concepts.IcuConceptsError, match="There is no database"):
        icu_concepts.check(tmp_path / "absent.duckdb")
