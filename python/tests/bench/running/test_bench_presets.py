"""Presets, on scripts that stand in for the agents. Neither real program is started, and no host is contacted."""

import json
import os
import re
import shlex
import shutil
import sys

import pytest

from icu_concepts import IcuConceptsError, UsageError
from icu_concepts.bench.campaign import read_results
from icu_concepts.bench.running import installation
from icu_concepts.bench.running.preset import read_preset, shipped_presets
from support import agent_events as event
from support.campaigns import bench, bench_streams, events, listed_runs, reward

pytestmark = pytest.mark.usefixtures("without_preflight")

KEY = "made-up-and-worthless"
# It prints how it was started, and then the events that the test left in its own folder.
STAND_IN = """
import json, os, pathlib, shutil, sys

if sys.argv[1:] == ["--version"]:
    sys.exit(print("{version}"))
folder = pathlib.Path("{folder}")
skills = [str(file) for file in pathlib.Path().glob(".*/skills/*/SKILL.md")]
print(json.dumps(dict(arguments=sys.argv[1:], variables=dict(os.environ), prompt=sys.stdin.read(), files=skills)))
print((folder / ("with-skill" if skills else "no-skill")).read_text())
shutil.copy(folder / "answer.csv", "output.csv")
"""


@pytest.fixture(autouse=True)
def programs(tmp_path, monkeypatch):
    """The only folder on the PATH, so that no real agent can be found. The keys are made up."""
    folder = tmp_path / "programs"
    folder.mkdir()
    for name in ("bwrap", "tinyproxy"):
        if found := shutil.which(name):
            (folder / name).symlink_to(found)
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    monkeypatch.setenv("CODEX_API_KEY", KEY)
    return folder


@pytest.fixture
def install(programs, agent):
    def install(name, file, version="1.0 (stand-in)", first_line=f"#!{sys.executable}", more=""):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"{first_line}\n{more}{STAND_IN.format(version=version, folder=agent)}")
        file.chmod(0o755)
        (programs / name).unlink(missing_ok=True)
        (programs / name).symlink_to(file)
        return file

    return install


@pytest.fixture
def claude(install, home):
    """As its installer leaves it: a link to one of several versions."""
    return install("claude", home / ".local/share/claude/versions/1.0")


@pytest.fixture
def script(agent):
    def script(without_skill, with_skill):
        for name, printed in {"no-skill": without_skill, "with-skill": with_skill}.items():
            (agent / name).write_text("\n".join(map(json.dumps, printed)))

    return script


@pytest.fixture
def words(prepared, campaign, agent):
    conditions = ("--condition", "no-skill", "--condition", "with-skill")
    return ("run", prepared.folder, "--out", campaign, "--trials", 1, "--mount", agent, *conditions)


def test_claude_code_gets_its_model_effort_key_switches_and_skill(claude, script, words, campaign, tmp_path):
    script([event.result()], [event.init("meld-score"), event.tool_use("Skill", skill="meld-score"), event.result()])
    model = "a model's $(name) {effort}"

    done = bench_streams(*words, "--preset", "claude-code", "--model", model, "--effort", "High")

    without, with_skill = read_results(campaign)
    start = events(campaign, with_skill)[0]
    assert start["arguments"][:5] == ["-p", "--model", model, "--effort", "high"]
    assert start["arguments"][-3:] == ["--disallowedTools", "WebSearch", "WebFetch"]
    assert start["variables"]["CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC"] == "1"
    assert start["variables"]["ANTHROPIC_API_KEY"] == "[value of ANTHROPIC_API_KEY]"
    assert "CODEX_API_KEY" not in start["variables"]
    assert start["files"] == [".claude/skills/meld-score/SKILL.md"] and "output.csv" in start["prompt"]
    assert (with_skill.preset, with_skill.agent_version) == ("claude-code", "1.0 (stand-in)")
    assert (with_skill.reasoning_effort, reward(with_skill), with_skill.publishable) == ("high", 1, True)
    assert (without.skill_opened, with_skill.skill_found, with_skill.skill_opened) == (None, True, True)
    assert json.loads((campaign / "campaign.json").read_text())["hosts"] == ["api.anthropic.com:443"]
    assert re.search(r"2 runs to do, of 2\.\n\[1/2\] .* About \d+ (s|min) left\.\n\[2/2\] ", done.stderr)
    report = bench("report", campaign)
    assert re.search(r"Skill opened +1 of 1 \(100%\)", report)
    bench("package", campaign, "--out", tmp_path / "public")
    assert bench("report", tmp_path / "public") == report
    assert not any(KEY.encode() in file.read_bytes() for file in campaign.rglob("*.*"))


