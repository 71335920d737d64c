"""`build --target`: finding the target, and keeping its password to itself."""

import json
import socket

import pytest

import icu_concepts
from icu_concepts import IcuConceptsError, UsageError
from icu_concepts.building import target_build
from icu_concepts.building.dbt_process import Event
from icu_concepts.building.targets import find_target
from support.running import query, run_command, succeeded

POSTGRES = "{type: postgres, host: 127.0.0.1, port: %s, user: lab, password: %s, dbname: icu, schema: s, retries: 0}"


def profiles(folder, **outputs):
    text = "".join(f"{profile}:\n  outputs:\n    lab: {output}\n" for profile, output in outputs.items())
    (folder / "profiles.yml").write_text(text)
    return folder


def test_the_target_is_found_in_our_profile_or_in_the_only_one_that_has_it(tmp_path, monkeypatch):
    duckdb = "{type: duckdb}"
    assert find_target("lab", profiles(tmp_path, study=duckdb)).profile == "study"
    assert find_target("lab", profiles(tmp_path, study=duckdb, icu_concepts=duckdb)).profile == "icu_concepts"
    with pytest.raises(UsageError, match="DBT_PROFILE"):
        find_target("lab", profiles(tmp_path, study=duckdb, other=duckdb))
    monkeypatch.setenv("DBT_PROFILE", "other")
    assert find_target("lab", tmp_path).profile == "other"
    with pytest.raises(UsageError, match="no target 'cluster'"):
        find_target("cluster", tmp_path)


@pytest.mark.parametrize(
    "output",
    [
        "{type: duckdb, password: hunter2}",
        "{type: duckdb, pass: \"{{ env_var('LAB_KEY') }}\"}",
        "{type: duckdb, token: \"{{ env_var('UNSET_KEY', 'hunter2') }}\"}",
        "{type: duckdb, settings: {spark.hadoop.fs.s3a.secret.key: hunter2}}",
        "{type: duckdb, path: 'postgresql://lab:hunter2@db/icu'}",
    ],
)
def test_secrets_are_hidden_however_the_profile_gives_them(tmp_path, monkeypatch, output):
    monkeypatch.setenv("LAB_KEY", "hunter2")
    target = find_target("lab", profiles(tmp_path, study=output))

    assert target.hide("'hunter2' is wrong") == "'*****' is wrong"
    assert "hunter2" not in repr(target)


def test_a_broken_profile_is_not_quoted(tmp_path):
    with pytest.raises(IcuConceptsError, match="not valid YAML at line") as raised:
        find_target("lab", profiles(tmp_path, study="{type: postgres, password: @hunter2}"))
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    ("output", "arguments", "message"),
    [
        ("{type: snowflake}", {}, "run on duckdb, postgres, spark"),
        (POSTGRES % (1, "x"), {"mimic_iv": "data"}, "sources are schemas"),
        (POSTGRES % (1, "x"), {"database": "icu.duckdb"}, "are for the DuckDB file"),
        (POSTGRES % (1, "x"), {"source_schemas": {"hosp": "a"}}, "no source 'hosp'"),
        (POSTGRES % (1, "x"), {"schema_prefix": 'a"; drop'}, "letters, digits and underscores"),
    ],
)
def test_wrong_arguments_are_refused_before_dbt_starts(tmp_path, output, arguments, message):
    with pytest.raises(UsageError, match=message):
        icu_concepts.build(target="lab", profiles_dir=profiles(tmp_path, study=output), **arguments)


def test_dbt_s_complaint_about_a_password_reaches_neither_output_nor_log(tmp_path):
    """A password of digits is not a string to dbt, which quotes it as it says so."""
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        profiles(tmp_path, study=POSTGRES % (unused.getsockname()[1], "90817263"))
        done = run_command("build", "--target", "lab", cwd=tmp_path)
    written = [path for path in tmp_path.rglob("*") if path.is_file() and path.name != "profiles.yml"]

    assert done.returncode == 1
    assert "***** is not" in done.stderr
    assert "90817263" not in done.stdout + done.stderr
    assert written
    assert [path for path in written if b"90817263" in path.read_bytes()] == []


@pytest.mark.slow
def test_a_build_goes_where_the_profile_says(tmp_path):
    profiles(tmp_path, study="{type: duckdb, path: own.duckdb}")

    done = succeeded(run_command("build", "--target", "lab", "--select", "age", "--schema-prefix", "my_", cwd=tmp_path))

    [(rows,)] = query(tmp_path / "own.duckdb", "select count(*) from my_mimiciv_derived.age")
    assert f"Rows         {rows}\n" in done.stdout
    assert "Target       lab (duckdb)" in done.stdout


def on_a_server_that_lacks(monkeypatch, *absent):
    """Stands in for dbt. The last of the three databases cannot be left out."""

    def dbt(words, environment, on_event, folder):
        left_out = json.loads(words[words.index("--vars") + 1])["without"] if "--vars" in words else []
        for name in (name for name in absent if name not in left_out):
            facts = {"dataset": name, "title": name.upper(), "place": "x", "may_be_left_out": len(left_out) < 2}
            told = f"[icu-concepts absent] {json.dumps(facts)}"
            on_event(Event("JinjaLogInfo", told, {"msg": told}))
            on_event(Event("MainEncounteredError", "", {"exc": f"[icu-concepts] There is no {name}."}))
            return 2
        on_event(Event("LogModelResult", "", {"status": "success", "node_info": {"node_name": "age"}}))
        return 0

    monkeypatch.setattr(target_build, "run_dbt", dbt)


@pytest.mark.parametrize("absent", [["eicu"], ["mimic-iv", "eicu"]])
def test_the_user_is_told_of_each_database_that_was_left_out(tmp_path, monkeypatch, capsys, absent):
    on_a_server_that_lacks(monkeypatch, *absent)
    monkeypatch.chdir(tmp_path)

    result = icu_concepts.build(target="lab", profiles_dir=profiles(tmp_path, study="{type: duckdb}"))

    assert result.notices == tuple(f"{name.upper()} was left out: there is none in x." for name in absent)
    assert capsys.readouterr().err.splitlines() == list(result.notices)


def test_a_server_without_any_database_is_refused_for_each(tmp_path, monkeypatch):
    on_a_server_that_lacks(monkeypatch, "mimic-iv", "eicu", "clif")
    monkeypatch.chdir(tmp_path)

    with pytest.raises(icu_concepts.IcuConceptsError, match=r"no mimic-iv.\n.*no eicu.\n.*no clif"):
        icu_concepts.build(target="lab", profiles_dir=profiles(tmp_path, study="{type: duckdb}"))
