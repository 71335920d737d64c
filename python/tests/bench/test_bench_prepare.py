"""What `bench prepare` gives a solver, and what it keeps back."""

import gzip
import json
import re
import shutil
from collections import Counter

import duckdb
import pytest
from typer.testing import CliRunner

from icu_concepts import skills
from icu_concepts.bench import conditions
from icu_concepts.bench.preparing import instruction, name_map, operational_spec, prepare, skill_names, wording
from icu_concepts.bench.preparing.layout import community_tables, derived_tables
from icu_concepts.bench.preparing.raw_sql import raw_sql_skill, reference_query
from icu_concepts.bench.preparing.recovery import recovered, require_recoverable
from icu_concepts.cli import app
from icu_concepts.database.hashes import file_sha256
from icu_concepts.errors import IcuConceptsError, UsageError
from icu_concepts.library import catalogue
from icu_concepts.library.options import resolve
from icu_concepts.library.rebuilding import Rebuilder
from icu_concepts.library.sources import published_tables
from icu_concepts.paths import PROJECT_ROOT
from icu_concepts.tasks import find_task, tasks
from support.running import change, query

STANDARD, RAW, EICU = "mimic-suspicion-infection", "mimic-gcs-24h-raw", "eicu-gcs"
M4BENCH = resolve("m4bench")
SQL = re.compile(r"\bselect\b|\bsql\b|group by|order by|mimiciv_|eicu_crd|itemid", re.IGNORECASE)


@pytest.fixture(scope="module")
def prepared(sample_database, tmp_path_factory):
    out = tmp_path_factory.mktemp("it's prepared")
    return prepare(
        [STANDARD, RAW, EICU],
        out=out,
        database=sample_database,
        conditions=conditions.CONDITIONS,
        schemas=conditions.SCHEMAS,
    )


def setting_of(prepared, task, condition="no-skill", schema="native"):
    [found] = [s for s in prepared.settings if (s.task, s.condition, s.schema) == (task, condition, schema)]
    return found


def database_of(prepared, task, schema="native"):
    return prepared.folder / setting_of(prepared, task, schema=schema).database


def columns_in(path):
    with duckdb.connect(path, read_only=True) as connection:
        listed = "select table_schema || '.' || table_name, list(column_name order by ordinal_position)"
        return dict(connection.execute(f"{listed} from information_schema.columns group by 1").fetchall())


def attach(connection, path, alias):
    connection.execute(f"""attach '{str(path).replace("'", "''")}' as {alias} (read_only)""")


def rows(connection, sql):
    found = connection.execute(sql).fetchall()
    return Counter(tuple(round(cell, 9) if isinstance(cell, float) else cell for cell in row) for row in found)


@pytest.mark.parametrize("task", {task.reference.table: task.name for task in tasks().values()}.values())
def test_texts_state_the_contract_and_give_away_no_recipe(task):
    text, spec = instruction(task), operational_spec(task)
    assert re.findall(r"`(\w+)`", text.partition("in order:")[2]) == list(find_task(task).contract.columns)
    assert wording.MODE_SENTENCES[find_task(task).mode] in text
    assert not SQL.search(text + spec)
    assert not re.search(r"\d{5}|mimic-code|MIT-LCP|M4Bench", text + spec)
    assert len(spec.split()) > 100


def test_only_the_operational_spec_changes_the_instruction():
    plain = instruction(STANDARD)
    assert [c for c in conditions.CONDITIONS if instruction(STANDARD, c) != plain] == ["operational-spec"]
    assert instruction(STANDARD, "operational-spec").startswith(plain)
    assert "72 hours" not in plain
    assert "72 hours" in operational_spec(STANDARD)
    assert "48 hours" in operational_spec(STANDARD, resolve("m4bench", {"culture_before_hours": 48}))
    assert operational_spec(STANDARD, resolve("m4bench", {"oliguria": "every_hour"})) == operational_spec(STANDARD)
    with pytest.raises(IcuConceptsError, match=r"does not describe .*screening_cultures=excluded"):
        operational_spec(STANDARD, resolve("corrected"))


