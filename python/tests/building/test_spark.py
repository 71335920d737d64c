"""The sample in a local Spark session. `make test-engines` compares the tables on a cluster, on the demos."""

import shutil
from importlib.util import find_spec

import duckdb
import pytest

from icu_concepts.library.macros import Macros
from icu_concepts.paths import PROJECT_ROOT
from support.running import run_command, succeeded
from tools.engines import harness, spark

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not (find_spec("pyspark") and shutil.which("java")), reason="Spark is not installed"),
]
SAMPLE = {dataset: PROJECT_ROOT / "sample" / dataset for dataset in ("mimic-iv", "eicu")}
SECRET = "73519"


@pytest.fixture
def session(tmp_path):
    return spark.without_cluster(tmp_path)


def run(session, *selection, **variables):
    return harness.dbt_on(
        session, session.folder, ["build", "--resource-type", "seed", "model", "--select", *selection], variables
    )


def shards(session, table):
    return next(path for path in (session.folder / "sources").rglob(table) if path.is_dir())


def rewrite(session, table, columns, to="part-0.parquet"):
    folder = shards(session, table)
    with duckdb.connect() as files:
        files.read_parquet(str(folder / "part-0.parquet")).create("loaded")
        (folder / to).parent.mkdir(exist_ok=True)
        files.sql(f"select {columns} from loaded").write_parquet(str(folder / to))


def rows(session, *relations):
    return [sorted(table.rows, key=repr) for table in session.tables(relations)]


def recorded(session, column):
    (record,) = session.tables(["meta.built"])
    name, wanted = (list(record.columns).index(heading) for heading in ("model", column))
    return {row[name]: row[wanted] for row in record.rows}


def test_damaged_sources_are_refused_and_the_earlier_tables_stay(session):
    spark.load(session, SAMPLE)
    earlier = ["staging.stg_services", "staging.stg_patients", "staging.stg_eicu_medication", "mimiciv_derived.age"]
    harness.succeeded(run(session, "+age", "stg_services", "stg_eicu_medication"))
    before = rows(session, *earlier)

    rewrite(session, "medication", "* replace (drugordercancelled = 'Yes' as drugordercancelled)")
    rewrite(session, "patients", f"* replace (if(rowid = 7, {SECRET}.5, subject_id) as subject_id)")
    rewrite(session, "services", "* replace (date_trunc('day', transfertime)::timestamp as transfertime)")
    rewrite(session, "admissions", "* replace (admittime::date as admittime)")
    rewrite(session, "prescriptions", "* replace (if(rowid = 7, starttime::date::text, starttime::text) as starttime)")
    rewrite(session, "procedureevents", f"* replace (endtime || if(rowid % 2 = 1, '.{SECRET} PM', '') as endtime)")
    rewrite(session, "inputevents", f"* replace (endtime || if(rowid % 2 = 1, '.{SECRET}+02', '') as endtime)")
    (shards(session, "diagnoses_icd") / "part-1.parquet").touch()
    rewrite(session, "d_items", "itemid", to="part-1.parquet")
    rewrite(session, "treatment", "*", to="more/part-1.parquet")
    rewrite(session, "diagnosis", "*", to="part-1.parquet.tmp")
    rewrite(session, "infusiondrug", "*", to="part-1.parquet")
    whole = (shards(session, "pasthistory") / "part-0.parquet").read_bytes()
    (shards(session, "pasthistory") / "part-1.parquet").write_bytes(whole[: len(whole) // 2])
    with (session.folder / "spark-defaults.conf").open("a") as settings:
        settings.write("spark.sql.files.ignoreCorruptFiles true\n")
    causes = {
        "stg_patients": "patients has a value in subject_id that is not an exact whole number",
        "stg_services": "midnight",
        "stg_admissions": "admissions has a value in admittime that is stored as date",
        "stg_prescriptions": "prescriptions has a value in starttime that",
        "stg_procedureevents": "procedureevents has a value in endtime that is not written as",
        "stg_inputevents": "inputevents has a value in endtime that is not written as",
        "stg_diagnoses_icd": "diagnoses_icd has an empty or unfinished file",
        "stg_d_items": "d_items/part-1.parquet lacks the column label",
        "stg_eicu_treatment": "treatment has shards in a subfolder",
        "stg_eicu_diagnosis": "part-1.parquet.tmp lies among Parquet shards",
        "stg_eicu_infusiondrug": "repeated rows",
        "stg_eicu_pasthistory": "pasthistory cannot be read: it has a Parquet file that is cut short",
    }

    done = run(session, "stg_eicu_medication", *(f"+{model}" for model in causes))

    found = harness.errors(session.folder)
    assert set(found) == set(causes)
    assert {model: found[model] for model, cause in causes.items() if cause not in found[model]} == {}
    assert rows(session, *earlier) == before
    written = [path.read_text(errors="replace") for path in session.folder.rglob("*.log")]
    assert not any(f"{SECRET}.5" in text or f".{SECRET} PM" in text for text in [done.stdout, done.stderr, *written])
    assert not list((session.folder / "warehouse").rglob("*__dbt_*"))


def test_what_a_kill_leaves_is_put_right_and_what_is_outdated_is_marked_and_renewed(session):
    spark.load(session, {"mimic-iv": SAMPLE["mimic-iv"]})
    harness.succeeded(run(session, "+age", without="eicu"))
    assert harness.succeeded(run(session, "+age", without="eicu")).count("UNCHANGED") == 3
    before = rows(session, "mimiciv_derived.age")
    mark = Macros().call("spark_mark", "staging", "stg_patients")
    spark.run_sql(session, [
        "alter table mimiciv_derived.age rename to mimiciv_derived.age__dbt_backup",
        f"create table staging.stg_patients__dbt_tmp (n int) tblproperties (icu_concepts_table = '{mark}')",
        "create table staging.mine__dbt_tmp as select 1 as n",
        "drop table mimiciv_hosp.services",
        "create table mimiciv_hosp.services (hadm_id int, transfertime timestamp, curr_service string) using csv",
    ])  # fmt: skip
    half_written = session.folder / "warehouse" / "staging.db" / "stg_patients__dbt_tmp" / "_temporary"
    half_written.mkdir()
    (half_written / "part-0").write_text("PAR1")

    changed = {"definitions": "corrected", "age_precision": "fractional"}
    done = run(session, "stg_patients", "stg_services", "--full-refresh", without="eicu", **changed)

    assert list(harness.errors(session.folder)) == ["stg_services"]
    assert "mimiciv_hosp.services is kept in text files" in harness.errors(session.folder)["stg_services"]
    assert rows(session, "mimiciv_derived.age") == before
    assert recorded(session, "row_count")["age"] == len(before[0])
    assert [path.name for path in (session.folder / "warehouse").rglob("*__dbt_*")] == ["mine__dbt_tmp"]
    assert "dbt build --select +age" in done.stdout
    assert recorded(session, "outdated") == {"age": "other options", "stg_admissions": None, "stg_patients": None}

    flags = ("--target", "engine", "--select", "stg_patients")
    done = succeeded(run_command("build", *flags, cwd=session.folder, **session.environment))

    assert "Also building 1 table" in done.stderr
    assert set(recorded(session, "outdated").values()) == {None}
    assert rows(session, "mimiciv_derived.age") != before
