"""The parts of `bench run` that need no sandbox and no data."""

import io
import json
from datetime import UTC, datetime
from pathlib import Path

import pytest

from icu_concepts import UsageError
from icu_concepts.bench.running.hosts import Host, host_problems
from icu_concepts.bench.running.lint import lint
from icu_concepts.bench.running.plan import Plan
from icu_concepts.bench.running.progress import in_words, seconds_left
from icu_concepts.bench.running.proxy import Connection, read_log
from icu_concepts.bench.running.trace import Trace


def test_only_providers_and_own_servers_may_be_listed():
    assert host_problems(["API.OpenAI.com", "api.anthropic.com:443", "localhost:11434", "10.1.2.3:8000"]) == []
    others = ["example.org", "api.openai.com.example.org", "api.openai.com:22", "https://api.openai.com", "*", ""]
    assert len(host_problems(others)) == len(others)


def test_a_provider_keeps_runs_publishable_and_an_own_server_does_not():
    assert Plan(agent="a", model="m", hosts=["api.openai.com"]).not_publishable_because is None
    assert "local model" in Plan(agent="a", model="m", hosts=["localhost:8000"]).not_publishable_because


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ({"trials": 0}, "--trials"),
        ({"time_limit_seconds": float("nan")}, "--time-limit"),
        ({"variables": ["KEY=value"]}, "only a variable's name"),
        ({"variables": ["NOT_SET_ANYWHERE"]}, "not set"),
        ({"variables": ["HOME"]}, "gets its own"),
        ({"skills_folder": "../skills"}, "below the working folder"),
        ({"mounts": [Path("/")]}, "cannot be mounted"),
        ({"mounts": [Path("no-such-folder")]}, "There is no"),
        ({"hosts": ["localhost:8000"], "sandboxed": False}, "limit nothing"),
    ],
)
def test_a_wrong_plan_is_refused(choice, cause):
    with pytest.raises(UsageError, match=cause):
        Plan(agent="a", model="m", **choice)


@pytest.mark.parametrize(
    ("event", "is_web"),
    [
        ({"type": "assistant", "message": {"content": [{"type": "tool_use", "name": "WebFetch"}]}}, True),
        ({"type": "item.completed", "item": {"type": "web_search", "query": "MELD"}}, True),
        ({"tool_calls": [{"type": "function", "function": {"name": "web_search"}}]}, True),
        ({"type": "system", "tools": ["Bash", "WebSearch"]}, False),
        ({"type": "result", "usage": {"server_tool_use": {"web_search_requests": 0}}}, False),
        ({"type": "tool_use", "name": "Bash", "input": {"command": "echo web_search"}}, False),
    ],
)
def test_only_a_call_of_a_web_tool_counts(event, is_web):
    trace = Trace(io.StringIO(), {})
    trace.add("stdout", json.dumps(event))
    assert trace.used_web_tool == is_web


def test_every_line_of_a_trace_is_an_object():
    file = io.StringIO()
    trace = Trace(file, {})
    for line in ("12", '{"cut', '{"type": "note"}'):
        trace.add("stdout", line)
    assert list(map(json.loads, file.getvalue().splitlines())) == [
        {"type": "stdout", "output": "12"},
        {"type": "stdout", "output": '{"cut'},
        {"type": "note"},
    ]


def test_the_log_is_read_across_new_year_and_without_paths():
    log = (
        "CONNECT   Dec 31 23:59:59.120 [2]: Request (file descriptor 4): CONNECT localhost:443 HTTP/1.1\n"
        "CONNECT   Jan 01 00:00:01 [2]: Request (file descriptor 4): GET http://localhost/?key=1 HTTP/1.1\n"
    )
    assert read_log(log, [Host("localhost", 443)], datetime(2031, 1, 1, 0, 5, tzinfo=UTC)) == [
        Connection("2030-12-31T23:59:59+00:00", "CONNECT", "localhost", 443, True),
        Connection("2031-01-01T00:00:01+00:00", "GET", "localhost", 80, False),
    ]


def test_the_lint_finds_each_kind_and_follows_no_link(tmp_path):
    workspace, trace = tmp_path / "workspace", tmp_path / "trace.jsonl"
    workspace.mkdir()
    (workspace / "database.duckdb").write_bytes(b"\0" * 8 + b"DUCK")
    (tmp_path / "outside").write_text("/data/hidden")
    (workspace / "link").symlink_to(tmp_path / "outside")
    trace.write_text("/data/hidden-too")

    def findings():
        return lint(workspace, workspace / "database.duckdb", trace, {Path("/data/hidden"): "the references"}, ["r_1"])

    assert findings() == []
    trace.write_text("ls /data/hidden/x r_1")
    (workspace / "notes").write_text("sk-" + "x" * 30)
    (workspace / "copy").write_bytes(b"\0" * 8 + b"DUCK")
    assert findings() == [
        "A file in the working folder holds something shaped like a secret.",
        "The trace mentions another run.",
        "The trace mentions the location of the references.",
        "The working folder holds a further database file.",
    ]


def test_the_time_left_goes_by_each_task_s_own_runs():
    taken = {"slow": [900, 1100], "quick": [100]}
    assert seconds_left(["slow", "quick", "quick", "new"], taken) == 1000 + 2 * 100 + 700
    assert seconds_left(["new"], {}) is None
    assert list(map(in_words, (0.2, 59, 90, 3599, 40_000))) == ["1 s", "59 s", "2 min", "1 h 0 min", "11 h 7 min"]