def test_a_missing_or_empty_specification_is_an_error(monkeypatch, tmp_path):
    monkeypatch.setattr(wording, "TEXTS", tmp_path)
    with pytest.raises(IcuConceptsError, match="no operational specification"):
        operational_spec(EICU)
    (tmp_path / "operational").mkdir()
    (tmp_path / "operational" / "eicu_gcs.md.j2").write_text("\n")
    with pytest.raises(IcuConceptsError, match="no operational specification"):
        operational_spec(EICU)


@pytest.mark.parametrize(("schema", "tables"), [("obfuscated", 14), ("restructured", 9)])
def test_the_dictionary_is_partial_and_holds_no_native_name(schema, tables):
    text = instruction(STANDARD, schema=schema)
    dictionary = text.partition("| Schema |")[2]
    assert "MIMIC" not in text
    assert Counter(re.findall(r"^\| `(ds_\d`|ds_\d\.|c_)", dictionary, re.MULTILINE)).total() == 3 + tables + 47
    described = wording._dictionary()
    native = {name.rpartition(".")[2] for kind in ("schemas", "tables", "columns") for name in described[kind]}
    assert native & set(re.findall(r"\w+", dictionary.lower())) == set()


def test_names_are_numbered_by_sorted_position():
    names = name_map()
    assert names.schemas == {"mimiciv_derived": "ds_1", "mimiciv_hosp": "ds_2", "mimiciv_icu": "ds_3"}
    assert names.tables["mimiciv_icu.chartevents"] == "ds_3.t_002"
    assert len(set(names.tables.values())) == 22 + 9 + 65
    assert [names.columns[name] for name in sorted(names.columns)] == sorted(set(names.columns.values()))


def test_the_community_tables_are_those_tagged_mimic_code():
    tagged = {model.table: model for model in catalogue.concepts() if "mimic_code" in model.tags}
    assert community_tables().keys() == tagged.keys()
    for task in tasks().values():
        withheld = tagged.keys() - set(derived_tables(task))
        assert withheld == set(tagged if task.mode == "raw" else task.withheld)


def test_each_condition_gives_its_skills_with_their_side_files(prepared):
    def given(condition, task=STANDARD):
        folder = prepared.folder / setting_of(prepared, task, condition).skills
        return {
            skill.name: {file.relative_to(skill).as_posix(): file.read_text("utf-8") for file in skill.rglob("*.md")}
            for skill in folder.iterdir()
        }

    assert given("no-skill") == given("operational-spec") == {}
    assert given("with-skill") == {"suspicion-of-infection": skills.files("suspicion-of-infection")}
    assert given("with-skill-decoy") == {"ventilation-classification": skills.files("ventilation-classification")}
    assert list(given("with-skill", EICU)["gcs-calculation"].keys() - {"SKILL.md"}) == ["references/eicu.md"]
    assert list(given("with-skill-rawsql")) == [STANDARD]
    assert given("with-skill-all") == {name: skills.files(name) for name in skills.benchmark_names()}
    assert all(skill_names(task, "with-skill-decoy")[0] not in task.skills for task in tasks().values())


def test_hashes_are_of_the_files(prepared):
    assert len(prepared.settings) == 6 * (3 + 3 + 1)
    setting = setting_of(prepared, EICU, "with-skill")
    assert setting.hashes["instruction"] == file_sha256(prepared.folder / setting.instruction)
    assert setting.hashes["database"] == file_sha256(prepared.folder / setting.database)
    assert setting.hashes["reference"] == file_sha256(prepared.references / "eicu_gcs.csv.gz")
    assert setting.hashes["skills"] != setting_of(prepared, EICU).hashes["skills"]
    assert json.loads(prepared.name_map.read_text())["columns"] == name_map().columns


