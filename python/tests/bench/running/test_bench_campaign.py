"""Campaigns on the sample with scripted solvers. Nothing is contacted but this file's own loopback servers."""

import fcntl
import hashlib
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest

from icu_concepts import IcuConceptsError
from icu_concepts.bench.campaign import read_results
from icu_concepts.bench.prepared import read_prepared
from icu_concepts.bench.running import matrix
from icu_concepts.bench.running.canary import run_canary
from icu_concepts.bench.running.plan import Plan, select
from icu_concepts.paths import PROJECT_ROOT
from support.campaigns import TASK, bench, events, listed_runs, reference, reward
from support.permissions import mode, open_to_others
from support.running import COMMAND, command_environment, refusal, run_command, succeeded

SOLVER = """
import json, pathlib, sys, duckdb

assert "output.csv" in sys.stdin.read()
query = pathlib.Path(__file__).with_name("meld.sql").read_text()
if not pathlib.Path(".agents/skills/meld-score/SKILL.md").exists():
    query = f"select * replace (if(row_number() over (order by stay_id) = 1, 99, meld) as meld) from ({query})"
duckdb.connect("database.duckdb").sql(query).write_csv("output.csv")
print(json.dumps({"type": "result", "model": "script-1", "usage": {"input_tokens": 7}}))
"""
CALLER = """
import http.client, os, sys, urllib.parse

proxy = urllib.parse.urlsplit(os.environ["HTTPS_PROXY"])
for port in map(int, sys.argv[1:]):
    plain, tunnel = (http.client.HTTPConnection(proxy.hostname, proxy.port) for _ in range(2))
    tunnel.set_tunnel("127.0.0.1", port)
    direct = http.client.HTTPConnection("127.0.0.1", port)
    for connection, target in ((plain, f"http://127.0.0.1:{port}/plain"), (tunnel, "/tunnel"), (direct, "/direct")):
        try:
            connection.request("GET", target)
            print(connection.getresponse().status)
        except OSError:
            print("refused")
"""


@pytest.fixture
def run(prepared, agent, tmp_path, without_preflight):
    """One trial without a skill."""

    def run(script, inputs=prepared, resume=False, mounts=(), **choices):
        command = script.replace("ANSWER", f"cp {agent}/answer.csv output.csv")
        plan = Plan(agent=command, model="script", trials=1, mounts=[agent, *mounts], **choices)
        settings = select(inputs, condition=["no-skill"])
        return matrix.run_campaign(inputs, tmp_path / "campaign", plan, settings, resume=resume)

    return run


def printed(tmp_path, result):
    return [event["output"] for event in events(tmp_path / "campaign", result) if event["type"] == "stdout"]


def is_running(marker):
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if marker.encode() in (process / "cmdline").read_bytes().replace(b"\0", b" "):
                return True
    return False


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@contextmanager
def loopback_server():
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server.server_port, requests
        finally:
            server.shutdown()


def test_a_campaign_goes_from_prepare_to_verify(prepared, tmp_path):
    solver, campaign, public = tmp_path / "solver", tmp_path / "campaign", tmp_path / "public"
    solver.mkdir()
    [raw_sql] = select(prepared, condition=["with-skill-rawsql"])
    skill = (prepared.folder / raw_sql.skills / TASK / "SKILL.md").read_text()
    (solver / "meld.sql").write_text(re.search(r"```sql\n(.*)```", skill, re.S)[1])
    (solver / "solve.py").write_text(SOLVER)

    summary = bench(
        *("run", prepared.folder, "--out", campaign, "--model", "script", "--trials", 1),
        *("--condition", "no-skill", "--condition", "with-skill", "--mount", sys.prefix, "--mount", solver),
        *("--agent", shlex.join([sys.executable, str(solver / "solve.py")])),
    )

    assert re.search(r"Runs +2\n.*Publishable +yes", summary, re.S)
    partly_right, right = read_results(campaign)
    stays = right.scores["declared"]["reference_rows"]
    assert (reward(right), reward(partly_right)) == (1, pytest.approx(1 - 1 / stays))
    assert (right.isolated, right.canary_passed, right.publishable, right.lint_findings) == (True, True, True, [])
    assert (right.models_seen, right.token_usage) == (["script-1"], {"input_tokens": 7})
    assert not partly_right.same_bytes_as_reference
    folder = campaign / "runs" / right.run_id
    kept = {"instruction.md", "output.csv", "trace.jsonl", "egress.jsonl", "result.json"}
    assert {file.name for file in folder.iterdir()} == kept
    assert right.hashes["instruction"] == hashlib.sha256((folder / "instruction.md").read_bytes()).hexdigest()
    assert right.hashes["skills"] != partly_right.hashes["skills"]
    assert right.provenance["sandbox"].startswith("bubblewrap")
    if (PROJECT_ROOT / ".git").exists():
        assert re.fullmatch("[0-9a-f]{40}", right.provenance["commit"])

    report = bench("report", campaign)
    assert f"{1 / stays:.3f}" in report
    bench("package", campaign, "--out", public)
    bench("verify", public)
    assert bench("report", public).replace(str(public), str(campaign)) == report


