"""Runs the command and dbt as users do, and looks into what they wrote."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import duckdb

from icu_concepts.building.dbt_process import DBT, dbt_environment
from icu_concepts.library.macros import Macros
from icu_concepts.paths import PROJECT_ROOT

COMMAND = (sys.executable, "-m", "icu_concepts")


def run(*words, cwd=None, env=None):
    return subprocess.run([str(word) for word in words], cwd=cwd, env=env, capture_output=True, text=True, check=False)


def python_path(project=PROJECT_ROOT):
    return os.pathsep.join([str(project / "python"), str(Path(__file__).with_name("startup"))])


def command_environment(**settings):
    return {**os.environ, **{k: str(v) for k, v in settings.items()}}


def run_command(*arguments, cwd=None, **settings):
    """`icu-concepts ...`; keywords are environment variables."""
    return run(*COMMAND, *arguments, cwd=cwd, env=command_environment(**settings))


def run_dbt(database, *arguments, **settings):
    """Plain `dbt ...` from the project's root, with all that it writes kept beside the database."""
    environment = {**dbt_environment(database), **{k: str(v) for k, v in settings.items()}}
    return run(*DBT, *arguments, cwd=PROJECT_ROOT, env=environment)


def succeeded(done):
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
    return done


def refusal(done, exit_code):
    """The one line in which the command said no."""
    assert done.returncode == exit_code, done.stdout + done.stderr
    assert done.stdout == ""
    [line] = done.stderr.splitlines()
    assert line.startswith("Error: ") and "[icu-concepts]" not in line
    return line


def query(database, sql):
    with duckdb.connect(database, read_only=True) as connection:
        return connection.execute(sql).fetchall()


def change(database, sql):
    with duckdb.connect(database) as connection:
        connection.execute(sql)


def copy_sample_files(destination, dataset="mimic-iv"):
    """The sample's files in a folder of their own, where they pass for a user's data."""
    return shutil.copytree(PROJECT_ROOT / "sample" / dataset, destination)


def source_file(folder, table):
    [path] = folder.rglob(f"{table}.csv*")
    return path


def rewrite_source(folder, table, select):
    """Replace a source file by a query over its rows, which are called `original` and are all text."""
    path = source_file(folder, table)
    with duckdb.connect() as connection:
        connection.execute("create table original as from read_csv(?, all_varchar = true)", [str(path)])
        connection.sql(select).write_csv(str(path))


def analysis_rows(database, name):
    """An analysis's result. It is rendered here, since starting dbt would take longer than all the rest."""
    text = (PROJECT_ROOT / "analyses" / name).read_text(encoding="utf-8")
    return query(database, Macros().render(text, input_of=str))


def outdated(database):
    """Why each table that is marked as outdated is, by model."""
    return dict(query(database, "select model, outdated from meta.built where outdated is not null"))


def table_names(database):
    return {name for (name,) in query(database, "select schema_name || '.' || table_name from duckdb_tables()")}