@pytest.mark.parametrize(("task", "dataset"), [(RAW, "mimic-iv"), (EICU, "eicu")])
def test_a_raw_task_has_every_source_table_whole_and_nothing_else(prepared, task, dataset):
    files = {file.name.lower().split(".")[0]: file for file in (PROJECT_ROOT / "sample" / dataset).rglob("*.csv.gz")}
    tables = columns_in(database_of(prepared, task))
    assert {table.partition(".")[2] for table in tables} == files.keys()
    with duckdb.connect(database_of(prepared, task), read_only=True) as connection:
        for table, columns in tables.items():
            header, *lines = gzip.decompress(files[table.partition(".")[2]].read_bytes()).decode().splitlines()
            assert columns == header.lower().split(",")
            assert connection.execute(f"select count(*) from {table}").fetchone() == (len(lines),)


def test_a_standard_task_keeps_no_trace_of_what_is_withheld(prepared):
    file = database_of(prepared, STANDARD)
    added = columns_in(file).keys() - columns_in(database_of(prepared, RAW)).keys()
    assert added == {f"mimiciv_derived.{n}" for n in community_tables().keys() - {"suspicion_of_infection", "sepsis3"}}
    content = file.read_bytes()
    assert b"first_day_sofa" in content
    assert not re.search(rb"suspicion_of|suspected_inf|sepsis3|culture_time|positive_culture|stg_|conforms_to", content)
    for schema in ("obfuscated", "restructured"):
        assert not re.search(rb"mimiciv_|subject_id|first_day", database_of(prepared, STANDARD, schema).read_bytes())


def differences_from(definitions, file, database, options=None):
    """The derived tables of a solver's file that are not what these definitions give."""
    tables = Rebuilder(database).under(definitions, options)
    with duckdb.connect(file, read_only=True) as solver:
        derived = {t.partition(".")[2]: c for t, c in columns_in(file).items() if t.startswith("mimiciv_derived.")}
        assert len(derived) == 63
        return [
            name
            for name, columns in derived.items()
            if Counter(solver.execute(f"from mimiciv_derived.{name}").fetchall())
            != Counter(tables.query(f"select {', '.join(columns)} from {tables[name]}"))
        ]


def test_a_solver_s_derived_tables_are_the_paper_s_in_a_corrected_database(prepared, sample_database):
    file = database_of(prepared, STANDARD)

    assert differences_from("m4bench", file, sample_database) == []
    assert {"sofa", "ventilation", "rrt"} <= set(differences_from("corrected", file, sample_database))


def test_a_database_with_one_reference_is_enough_and_is_not_changed(sample_database, sample_copy, tmp_path):
    [(needed,)] = query(sample_copy, "select made_from from meta.built where model = 'ref_mimic_suspicion_infection'")
    others = f"select schema_name, table_name from meta.built where model not in {json.loads(needed)}"
    change(sample_copy, ";".join(f"drop table {schema}.{table}" for schema, table in query(sample_copy, others)))
    before = file_sha256(sample_copy)

    done = CliRunner().invoke(
        app, ["bench", "prepare", STANDARD, "--out", str(tmp_path), "--database", str(sample_copy)]
    )

    assert done.exit_code == 0, done.exception
    assert "references" not in done.stderr
    [file] = (tmp_path / "databases").iterdir()
    assert differences_from("m4bench", file, sample_database) == []
    assert file_sha256(sample_copy) == before


def test_the_raw_sql_gives_each_reference(prepared, sample_database):
    """On the sources and the concepts that are not withheld: helpers and seeds are out of its reach."""
    with duckdb.connect(sample_database, read_only=True) as built, duckdb.connect() as solver:
        for alias, path in {"m": database_of(prepared, RAW), "e": database_of(prepared, EICU)}.items():
            attach(solver, path, alias)
            for table in columns_in(path):
                solver.execute(f"create schema if not exists {table.partition('.')[0]}")
                solver.execute(f"create view {table} as from {alias}.{table}")
        paper = Rebuilder(sample_database, solver).under("m4bench")
        solver.execute("create schema mimiciv_derived")
        for name in community_tables():
            solver.execute(f"create view mimiciv_derived.{name} as from {paper[name]}")
        for task in {task.reference.table: task for task in reversed(tasks().values())}.values():
            sql = raw_sql_skill(task, M4BENCH).split("```")[1].removeprefix("sql")
            assert task.mode == "raw" or not set(task.withheld) & set(re.findall(r"mimiciv_derived\.(\w+)", sql))
            assert rows(solver, sql) == rows(built, f"from {task.reference.relation}"), task.name