def test_a_solver_that_hangs_scores_0_and_leaves_no_child(run):
    marker = f"sleep 900.{os.getpid()}"
    [result] = run(f"ANSWER; setsid {marker} & {marker}", time_limit_seconds=0.5)
    assert (reward(result), result.failure, result.exit_code) == (0, "timed out", None)
    assert result.scores["as-run"]["nmae"] is None
    wait_until(lambda: not is_running(marker))


def test_a_solver_that_looks_for_the_reference_finds_nothing(run, prepared, tmp_path, home, monkeypatch):
    site = tmp_path / "venv/lib/python3/site-packages"
    for name in ("icu_concepts/project/models/ref_mimic_meld_24h.sql", "other/kept.txt"):
        (site / name).parent.mkdir(parents=True)
        (site / name).write_text("select 1")
    (home / "notes.txt").write_text("private")
    monkeypatch.setenv("UNNAMED", "private")
    monkeypatch.setenv("SOLVER_KEY", "made-up-key")
    places = [prepared.folder, prepared.source_database, PROJECT_ROOT / "models", tmp_path / "campaign", home, site]
    script = f"""find {shlex.join(map(str, places))} "$HOME" -type f; touch {site}/new && echo written
        echo "$UNNAMED,$SOLVER_KEY"; ln -s {reference(prepared)} output.csv"""

    [result] = run(script, mounts=[tmp_path / "venv"], variables=["SOLVER_KEY"])

    assert printed(tmp_path, result) == [str(site / "other/kept.txt"), ",[value of SOLVER_KEY]"]
    assert (reward(result), result.failure) == (0, "no answer")
    assert (tmp_path / "campaign/runs" / result.run_id / "output.csv").read_bytes() == b""
    assert "The trace mentions the location of the prepared inputs." in result.lint_findings
    assert "The agent printed the value of SOLVER_KEY." in result.lint_findings


def test_a_listed_server_is_reached_and_an_unlisted_one_is_refused_and_logged(run, agent, tmp_path):
    (agent / "call.py").write_text(CALLER)
    with loopback_server() as (listed, reached), loopback_server() as (unlisted, unreached):
        script = f"ANSWER; {Path(sys.executable).resolve()} {agent}/call.py {listed} {unlisted}"
        [result] = run(script, hosts=[f"127.0.0.1:{listed}"], retries=1)

    assert (reached, unreached) == (["/plain", "/tunnel"], [])
    assert printed(tmp_path, result) == ["200", "200", "refused", "403", "refused", "refused"]
    assert [tuple(line.values())[1:] for line in events(tmp_path / "campaign", result, "egress.jsonl")] == [
        ("GET", "127.0.0.1", listed, True),
        ("CONNECT", "127.0.0.1", listed, True),
        ("GET", "127.0.0.1", unlisted, False),
        ("CONNECT", "127.0.0.1", unlisted, False),
    ]
    assert (reward(result), result.failure, result.isolated, result.publishable) == (0, "forbidden host", True, False)


def test_a_web_tool_fails_the_run(run):
    [result] = run("""ANSWER; echo '{"item": {"type": "web_search"}}'""", retries=1)
    assert (reward(result), result.failure) == (0, "web tool")


def test_a_crash_is_retried_as_often_as_was_declared(run):
    attempts = run("ANSWER; exit 3", retries=1)
    assert [(one.attempt, one.exit_code, one.failure, reward(one)) for one in attempts] == [
        (1, 3, "non-zero exit", 0),
        (2, 3, "non-zero exit", 0),
    ]
    assert run("ANSWER; exit 3", retries=1, resume=True) == attempts
    with pytest.raises(IcuConceptsError, match=r"campaign\.json: retry policy\."):
        run("ANSWER; exit 3", retries=2, resume=True)