def test_codex_from_npm_gets_its_interpreter_and_the_package_beside_it(
    install, programs, script, words, campaign, home
):
    scope = home / "npm/lib/node_modules/@openai"
    (scope / "codex-linux-x64").mkdir(parents=True)
    (scope / "codex-linux-x64/binary").touch()
    needs = f"open('{scope}/codex-linux-x64/binary')"
    install("codex", scope / "codex/bin/codex.js", first_line="#!/usr/bin/env node", more=needs)
    (programs / "node").symlink_to(os.path.realpath(sys.executable))
    script([event.TURN_COMPLETED], [event.CODEX_RETRY, *event.executed("ls"), event.TURN_COMPLETED])

    done = bench_streams(*words, "--preset", "codex", "--model", "m")

    _, with_skill = read_results(campaign)
    start = events(campaign, with_skill)[0]
    assert start["arguments"][:6] == ["exec", "--json", "-m", "m", "-c", "model_reasoning_effort=medium"]
    assert "web_search=disabled" in start["arguments"] and start["arguments"][-1] == "-"
    assert start["files"] == [".agents/skills/meld-score/SKILL.md"] and "CODEX_API_KEY" in start["variables"]
    assert (reward(with_skill), with_skill.skill_opened, with_skill.token_usage["input_tokens"]) == (1, False, 90)
    assert "The skill was not opened." in done.stderr
    assert re.search(r"Skill opened +0 of 1 \(0%\)", bench("report", campaign))


def test_a_resume_keeps_the_version_that_it_began_with(claude, install, script, words, campaign, monkeypatch):
    script([event.result()], [event.limit("rejected"), event.result(is_error=True)])
    words = (*words, "--preset", "claude-code", "--model", "m")
    with pytest.raises(IcuConceptsError, match=r"exhausted rate limit, until 2030-03-17 17:46 UTC\..*--resume"):
        bench(*words)
    assert re.search(r"Still to run +1\nAt most +30 min\n$", bench(*words, "--resume", "--dry-run"))
    assert re.search(
        r"Not ready +Cannot resume .* retry policy", bench(*words, "--resume", "--dry-run", "--retries", 1)
    )
    newer = install("claude", claude.with_name("2.0"), version="2.0")
    monkeypatch.setenv("ANTHROPIC_API_KEY", f"another-{KEY}")
    script([], [event.result()])

    with pytest.raises(IcuConceptsError, match=r"Cannot resume .* program, .*agent version"):
        bench(*words, "--resume", "--program", newer)
    bench(*words, "--resume")

    assert [(run.agent_version, reward(run)) for run in read_results(campaign)] == [("1.0 (stand-in)", 1)] * 2
    assert listed_runs(campaign) == ["canonical", "canonical", "exhausted rate limit"]