@pytest.mark.slow
@pytest.mark.parametrize("schema", ["obfuscated", "restructured"])
def test_every_reference_can_be_derived_again_from_a_transformed_database(prepared, sample_database, schema):
    with duckdb.connect(sample_database, read_only=True) as built, duckdb.connect() as solver:
        attach(solver, database_of(prepared, RAW, schema), "solver")
        solver.execute("create schema mimiciv_hosp; create schema mimiciv_icu")
        for table, columns in columns_in(database_of(prepared, RAW)).items():
            solver.execute(f"create table {table} as {recovered('solver', table, columns, schema)}")
        for model in (model for model in catalogue.references() if model.dataset == "mimic-iv"):
            derived = rows(solver, reference_query(model, set(), M4BENCH))
            assert derived == rows(built, f"from {model.relation}"), model.name


@pytest.mark.parametrize(
    ("damage", "table"),
    [
        ("delete from solver.ds_3.t_901 where rowid = 0", "chartevents"),
        ("insert into solver.ds_3.t_902 from solver.ds_3.t_902 where c_902 = 'out' limit 1", "outputevents"),
        (f"update solver.ds_2.t_901 set {name_map().columns['anchor_age']} = 1", "patients"),
    ],
)
def test_the_proof_notices_a_lost_added_or_changed_row(prepared, tmp_path, damage, table):
    native = database_of(prepared, RAW)
    with duckdb.connect(shutil.copy(database_of(prepared, RAW, "restructured"), tmp_path / "solver.duckdb")) as solver:
        attach(solver, native, "native")
        solver.execute(damage)
        with pytest.raises(IcuConceptsError, match=f"does not give mimiciv_\\w+.{table} back"):
            require_recoverable(solver, "native", "solver", columns_in(native), "restructured")


@pytest.fixture
def own_input(sample_database, tmp_path):
    """A database whose record names a copy of the sample's MIMIC-IV files, which have other times."""
    folder = shutil.copytree(PROJECT_ROOT / "sample" / "mimic-iv", tmp_path / "data [1]", copy_function=shutil.copy)
    (folder / "hosp" / "d_labitems.csv.gz").unlink()
    database = shutil.copy(sample_database, tmp_path / "own.duckdb")
    with duckdb.connect(database) as connection:
        connection.execute("update meta.built set input = ? where dataset = 'mimic-iv'", [str(folder)])
    return database, folder


