"""What plain dbt refuses, in a project that installs this one."""

import gzip
import json

import pytest

from icu_concepts.building.dbt_process import DBT, dbt_environment
from icu_concepts.paths import PROJECT_ROOT
from support.ingesting import sample_bytes
from support.running import change, copy_sample_files, query, run, succeeded

pytestmark = pytest.mark.slow

WGET = "data/physionet.org/files/mimiciv/3.1"
SETTINGS = """
name: own
profile: own
vars: {start_date: 2150-01-01, height_range: 2, zero_date: 0, drug_list: a, icu_concepts: {definitions: corrected}}
models: {own: {+alias: "{{ var('drug_list', 'tall') }}"}}
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    for name, text in {
        "dbt_project.yml": SETTINGS,
        "packages.yml": json.dumps({"packages": [{"local": str(PROJECT_ROOT)}]}),
        "models/tall.sql": "select {{ var('height_range') }} as height, {{ zero() }} as zero",
        "macros/zero.sql": "{% macro zero() %}{{ var('zero_date') }}{% endmacro %}",
    }.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    copy_sample_files(folder / WGET)
    succeeded(dbt(folder, "deps"))
    return folder


def dbt(folder, *arguments, file="own.duckdb", plugin=True, data="data"):
    target = {"type": "duckdb", "path": file, "plugins": [{"module": "icu_concepts.dbt_plugin"}] if plugin else []}
    (folder / "profiles.yml").write_text(json.dumps({"own": {"target": "file", "outputs": {"file": target}}}))
    environment = {**dbt_environment(folder / "own.duckdb"), "DBT_PROFILES_DIR": str(folder), "MIMIC_IV_DIR": data}
    return run(*DBT, *arguments, cwd=folder, env=environment)


def refused(done):
    assert done.returncode != 0, done.stdout
    return done.stdout


def test_a_cut_file_is_refused_unless_verification_is_skipped(project):
    succeeded(dbt(project, "run", "--select", "stg_patients"))
    assert query(project / "own.duckdb", "select input from meta.built") == [("data",)]
    (project / WGET / "hosp/services.csv.gz").write_bytes(gzip.compress(sample_bytes("services")[:-2]))
    build = ("run", "--select", "stg_services")

    assert "services.csv.gz does not end with a line break" in refused(dbt(project, *build))
    assert "plugins: [{module: icu_concepts.dbt_plugin}]" in refused(dbt(project, *build, plugin=False))
    assert query(project / "own.duckdb", "select model from meta.built") == [("stg_patients",)]
    succeeded(dbt(project, *build, "--vars", "{skip_verification: true}", plugin=False))


def test_the_sample_needs_no_plugin(project):
    succeeded(dbt(project, "run", "--select", "stg_patients", file="sample.duckdb", plugin=False, data=""))


def test_a_misspelt_var(project):
    done = dbt(project, "run", "--select", "stg_patients", "--vars", "{culture_befor_hours: 48}", file="slip.duckdb")

    assert "Did you mean culture_before_hours?" in refused(done)
    assert query(project / "slip.duckdb", "show all tables") == []


def test_only_a_new_file_may_not_be_named_after_a_schema(project):
    build = ("run", "--select", "stg_patients")
    for _ in range(2):
        assert "'Study' is a schema" in refused(dbt(project, *build, file="Study.duckdb"))

    change(project / "Study.duckdb", "create table notes (note text)")
    succeeded(dbt(project, *build, file="Study.duckdb"))