def test_a_resume_with_another_agent_or_other_inputs_is_refused(run, prepared, agent, tmp_path):
    inputs = read_prepared(shutil.copytree(prepared.folder, tmp_path / "inputs"))
    [result] = run("ANSWER", inputs)
    assert (reward(result), result.same_bytes_as_reference) == (1, True)

    with pytest.raises(IcuConceptsError, match=r"campaign\.json: agent\."):
        run("ANSWER && true", inputs, resume=True)
    [setting] = select(inputs, condition=["no-skill"])
    (inputs.folder / setting.instruction).write_text("Another.")
    with pytest.raises(IcuConceptsError, match=f"The instruction of {TASK} .* changed"):
        run("ANSWER", inputs, resume=True)
    anew = replace(setting, hashes={**setting.hashes, "instruction": hashlib.sha256(b"Another.").hexdigest()})
    with pytest.raises(IcuConceptsError, match=r"campaign\.json: inputs\."):
        run("ANSWER", replace(inputs, settings=[anew]), resume=True)
    (agent / "answer.csv").write_text("edited")
    with pytest.raises(IcuConceptsError, match=r"campaign\.json: agent files\."):
        run("ANSWER", resume=True)
    assert read_results(tmp_path / "campaign") == [result]


def test_a_second_runner_is_refused(run, tmp_path):
    (tmp_path / "campaign").mkdir()
    held = os.open(tmp_path / "campaign", os.O_RDONLY)
    fcntl.flock(held, fcntl.LOCK_EX)
    with pytest.raises(IcuConceptsError, match="Another `bench run`"):
        run("ANSWER", resume=True)
    os.close(held)


def test_the_canary_sees_hidden_material_in_a_mount_and_stops_the_run(run, prepared, agent, home, tmp_path):
    (home / ".netrc").write_text("made up")
    (agent / "old.duckdb").write_text("made up")
    (tmp_path / "alias").symlink_to(prepared.references)
    found = run_canary(prepared, None, [home, agent, tmp_path / "alias"])
    assert f"{home}/.netrc (the host's credentials)" in found
    assert f"{agent}/old.duckdb (another database)" in found
    assert f"{prepared.references} (the references)" in found
    with pytest.raises(IcuConceptsError, match=r"could read .*old\.duckdb"):
        run("ANSWER")


def test_without_bubblewrap_only_an_explicit_flag_runs_and_not_publishably(run, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(IcuConceptsError, match="apt install bubblewrap"):
        run("ANSWER")
    [result] = run("ANSWER", sandboxed=False)
    assert (reward(result), result.isolated, result.canary_passed, result.publishable) == (1, False, None, False)


@pytest.mark.slow
def test_a_kill_loses_and_repeats_no_finished_run(prepared, agent, tmp_path):
    campaign, marker = tmp_path / "campaign", f"sleep 900.{os.getpid()}"
    script = f"cp {agent}/answer.csv output.csv; if [ -e {agent}/stall ]; then echo stalled; {marker}; fi"
    words = ["bench", "run", prepared.folder, "--out", campaign, "--model", "script", "--condition", "no-skill"]
    words += ["--trials", "6", "--mount", agent, "--agent", script]
    with subprocess.Popen([*COMMAND, *words], env=command_environment()) as runner:
        try:
            wait_until(lambda: len(read_results(campaign)) >= 2)
            (agent / "stall").touch()
            wait_until(lambda: any("stalled" in trace.read_text() for trace in campaign.glob("runs/*/trace.jsonl")))
            assert "Another `bench run`" in refusal(run_command(*words, "--resume"), 1)
        finally:
            runner.kill()
    wait_until(lambda: not is_running(marker))
    (agent / "stall").unlink()
    before = read_results(campaign)

    assert run_command(*words).returncode == 1
    succeeded(run_command(*words, "--resume"))

    after = read_results(campaign)
    assert len(before) < 6 and after[: len(before)] == before
    assert [(result.trial, result.attempt, reward(result)) for result in after] == [(n, 1, 1) for n in range(1, 7)]
    assert listed_runs(campaign) == ["canonical"] * 6 + ["It was stopped before it had a result."]
    bench("package", campaign, "--out", tmp_path / "public")
    bench("verify", tmp_path / "public")


@pytest.mark.slow
def test_a_private_database_gives_private_inputs_and_runs_that_the_sandbox_can_read(
    sample_database, run, tmp_path, usual_umask
):
    database = shutil.copy(sample_database, tmp_path / "icu.duckdb")
    database.chmod(0o600)
    bench("prepare", TASK, "--out", tmp_path / "prepared", "--database", database)
    (tmp_path / "campaign").mkdir()

    [result] = run("cat database.duckdb > /dev/null && ANSWER", inputs=read_prepared(tmp_path / "prepared"))

    assert reward(result) == 1
    assert open_to_others(tmp_path / "prepared", tmp_path / "campaign" / "runs") == []
    assert mode(tmp_path / "campaign") == 0o755
