"""Kills, a full disk, users' own tables and old clients."""

import os
import resource
import signal
import subprocess
import sys
import time

import duckdb
import pytest

import icu_concepts
from icu_concepts.building.dbt_process import log_file
from icu_concepts.inputs.views import OF_INPUT
from support.running import (
    COMMAND,
    change,
    command_environment,
    copy_sample_files,
    outdated,
    query,
    refusal,
    rewrite_source,
    run,
    run_command,
    succeeded,
)
from tools.fingerprints import fingerprints

pytestmark = pytest.mark.slow

INFECTION = ("--select", "suspicion_of_infection")
OTHER_OPTION = ("--set", "culture_before_hours=1")
PATIENCE_SECONDS = 600


class Site:
    def __init__(self, base):
        self.folder, self.database = copy_sample_files(base / "data"), base / "icu.duckdb"
        self.words = ["build", "--mimic-iv", str(self.folder), "--database", str(self.database)]

    def remove_database(self):
        self.database.unlink(missing_ok=True)
        self.database.with_suffix(".duckdb.wal").unlink(missing_ok=True)

    def build(self, *flags):
        return succeeded(run_command(*self.words, *flags))

    def start(self, *flags, **settings):
        log_file(self.database).unlink(missing_ok=True)
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "start_new_session": True}
        environment = command_environment(ICU_CONCEPTS_LOG_LEVEL="debug")
        return subprocess.Popen([*COMMAND, *self.words, *flags], env=environment, **pipes, **settings)

    def await_log(self, process, text, times=1):
        log = log_file(self.database)
        while not log.exists() or log.read_bytes().count(text.encode()) < times:
            assert process.poll() is None, f"The build ended before it logged {text}: {process.stderr.read()}"
            time.sleep(0.02)

    def interrupt(self, flags, text, times, send, sent):
        # A test run that was started in the background would pass on its deafness to Ctrl-C.
        with self.start(*flags, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
            self.await_log(process, text, times)
            send(process.pid, sent)
            process.communicate()
        assert process.returncode == (130 if sent == signal.SIGINT else -sent)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.is_locked():
            assert time.monotonic() < deadline
            time.sleep(0.02)
        assert "Done. PASS" not in log_file(self.database).read_text(), "dbt outlived the command"

    def is_locked(self):
        try:
            query(self.database, "select 1")
        except duckdb.IOException as error:
            return "lock" in str(error)
        return False

    def unrecorded_tables(self):
        listed = f"""
            select table_schema, table_name from information_schema.tables
            where table_schema != 'meta' and table_comment is distinct from '{OF_INPUT}'
        """
        return set(query(self.database, f"{listed} except select schema_name, table_name from meta.built"))

    def times_of_staging(self):
        return set(query(self.database, "select model, built_at from meta.built where file_stamp is not null"))


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)


def finish(done):
    stdout, stderr = done.communicate()
    return subprocess.CompletedProcess(done.args, done.returncode, stdout, stderr)


def test_a_user_s_objects_survive_even_under_one_of_our_names(site):
    change(
        site.database,
        """
        create schema study; create schema mimiciv_derived;
        create table study.cohort as select 1 as n;
        create table mimiciv_derived.age as select 2 as n;
        create index by_n on mimiciv_derived.age (n);
        create table mimiciv_derived.age_old as select 3 as n;
        create table mimiciv_derived.sofa as select 4 as n;
        create view mimiciv_derived."ICUSTAY_TIMES" as select 5 as n;
        create view study.ages as select count(*) from mimiciv_derived.age;
        create table mimiciv_derived.height__dbt_backup as select 6 as n;
        """,
    )

    done = site.build("--select", "age,icustay_times")

    assert "mimiciv_derived.age is not in the record of built tables. It is kept as age_old2." in done.stderr
    kept = {"age_old2": 2, "age_old": 3, "sofa": 4, "icustay_times_old": 5}
    assert {name: query(site.database, f"from mimiciv_derived.{name}")[0][0] for name in kept} == kept
    assert query(site.database, "from study.cohort") == [(1,)]
    assert query(site.database, "from study.ages") == [(len(icu_concepts.read("age", database=site.database)),)]
    users = {("study", "cohort"), ("study", "ages"), *(("mimiciv_derived", name) for name in kept)}
    assert site.unrecorded_tables() == users
    with pytest.raises(icu_concepts.IcuConceptsError, match="not built"):
        icu_concepts.read("sofa", database=site.database)


