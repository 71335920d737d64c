"""The sample on a throwaway PostgreSQL server. `make test-engines` compares every table, on the demos."""

import psycopg2
import pytest

from icu_concepts.building.dbt_report import explain
from icu_concepts.library.macros import Macros
from icu_concepts.library.rebuilding import Rebuilder
from icu_concepts.library.sources import source_tables
from icu_concepts.paths import PROJECT_ROOT
from support.running import run_command, succeeded
from tools.engines import harness, postgres

SAMPLE = {"mimic-iv": PROJECT_ROOT / "sample" / "mimic-iv"}
AGE = ["run", "--select", "+age"]
BUILD = ["build", "--resource-type", "seed", "model", "--select"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("postgres")


@pytest.fixture
def server(postgres_server, folder):
    postgres.drop_schemas(postgres_server)
    postgres.load(postgres_server, folder, SAMPLE)
    return postgres_server


@pytest.fixture
def dbt(server, folder):
    return lambda arguments, **variables: harness.dbt_on(server, folder, arguments, {"without": "eicu", **variables})


def refusal(done):
    assert done.returncode != 0
    return done.stdout.partition("[icu-concepts] ")[2].splitlines()[0]


def outdated(server):
    return dict(server.query("select model, outdated from meta.built where outdated is not null").rows)


def converted(table, column, stored):
    return Macros().call("postgres_converted", source_tables()[table].node, table, column, stored)


def relations(server):
    """Replacing or renaming one changes this."""
    return server.query("select oid, relname from pg_class where relkind in ('r', 'v', 'm') order by 1").rows


def test_the_five_core_concepts_equal_duckdbs(server, dbt, sample_database):
    models = harness.core_models()
    selection = [f"+{model.dbt_name}" for model in models]
    harness.succeeded(dbt([*BUILD, *selection]))

    assert harness.differences(server, Rebuilder(sample_database), "corrected", models) == []
    recorded = dict(server.query("select model, row_count from meta.built").rows)
    for model in models:
        assert recorded[model.dbt_name] == len(server.query(f"select 1 from {model.relation}").rows) > 0

    indexed = "select indexdef from pg_indexes where schemaname = 'mimiciv_derived' and tablename = 'sofa'"
    assert [index.rpartition(" ")[2] for (index,) in server.query(indexed).rows] == ["(stay_id)"]


@pytest.mark.parametrize(
    ("column", "value", "stored", "expected"),
    [
        ("labevents.valuenum", "0.1", "real", 0.1),
        ("labevents.valuenum", "0.1", "numeric", 0.1),
        ("labevents.valuenum", "'NaN'", "numeric", None),
        ("labevents.valuenum", "1e400", "numeric", None),
        ("labevents.valuenum", "'-Infinity'", "double precision", None),
        ("diagnoses_icd.icd_code", "'0389'", "character(7)", "0389"),
        ("diagnoses_icd.icd_code", "' '", "character(7)", None),
        ("chartevents.value", "''", "character varying", None),
        ("chartevents.value", "'Bipap mask '", "character varying", "Bipap mask "),
        ("chartevents.stay_id", "30111.0", "numeric", 30111),
        ("chartevents.stay_id", "30111", "bigint", 30111),
        ("chartevents.stay_id", "'NaN'", "double precision", None),
        ("medication.drugordercancelled", "true", "boolean", "Yes"),
        ("medication.drugordercancelled", "false", "boolean", "No"),
        ("medication.drugordercancelled", "null", "boolean", None),
        ("medication.drugordercancelled", "'No'", "text", "No"),
        ("infusiondrug.drugrate", "0.00001", "real", "0.00001"),
        ("patient.age", "60.0", "numeric", "60"),
    ],
)
def test_a_stored_value_is_read_as_the_files_have_it(postgres_server, column, value, stored, expected):
    table, name = column.split(".")
    source = f"(select cast({value} as {stored}) as {name} offset 0) as raw"
    sql = converted(table, name, stored.split("(")[0])
    assert postgres_server.query(f"select {sql} from {source}").rows == [(expected,)]


@pytest.mark.parametrize(
    ("value", "stored"), [("73519.5", "numeric"), ("73519.5", "double precision"), ("7351900000", "bigint")]
)
def test_an_identifier_that_is_not_one_is_refused_without_being_quoted(postgres_server, value, stored):
    source = f"(select cast({value} as {stored}) as stay_id offset 0) as raw"
    with pytest.raises(psycopg2.DataError) as raised:
        postgres_server.query(f"select {converted('icustays', 'stay_id', stored)} from {source}")
    [line] = explain(str(raised.value), "stg_icustays", PROJECT_ROOT)
    assert line.startswith("icustays has a value in stay_id that is not an exact whole number")
    assert "73519" not in str(raised.value)


@pytest.mark.parametrize(
    ("column", "stored"),
    [("value", "integer"), ("stay_id", "real"), ("charttime", "date"), ("charttime", "text"), ("valuenum", "text")],
)
def test_a_type_that_may_have_lost_something_is_not_converted(column, stored):
    assert converted("chartevents", column, stored) is None


@pytest.mark.slow
def test_damaged_sources_are_refused_and_the_earlier_tables_stay(server, dbt, folder):
    harness.succeeded(dbt([*BUILD, "stg_patients", "stg_services"]))
    earlier = ["staging.stg_patients", "staging.stg_services"]
    before = list(server.tables(earlier))
    server.query(
        """
        alter table mimiciv_hosp.patients alter subject_id type numeric;
        update mimiciv_hosp.patients set subject_id = 73519.5
            where subject_id = (select max(subject_id) from mimiciv_hosp.patients);
        update mimiciv_hosp.services set transfertime = transfertime::date;
        insert into mimiciv_hosp.prescriptions select * from mimiciv_hosp.prescriptions;
        update mimiciv_icu.chartevents set itemid = 1 where itemid = 220045;
        insert into mimiciv_icu.icustays
            select subject_id, hadm_id, n, intime, outtime
            from (table mimiciv_icu.icustays limit 1) as one, generate_series(1, 100) as n;
        update mimiciv_hosp.d_labitems set label = 'Albumin' where itemid = 50912
        """,
        postgres.OWNER,
    )
    causes = {
        "stg_patients": "patients has a value in subject_id that is not an exact whole number",
        "stg_services": "has dates without their time of day in transfertime",
        "stg_prescriptions": "has repeated rows",
        "stg_chartevents": "has low coverage",
        "stg_labevents": "seem renumbered",
    }

    done = dbt([*BUILD, *(f"+{model}" for model in causes)])

    found = harness.errors(folder)
    assert set(found) == set(causes)
    assert {model: found[model] for model, cause in causes.items() if cause not in found[model]} == {}
    assert list(server.tables(earlier)) == before
    assert set(outdated(server)) == {"stg_patients", "stg_services"}
    written = [path.read_text() for path in [*folder.rglob("dbt.log"), folder / "target" / "run_results.json"]]
    assert not any("73519.5" in text for text in [done.stdout, *written])

    server.query("revoke select on mimiciv_hosp.d_labitems from builder", postgres.OWNER)
    harness.succeeded(dbt([*BUILD, "stg_chartevents", "stg_labevents"], partial_input=True))
    assert server.query("select partial_input from meta.built where model = 'stg_chartevents'").rows == [(True,)]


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
    assert harness.succeeded(dbt(AGE)).count("UNCHANGED") == 3

    server.query("update mimiciv_hosp.patients set anchor_age = 20", postgres.OWNER)
    server.query("create schema own; create materialized view own.ages as select * from mimiciv_derived.age")
    before = list(server.tables(["mimiciv_derived.age"]))
    patients = ["run", "--select", "stg_patients"]
    assert "dbt build --select +age" in harness.succeeded(dbt(patients))
    assert outdated(server) == {"age": "a source that has since changed"}
    assert list(server.tables(["mimiciv_derived.age"])) == before
    assert server.query("select distinct anchor_age from staging.stg_patients").rows == [(20,)]
    assert "materialized view own.ages" in refusal(dbt(AGE))

    # The record still names it, but it is no longer the table that we built.
    server.query("drop table staging.stg_patients; create table staging.stg_patients as select 1 as n")
    assert "did not build: staging.stg_patients" in refusal(dbt(patients))


@pytest.mark.slow
def test_a_view_that_has_changed_outdates_as_soon_as_it_is_staged_again(server, dbt):
    server.query(
        "alter table mimiciv_hosp.patients rename to people;"
        "create view mimiciv_hosp.patients as select * from mimiciv_hosp.people;"
        "grant select on mimiciv_hosp.patients to builder",
        postgres.OWNER,
    )
    patients = ["run", "--select", "stg_patients"]
    harness.succeeded(dbt(AGE))
    harness.succeeded(dbt(patients))
    assert outdated(server) == {}

    server.query("update mimiciv_hosp.people set anchor_age = 20", postgres.OWNER)
    assert "dbt build --select +age" in harness.succeeded(dbt(patients))
    assert outdated(server) == {"age": "a source that has since changed"}


@pytest.mark.slow
def test_a_changed_option_is_marked_by_dbt_and_renewed_by_the_command(server, dbt, folder):
    harness.succeeded(dbt(AGE))
    # As after an edit of any macro, every model must be compiled to be judged.
    server.query("update meta.built set template_hash = ''")
    changed = {"definitions": "corrected", "age_precision": "fractional"}
    assert "dbt build --select +age" in harness.succeeded(dbt(["run", "--select", "stg_services"], **changed))
    assert outdated(server) == {"age": "other options"}

    flags = ("--target", "engine", "--select", "stg_services")
    done = succeeded(run_command("build", *flags, cwd=folder, **server.environment))

    assert "Also building 1 table" in done.stderr
    assert outdated(server) == {}
    assert server.query("select 1 from mimiciv_derived.age where age <> floor(age)").rows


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

    assert "eICU was left out: there is none in eicu_crd." in done.stderr
    built = {model for (model,) in server.query("select model from meta.built").rows}
    assert "stg_patients" in built and "stg_eicu_patient" not in built


@pytest.mark.slow
def test_a_source_that_cannot_be_used_stops_the_build_with_its_cause(server, dbt):
    before = relations(server)
    for change, cause in [
        ("revoke select on mimiciv_hosp.patients from builder", "may not read mimiciv_hosp.patients"),
        ("alter table mimiciv_hosp.patients drop column dod", "lacks the column dod"),
    ]:
        server.query(change, postgres.OWNER)
        assert cause in refusal(dbt(AGE))
    assert relations(server) == before


@pytest.mark.slow
def test_an_optional_table_may_be_absent_and_may_come_and_go(server, dbt):
    def staged_rows():
        done = harness.succeeded(dbt([*BUILD, "+stg_omr", "stg_patients"]))
        [(rows,)] = server.query("select count(chartdate) from staging.stg_omr").rows
        return rows > 0, "has no omr." in done

    server.query("alter table mimiciv_hosp.omr rename to kept", postgres.OWNER)
    assert staged_rows() == (False, True)

    server.query("alter table mimiciv_hosp.kept rename to omr", postgres.OWNER)
    assert staged_rows() == (True, False)

    server.query("drop table mimiciv_hosp.omr", postgres.OWNER)
    harness.succeeded(dbt([*BUILD, "stg_patients"]))
    assert outdated(server) == {"stg_omr": "a source that has since changed"}
