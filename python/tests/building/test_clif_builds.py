"""A CLIF site's folder, through the command."""

import pytest

from support.running import copy_sample_files, outdated, query, rewrite_source, run_command, run_dbt, succeeded

pytestmark = pytest.mark.slow
STAGING = ("--select", "stg_clif_adt stg_clif_output stg_clif_input stg_clif_hospital_diagnosis")


@pytest.fixture
def site(tmp_path):
    return copy_sample_files(tmp_path / "site", "clif")


def test_the_summary_says_what_a_site_lacks_each_time(site, tmp_path):
    (site / "clif_output.csv.gz").unlink()
    rewrite_source(site, "clif_input", "from original limit 0")
    database = tmp_path / "icu.duckdb"

    for _ in range(2):
        summary = succeeded(run_command("build", "--clif", site, "--database", database, *STAGING)).stdout
        assert f"Input        {site}\n" in summary
        assert "CLIF         clif_output is absent or empty: no urine rates" in summary
        assert "\n             clif_input is absent or empty: bladder irrigant" in summary
        assert "Calendar dates are UTC's" in summary and "clif_hospital_diagnosis" not in summary
    assert query(database, "select view_name from duckdb_views() where not internal") == []


def test_times_without_a_zone_need_the_option_and_follow_it(site, tmp_path):
    rewrite_source(site, "clif_adt", "select * replace ('2021-07-04 10:15:00' as in_dttm) from original")
    database = tmp_path / "icu.duckdb"
    build = ("build", "--clif", site, "--database", database, *STAGING)
    entries = "select distinct in_dttm::text from staging.stg_clif_adt"

    refused = run_command(*build, ICU_CONCEPTS_LOG_LEVEL="debug")
    assert refused.returncode == 1 and "--set clif_timezone=" in refused.stderr
    written = [path.read_bytes() for path in tmp_path.glob("icu.duckdb.dbt/**/*") if path.is_file()]
    assert written and not any(b"2021-07-04 10:15" in text for text in written)

    assert "Calendar" not in succeeded(run_command(*build, "--set", "clif_timezone=America/Chicago")).stdout
    assert query(database, entries) == [("2021-07-04 15:15:00",)]

    zone = ("--vars", "{clif_timezone: Europe/Berlin}")
    said = succeeded(run_dbt(database, "run", "--select", "stg_clif_adt", *zone, CLIF_DIR=site)).stdout
    assert query(database, entries) == [("2021-07-04 08:15:00",)]
    assert outdated(database) == dict.fromkeys(["stg_clif_output", "stg_clif_input"], "other options")
    assert "Calendar" not in said


def test_a_site_joins_the_study_tables_of_a_file_that_holds_another_database(site, tmp_path):
    eicu, database = copy_sample_files(tmp_path / "eicu", "eicu"), tmp_path / "icu.duckdb"
    sources = "select distinct source from study.stays order by source"
    succeeded(run_command("build", "--eicu", eicu, "--database", database, "--select", "study.stays"))
    assert query(database, sources) == [("eicu",)]

    succeeded(run_command("build", "--clif", site, "--database", database, "--select", "study.stays"))

    assert query(database, sources) == [("clif",), ("eicu",)]
    assert outdated(database) == {}