def test_a_second_build_and_a_notebook_that_come_during_parsing_are_named(site):
    with site.start("--select", "age") as first:
        site.await_log(first, "Running with dbt")
        with duckdb.connect(site.database):
            assert "in use by another build" in refusal(run_command(*site.words), 1)
            assert "open in another program" in refusal(finish(first), 1)


def test_a_full_disk_gives_one_line_and_the_build_can_be_finished(site):
    megabyte = 1 << 20
    by_many_nurses = "select original.* replace (n as caregiver_id) from original, range(47) t(n)"
    rewrite_source(site.folder, "chartevents", by_many_nurses)
    change(site.database, "create table mine as select random() as n from range(4000000)")

    # With little room dbt's own files fail; with more, only the database does, which is already larger.
    for room in (megabyte // 16, 20 * megabyte):
        limit = {"preexec_fn": lambda room=room: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))}
        with site.start("--select", "stg_chartevents", **limit) as process:
            assert f"no room left for {site.database}" in refusal(finish(process), 1)
    assert "stg_chartevents" not in fingerprints(site.database)

    site.build("--select", "stg_chartevents")
    assert "stg_chartevents" in fingerprints(site.database)
    assert site.unrecorded_tables() == {("main", "mine")}
    assert query(site.database, "select count(*) from mine") == [(4000000,)]


def test_a_build_killed_at_several_moments_ends_as_an_undisturbed_one(site):
    marks = []

    def disturbed(flags, moments):
        """The tables after each interruption, and after the build that finishes."""
        states, staged = [], set()
        for moment in moments:
            site.interrupt(flags, *moment)
            states.append(fingerprints(site.database))
            marks.append(outdated(site.database))
            assert site.unrecorded_tables() == set()
            staged |= site.times_of_staging()
        site.build(*flags)
        assert staged and staged <= site.times_of_staging(), "a file was read again"
        assert site.unrecorded_tables() == set()
        return states, fingerprints(site.database)

    site.build(*INFECTION)
    first = fingerprints(site.database)
    site.remove_database()
    moments = [
        ("OK created", 1, os.kill, signal.SIGKILL),
        ("OK created", 3, os.killpg, signal.SIGINT),
        ("create or replace table", 2, os.killpg, signal.SIGKILL),
    ]
    states, finished = disturbed(INFECTION, moments)
    assert finished == first
    assert all(state.items() < first.items() for state in states)

    moments = [
        ("OK hook: icu_concepts.on-run-start", 1, os.killpg, signal.SIGKILL),
        ("create or replace table", 2, os.kill, signal.SIGKILL),
    ]
    states, finished = disturbed((*INFECTION, *OTHER_OPTION), moments)
    site.remove_database()
    site.build(*INFECTION, *OTHER_OPTION)
    second = fingerprints(site.database)
    assert finished == second != first
    for state, marked in zip(states, marks[-2:], strict=True):
        assert state == {name: (first if name in marked else second)[name] for name in first}


READ_EVERY_TABLE = """
import sys, duckdb
connection = duckdb.connect(sys.argv[1], read_only=True)
print(duckdb.__version__)
for schema, table in connection.execute("select table_schema, table_name from information_schema.tables").fetchall():
    rows = connection.execute(f'select columns(*)::text from "{schema}"."{table}"').fetchall()
    print(schema, table, len(rows), sum(len(cell) for row in rows for cell in row if cell))
"""


def test_old_clients_read_every_table_after_one_build_and_after_another(sample_copy, tmp_path):
    versions = ("1.1.3", "1.4.1")
    for version in versions:
        succeeded(run(sys.executable, "-m", "pip", "install", "--target", tmp_path / version, f"duckdb=={version}"))

    def read_with(**settings):
        done = run(sys.executable, "-c", READ_EVERY_TABLE, sample_copy, env={**os.environ, **settings})
        version, *tables = succeeded(done).stdout.splitlines()
        return version, sorted(tables)

    def check_clients():
        _, tables = read_with()
        assert len(tables) > 100
        for version in versions:
            assert read_with(PYTHONPATH=str(tmp_path / version)) == (version, tables)

    check_clients()
    succeeded(run_command("build", "--database", sample_copy, *INFECTION, *OTHER_OPTION, "--full-refresh"))
    check_clients()
