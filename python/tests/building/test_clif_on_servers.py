"""PostgreSQL and Spark read a CLIF site's tables as DuckDB reads its files."""

import shutil
from datetime import UTC
from importlib.util import find_spec

import duckdb
import psycopg2
import pytest

from icu_concepts.library.macros import Macros
from icu_concepts.library.sources import source_tables_in
from icu_concepts.paths import PROJECT_ROOT
from support.clif_values import CHICAGO, VALUES, Refused
from support.ingesting import Input
from support.running import run_command, succeeded
from tools.engines import harness, postgres, spark
from tools.engines.comparison import Table, difference

SAMPLE = PROJECT_ROOT / "sample" / "clif"
TABLES = ["clif_patient", "clif_hospitalization", "clif_adt", "clif_vitals", "clif_output", "clif_respiratory_support"]
SELECTION = ("--select", " ".join(f"stg_{name}" for name in [*TABLES, "clif_input"]))
IN_POSTGRES = {
    "varchar": "text", "double": "double precision", "float": "real", "decimal(12, 2)": "numeric",
    "timestamp": "timestamp without time zone", "timestamptz": "timestamp with time zone",
}  # fmt: skip
IN_SPARK = {"varchar": "string", "timestamp": "timestamp_ntz", "timestamptz": "timestamp"}

needs_spark = pytest.mark.skipif(not (find_spec("pyspark") and shutil.which("java")), reason="Spark is not installed")


def saved_by_a_site(folder):
    """The sample in Parquet: all as text, without a hospital, a table of inputs, or a zone for the vital signs."""
    folder.mkdir()
    changes = {"clif_adt": "exclude (hospital_id)", "clif_vitals": "replace (left(recorded_dttm, 19) as recorded_dttm)"}
    with duckdb.connect() as files:
        for name in TABLES:
            rows = files.read_csv(str(source_tables_in(SAMPLE, "clif")[name].file_in(SAMPLE)), all_varchar=True)
            rows.select(f"* {changes.get(name, '')}").write_parquet(str(folder / f"{name}.parquet"))
    return folder


def assert_staged_as_on_duckdb(engine, folder):
    files = Input(folder, "clif", clif_timezone=CHICAGO)
    for name, staged in zip(TABLES, engine.tables([f"staging.stg_{name}" for name in TABLES]), strict=True):
        files.stage(name)
        rows = files.connection.execute(f"from staging.stg_{name}")
        expected = Table([column[0] for column in rows.description], rows.fetchall())
        assert expected.rows and not difference(expected, staged), name


def test_postgres_reads_or_refuses_each_value(postgres_server):
    def outcome(value):
        stored_as = IN_POSTGRES.get(value.stored_as, value.stored_as)
        cursor.execute(f"create temporary table raw as select %s::{stored_as} as {value.place[1]}", [value.written])
        try:
            cursor.execute(f"select {value.on('postgres', stored_as)} from raw")
            return cursor.fetchone()[0]
        except psycopg2.Error as error:
            return Refused(error.diag.message_primary)
        finally:
            cursor.execute("drop table raw")

    with postgres_server.cursor() as cursor:
        assert {str(value): found for value in VALUES if not value.is_met_by(found := outcome(value))} == {}


@pytest.mark.slow
def test_postgres_builds_clif_alone_but_only_if_its_schema_is_named(postgres_server, tmp_path):
    folder, rows = saved_by_a_site(tmp_path / "site"), tmp_path / "rows.csv"
    with duckdb.connect() as files, postgres_server.cursor(postgres.OWNER) as cursor:
        cursor.execute(f"create schema site; grant usage on schema site to {postgres.BUILDER}")
        for name in TABLES:
            table = files.read_parquet(str(folder / f"{name}.parquet"))
            table.write_csv(str(rows), header=False)
            cursor.execute(f"create table site.{name} ({' text, '.join(table.columns)} text)")
            with rows.open("rb") as file:
                cursor.copy_expert(f"copy site.{name} from stdin (format csv)", file)
        cursor.execute(f"grant select on all tables in schema site to {postgres.BUILDER}")
    listed = harness.succeeded(harness.dbt_on(postgres_server, tmp_path, ["ls", "--select", "stg_*patient*"], {}))
    assert "stg_patients" in listed and "stg_clif" not in listed

    flags = ("--target", "engine", "--source-schema", "clif=site", "--set", f"clif_timezone={CHICAGO}", *SELECTION)
    done = succeeded(
        run_command("build", *flags, "--select", "stg_*patient*", cwd=tmp_path, **postgres_server.environment)
    )

    assert "MIMIC-IV was left out" in done.stderr and "eICU was left out" in done.stderr
    assert "clif_input is absent or empty" in done.stdout
    assert_staged_as_on_duckdb(postgres_server, folder)

    postgres_server.query("insert into site.clif_output select * from site.clif_output", postgres.OWNER)
    flags = (*flags[:6], "--select", "stg_clif_output", "--full-refresh")
    refused = run_command("build", *flags, cwd=tmp_path, **postgres_server.environment)
    assert refused.returncode == 1 and "Error: The table clif_output in site has repeated rows" in refused.stderr


@needs_spark
@pytest.mark.slow
def test_spark_reads_or_refuses_each_value(tmp_path, monkeypatch):
    from pyspark.errors import PySparkException
    from pyspark.sql import SparkSession

    def outcome(value):
        stored_as, written = IN_SPARK.get(value.stored_as, value.stored_as), value.written
        literal = "null" if written is None else Macros().call("spark__literal", written)
        rows = f"(select if(id = 0, cast({literal} as {stored_as}), null) as {value.place[1]} from range(0, 1, 1, 1))"
        try:
            [(found,)] = session.sql(f"select {value.on('spark', stored_as)} from {rows} as raw").collect()
        except PySparkException as error:
            return Refused(str(error))
        # Spark hands a time over in this process's zone.
        return found.astimezone(UTC).replace(tzinfo=None) if hasattr(found, "tzinfo") else found

    for name, setting in spark.without_cluster(tmp_path).environment.items():
        monkeypatch.setenv(name, setting)
    monkeypatch.delenv("TZ")
    monkeypatch.chdir(tmp_path)
    with SparkSession.builder.config("spark.sql.session.timeZone", "UTC").getOrCreate() as session:
        assert {str(value): found for value in VALUES if not value.is_met_by(found := outcome(value))} == {}


@needs_spark
@pytest.mark.slow
def test_spark_builds_clif_from_its_folder(tmp_path):
    session, folder = spark.without_cluster(tmp_path), saved_by_a_site(tmp_path / "site")
    session.sources["CLIF_DIR"] = str(folder)
    selection = [f"+{name}" for name in SELECTION[1].split()]

    said = harness.succeeded(
        harness.dbt_on(session, tmp_path, ["build", "--select", *selection], {"clif_timezone": CHICAGO})
    )

    assert "clif_input is absent or empty" in said
    assert_staged_as_on_duckdb(session, folder)