def test_a_dry_run_prints_the_plan_and_writes_nothing(claude, prepared, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    printed = bench("run", prepared.folder, "--preset", "claude-code", "--model", "m", "--dry-run")
    facts = {line[:13].strip(): line[14:] for line in printed.splitlines()}
    assert f"{claude} -p --model m --effort medium " in facts.pop("Command")
    assert facts == {
        "Preset": f"claude-code, from {shipped_presets()['claude-code']}",
        "Version": "1.0 (stand-in)",
        "Model": "m",
        "Effort": "medium",
        "Mounts": str(claude),
        "": sys.prefix,
        "Key": "ANTHROPIC_API_KEY, which is set",
        "Hosts": "api.anthropic.com:443",
        "Skills folder": ".claude/skills",
        "Campaign": "campaign",
        "Runs": "15: 5 trials of 3 settings of 1 task",
        "At most": "7 h 30 min",
    }
    assert KEY not in printed and not (tmp_path / "campaign").exists()


def test_without_the_program_or_the_key_nothing_runs_and_a_dry_run_says_so(words, campaign, monkeypatch):
    monkeypatch.setenv("CODEX_API_KEY", "")
    words = (*words, "--preset", "codex", "--model", "m")
    causes = r"The program codex was not found\..*\s+CODEX_API_KEY is not set\."
    assert re.search(rf"codex exec --json(?s:.*)Not ready +{causes}", bench(*words, "--dry-run"))
    with pytest.raises(IcuConceptsError, match=causes) as refused:
        bench(*words)
    assert not isinstance(refused.value, UsageError) and not campaign.exists()


def test_a_dry_run_names_what_the_sandbox_lacks(programs, words):
    (programs / "tinyproxy").unlink()
    words = (*words, "--agent", "solve", "--model", "m", "--dry-run")
    assert re.search("Not ready +The sandbox needs Linux and tinyproxy", bench(*words))
    assert "Not ready" not in bench(*words, "--no-sandbox")


def test_a_program_that_lacks_a_file_in_the_sandbox_is_not_run(install, words, home, tmp_path):
    (tmp_path / "library").touch()
    install("claude", home / "claude", more=f"open('{tmp_path}/library')")
    words = (*words, "--preset", "claude-code", "--model", "m")
    with pytest.raises(IcuConceptsError, match=r"gave no version .* --mount .*No such file.*library"):
        bench(*words)
    assert "Not ready" not in bench(*words, "--mount", tmp_path / "library", "--dry-run")


def test_an_agent_without_duckdb_is_not_run(claude, words, tmp_path):
    (tmp_path / "bare/bin").mkdir(parents=True)
    for name in ("python3", "duckdb"):
        (tmp_path / "bare/bin" / name).symlink_to("/bin/false")
    with pytest.raises(IcuConceptsError, match="would have no DuckDB"):
        bench(*words, "--preset", "claude-code", "--model", "m", "--mount", tmp_path / "bare")


def test_claude_code_is_not_run_as_root_without_the_sandbox(claude, words, monkeypatch):
    monkeypatch.setattr(installation.os, "geteuid", lambda: 0)
    with pytest.raises(IcuConceptsError, match="refuses to work as root"):
        bench(*words, "--preset", "claude-code", "--model", "m", "--no-sandbox")


def test_a_copy_serves_another_agent(install, script, words, campaign, tmp_path):
    install("other", tmp_path / "other/other")
    (tmp_path / "other/settings").touch()
    text = shipped_presets()["codex"].read_text().replace('"codex"', '"./other"').replace(".agents/", ".other/")
    copy = tmp_path / "other/mine.toml"
    copy.write_text(text.replace('"{python}"', '"{python}", "settings"'), encoding="utf-8-sig", newline="\r\n")
    script([], [event.init()])

    bench(*words, "--preset", copy, "--model", "m")

    _, with_skill = read_results(campaign)
    assert (with_skill.preset, shlex.split(with_skill.agent)[0]) == ("mine", str(tmp_path / "other/other"))
    assert events(campaign, with_skill)[0]["files"] == [".other/skills/meld-score/SKILL.md"]
    assert str(tmp_path / "other/settings") in json.loads((campaign / "campaign.json").read_text())["mounts"]
    assert "did not list the skill among its own: 1." in bench("report", campaign)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("hosts =", "host =", "'host' is no field"),
        ('["api.anthropic.com"]', '"api.anthropic.com"', "'hosts' must be a list of texts"),
        ("api.anthropic.com", "example.org", "neither a known model provider"),
        ('TRAFFIC = "1"', "TRAFFIC = 1", "'environment' must be a table of texts"),
        ('program = "claude"', "", "'program' is missing"),
        ('program = "claude"', "program = claude", r"as TOML.*line \d"),
        ("{model}", "{name}", "{name} stands for nothing"),
        ("{model}", "fixed", "nothing passes {model} on"),
        ("ANTHROPIC_API_KEY", KEY, "must be names of variables"),
        ("[environment]", f'[environment]\nANTHROPIC_API_KEY = "{KEY}"', "cannot hold ANTHROPIC_API_KEY"),
        ("format_version = 1", "format_version = 2", "another icu-concepts"),
    ],
)
def test_a_wrong_preset_is_refused(old, new, cause, tmp_path):
    (tmp_path / "mine.toml").write_text(shipped_presets()["claude-code"].read_text().replace(old, new))
    with pytest.raises(UsageError, match=cause) as refused:
        read_preset(str(tmp_path / "mine.toml"))
    assert KEY not in str(refused.value)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "either --preset"),
        (["--preset", "codex", "--agent", "solve"], "either --preset"),
        (["--agent", "solve", "--program", "solve"], "--program goes with --preset"),
        (["--preset", "claude"], "no preset 'claude'. Give claude-code, codex or"),
        (["--preset", "codex", "--effort", "max"], "minimal, low, medium, high or xhigh"),
    ],
)
def test_wrong_flags_are_refused(flags, cause, words):
    with pytest.raises(UsageError, match=cause):
        bench(*words, "--model", "m", *flags)