def test_further_tables_are_typed_however_they_were_saved_and_our_additions_stay_out(own_input, tmp_path):
    database, folder = own_input
    (folder / "hosp" / "Procedures_ICD.csv").write_text(
        "Export;;;;;;\nindex;ICD_CODE;icd_version;subject_id;hadm_id;seq_num;chartdate\n"
        "0;0040;9;1.0;2;1;2150/01/02\n;;;;;;\n"
    )
    item = "select 50912.0::double as itemid, 7 as label, 'Blood' as fluid, null as kind"
    duckdb.sql(item).write_parquet(str(folder / "hosp" / "d_labitems.parquet"))
    with duckdb.connect(database) as connection:
        connection.execute("alter table mimiciv_derived.age add column hint integer")
        assert connection.execute("select count(*) > 0 from mimiciv_derived.septic_shock").fetchall() == [(True,)]
        connection.execute("update meta.built set conforms_to = '[]'")
    out = tmp_path / "out"
    done = CliRunner().invoke(app, ["bench", "prepare", STANDARD, "--out", str(out), "--database", str(database)])
    assert done.exit_code == 0, done.exception
    assert "not the m4bench references" in done.stderr
    assert "d_labitems.parquet has no column category" in done.stderr
    # The sample's drug tables have only the columns that it fills.
    assert re.findall(r"(\w+)[.][\w.]+ has no column", done.stderr) == ["d_labitems", "emar", "emar_detail", "pharmacy"]
    assert "lacks caregiver, d_hcpcs" in done.stderr
    [file] = (out / "databases").iterdir()
    assert "hint" not in columns_in(file)["mimiciv_derived.age"]
    assert "mimiciv_derived.septic_shock" not in columns_in(file)
    with duckdb.connect(file, read_only=True) as solver:
        [procedure] = solver.execute("from mimiciv_hosp.procedures_icd").fetchall()
        assert repr(procedure) == "(1, 2, 1, datetime.date(2150, 1, 2), '0040', 9)"
        assert repr(solver.execute("from mimiciv_hosp.d_labitems").fetchall()) == "[(50912, '7', 'Blood')]"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("hosp/patients.csv.gz", gzip.compress(b"subject_id\n1\n"), "has changed since"),
        ("hosp/d_labitems.csv", b"itemid,label\nsecret,x\n", "a value in itemid that is not a whole number"),
        ("hosp/d_labitems.csv", b"secret,x\n1,x\n", "has no header"),
        ("hosp/d_labitems.csv.gz", gzip.compress(b"itemid,label\n1,secret\n")[:-9], "d_labitems.csv.gz"),
        ("hosp/d_labitems.csv", b"itemid,label\n" + b"1,a\n" * 30000 + b"2,secret,x\n", "line 30002 has 3 columns"),
        ("patients.csv", b"subject_id\n1\n", "more than one candidate"),
    ],
    ids=["changed", "bad value", "no header", "cut off", "ragged", "twice"],
)
def test_bad_input_is_named_and_leaves_nothing(own_input, tmp_path, name, content, message):
    database, folder = own_input
    (folder / name).write_bytes(content)
    with pytest.raises(IcuConceptsError, match=message) as refusal:
        prepare([RAW], out=tmp_path / "out", database=database, conditions=["no-skill"])
    assert "secret" not in str(refusal.value)
    assert list((tmp_path / "out").iterdir()) == []


def test_wrong_requests_are_refused(prepared, sample_database, tmp_path):
    for request, message in [
        ({"tasks": ["mimic-sofa"]}, "Did you mean"),
        ({"conditions": ["decoy"]}, "with-skill-decoy"),
        ({"schemas": ["hidden"]}, "obfuscated"),
        ({"tasks": [EICU], "schemas": ["obfuscated"]}, "Only MIMIC-IV"),
    ]:
        with pytest.raises(UsageError, match=message):
            prepare(out=tmp_path, database=sample_database, **request)
    with pytest.raises(IcuConceptsError, match="not empty"):
        prepare([EICU], out=prepared.folder, database=sample_database)


def test_a_memory_limit_that_is_no_size_is_named(sample_database, tmp_path, monkeypatch):
    monkeypatch.setenv("ICU_CONCEPTS_MEMORY_LIMIT", "plenty")
    with pytest.raises(UsageError, match="ICU_CONCEPTS_MEMORY_LIMIT must be a size"):
        prepare([EICU], out=tmp_path, database=sample_database)


def test_the_declared_source_tables_are_those_of_the_published_demos(test_data):
    for dataset in ("mimic-iv", "eicu"):
        headers = {}
        for path in (test_data / "data" / f"{dataset}-demo").rglob("*.csv.gz"):
            with gzip.open(path, "rt") as file:
                headers[path.name.lower().split(".")[0]] = file.readline().strip().lower().split(",")
        assert {table.name: list(table.types) for table in published_tables(dataset)} == headers


@pytest.mark.parametrize(("task", "demo"), [(RAW, "mimic"), pytest.param(EICU, "eicu", marks=pytest.mark.slow)])
def test_a_solver_gets_every_table_of_an_open_demo(task, demo, request, tmp_path):
    prepared = prepare([task], out=tmp_path, database=request.getfixturevalue(demo), conditions=["no-skill"])
    published = {f"{table.schema}.{table.name}" for table in published_tables(find_task(task).reference.dataset)}
    assert published <= set(columns_in(database_of(prepared, task)))
