"""The sample on a throwaway PostgreSQL server. `make test-engines` compares every table, on the demos."""

import os

import pytest

from icu_concepts.library.macros import Macros
from icu_concepts.library.rebuilding import Rebuilder
from icu_concepts.paths import PROJECT_ROOT
from support.running import run_command, succeeded
from tools.engines import harness, postgres

SAMPLE = {"mimic-iv": PROJECT_ROOT / "sample" / "mimic-iv"}
AGE = ["run", "--select", "+age"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("postgres")


@pytest.fixture(scope="module")
def running_server():
    if postgres.programs() is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("PostgreSQL is not installed")
    with postgres.empty_server() as server:
        yield server


@pytest.fixture
def server(running_server, folder):
    postgres.drop_schemas(running_server)
    postgres.load(running_server, folder, SAMPLE)
    return running_server


@pytest.fixture
def dbt(server, folder):
    return lambda arguments, **variables: harness.dbt_on(server, folder, arguments, {"without": "eicu", **variables})


def refusal(done):
    assert done.returncode != 0
    return done.stdout.partition("[icu-concepts] ")[2].splitlines()[0]


def relations(server):
    """Replacing or renaming one changes this."""
    return server.query("select oid, relname from pg_class where relkind in ('r', 'v', 'm') order by 1").rows


def test_the_five_core_concepts_equal_duckdbs(server, dbt, sample_database):
    models = harness.core_models()
    selection = [f"+{model.dbt_name}" for model in models]
    harness.succeeded(dbt(["build", "--resource-type", "seed", "model", "--select", *selection]))

    assert harness.differences(server, Rebuilder(sample_database), "corrected", models) == []
    recorded = dict(server.query("select model, row_count from meta.built").rows)
    for model in models:
        assert recorded[model.dbt_name] == len(server.query(f"select 1 from {model.relation}").rows) > 0

    indexed = "select indexdef from pg_indexes where schemaname = 'mimiciv_derived' and tablename = 'sofa'"
    assert [index.rpartition(" ")[2] for (index,) in server.query(indexed).rows] == ["(stay_id)"]

    conversions = [
        ("0.1", "real", "double", 0.1),
        ("'NaN'", "numeric", "double", None),
        ("'-Infinity'", "double precision", "double", None),
        ("'0389'", "character(7)", "varchar", "0389"),
        ("' '", "character(7)", "varchar", None),
        ("''", "character varying", "varchar", None),
        ("'Bipap mask '", "character varying", "varchar", "Bipap mask "),
        ("30111.0", "numeric", "integer", 30111),
    ]
    for value, stored, wanted, expected in conversions:
        sql = Macros().call("postgres_converted", f"cast({value} as {stored})", stored.split("(")[0], wanted, False)
        assert server.query(f"select {sql}").rows == [(expected,)]


@pytest.mark.parametrize(
    ("stored", "wanted"), [("integer", "varchar"), ("real", "integer"), ("date", "timestamp"), ("text", "double")]
)
def test_a_type_that_may_have_lost_something_is_not_converted(stored, wanted):
    assert Macros().call("postgres_converted", '"column"', stored, wanted, False) is None


@pytest.mark.slow
def test_a_labs_tables_and_views_outlive_a_build(server, dbt):
    server.query("create schema mimiciv_derived; create table mimiciv_derived.age (n integer)")
    server.query("create table mimiciv_derived.sofa as select 1 as n")
    before = relations(server)
    assert "did not build: mimiciv_derived.age. " in refusal(dbt(AGE))
    assert relations(server) == before

    harness.succeeded(dbt(AGE, schema_prefix="icu_"))
    assert server.query("select age from icu_mimiciv_derived.age").rows
    assert set(before) < set(relations(server))

    server.query("create view mimiciv_derived.mine as select * from mimiciv_derived.age")
    assert "view mimiciv_derived.mine (on mimiciv_derived.age)" in refusal(dbt(AGE, replace_foreign_tables=True))
    server.query("drop view mimiciv_derived.mine")
    harness.succeeded(dbt(AGE, replace_foreign_tables=True))
    assert server.query("select age from mimiciv_derived.age").rows
    assert server.query("select n from mimiciv_derived.sofa").rows == [(1,)]


@pytest.mark.slow
def test_a_changed_source_outdates_what_was_built_from_it(server, dbt):
    harness.succeeded(dbt(AGE))
    assert harness.succeeded(dbt(AGE)).count("UNCHANGED") == 2

    server.query("update mimiciv_hosp.patients set anchor_age = 20", postgres.OWNER)
    server.query("create schema own; create materialized view own.ages as select * from mimiciv_derived.age")
    patients = ["run", "--select", "stg_patients"]
    assert "materialized view own.ages" in refusal(dbt(patients))
    server.query("drop materialized view own.ages")
    assert "Dropped 2 stale tables, built with a source table that has changed" in harness.succeeded(dbt(patients))
    assert server.query("select to_regclass('mimiciv_derived.age')").rows == [(None,)]
    assert server.query("select distinct anchor_age from staging.stg_patients").rows == [(20,)]

    # The record still names it, but it is no longer the table that we built.
    server.query("drop table staging.stg_patients; create table staging.stg_patients as select 1 as n")
    assert "did not build: staging.stg_patients" in refusal(dbt(patients))


@pytest.mark.slow
def test_a_server_keeps_its_definitions(server, dbt, folder):
    labels = "select definitions, options::json ->> 'age_precision' from meta.built where model = 'age'"
    harness.succeeded(dbt(AGE, definitions="mimic-code", age_precision="fractional"))
    before = relations(server)

    assert '"definitions": "mimic-code", "age_precision": "fractional"' in refusal(dbt(AGE))
    assert relations(server) == before

    done = succeeded(run_command("build", "--target", "engine", "--select", "age", cwd=folder, **server.environment))
    assert "Definitions  mimic-code, with age_precision=fractional\n" in done.stdout
    assert server.query(labels).rows == [("mimic-code", "fractional")]


@pytest.mark.slow
def test_the_command_leaves_out_a_database_that_the_server_lacks(server, dbt, folder):
    harness.succeeded(dbt(["parse"]))  # Writes the profile.
    flags = ("--target", "engine", "--select", "stg_*patient*")

    done = succeeded(run_command("build", *flags, cwd=folder, **server.environment))

    assert "Only one database was built. There is no eICU in eicu_crd." in done.stderr
    built = {model for (model,) in server.query("select model from meta.built").rows}
    assert "stg_patients" in built and "stg_eicu_patient" not in built


@pytest.mark.slow
def test_a_source_that_cannot_be_used_stops_the_build_with_its_cause(server, dbt):
    before = relations(server)
    for change, cause in [
        ("revoke select on mimiciv_hosp.patients from builder", "may not read mimiciv_hosp.patients"),
        ("alter table mimiciv_hosp.patients drop column dod", "lacks the columns dod"),
    ]:
        server.query(change, postgres.OWNER)
        assert cause in refusal(dbt(AGE))
    assert relations(server) == before
