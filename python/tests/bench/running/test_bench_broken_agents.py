"""An agent that cannot work stops its campaign, and leaves no score."""

import json
import shlex

import pytest

from icu_concepts import IcuConceptsError
from icu_concepts.bench.campaign import read_results
from support import agent_events as event
from support.campaigns import bench, listed_runs, reward
from support.running import run_command

pytestmark = pytest.mark.usefixtures("without_preflight")


@pytest.fixture
def words(prepared, campaign):
    return ("run", prepared.folder, "--out", campaign, "--model", "m", "--condition", "no-skill", "--trials", 2)


@pytest.fixture
def solver(agent):
    """The flags of an agent that answers, and then prints the events that are in its folder."""

    def solver(*printed):
        (agent / "events").write_text("".join(json.dumps(one) + "\n" for one in printed))
        return "--mount", agent, "--agent", f"cd {agent} && cp answer.csv $OLDPWD/output.csv && cat events"

    return solver


def test_a_refused_key_exits_with_1_and_a_resume_goes_on(words, solver, campaign, tmp_path):
    done = run_command("bench", *words, "--retries", 3, *solver(*event.claude_failure("authentication_failed", 401)))

    assert done.returncode == 1
    assert "Error: The campaign stopped, because the agent could not work: refused key." in done.stderr
    assert (read_results(campaign), listed_runs(campaign)) == ([], ["refused key"])

    bench(*words, "--retries", 3, *solver(event.CLAUDE_RETRY, event.result()), "--resume")

    assert [(run.trial, run.attempt, reward(run)) for run in read_results(campaign)] == [(1, 1, 1), (2, 1, 1)]
    report = bench("report", campaign)
    assert "Failed: none" in report and "in no figure: 1 (refused key: 1)." in report
    bench("verify", campaign)
    bench("package", campaign, "--out", tmp_path / "public")
    assert listed_runs(tmp_path / "public") == ["canonical", "canonical", "refused key"]
    assert bench("report", tmp_path / "public") == report


@pytest.mark.parametrize("command", ["{script}", "{script} | cat", "sh {script}"])
def test_a_program_that_was_not_mounted_can_be_on_resuming(command, words, agent, campaign):
    script = agent / "solve"
    script.write_text(f"#!/bin/sh\ncp {agent}/answer.csv output.csv\n")
    script.chmod(0o755)
    words = (*words, "--agent", command.format(script=shlex.quote(str(script))))
    with pytest.raises(IcuConceptsError, match=r"missing program\. That run is excluded.*--mount"):
        bench(*words)

    bench(*words, "--mount", agent, "--resume")

    assert list(map(reward, read_results(campaign))) == [1, 1]
    assert listed_runs(campaign) == ["canonical", "canonical", "missing program"]


def test_a_rate_limit_does_not_wipe_out_a_breach(words, solver, campaign):
    with pytest.raises(IcuConceptsError, match=r"exhausted rate limit\. That run scores 0 for a web tool"):
        bench(*words, *solver(event.tool_use("WebSearch"), event.turn_failed("last status: 429")))
    assert [(run.failure, reward(run)) for run in read_results(campaign)] == [("web tool", 0)]


def test_another_error_scores_0_and_the_campaign_goes_on(words, campaign):
    bench(*words, "--agent", f"echo '{json.dumps(event.turn_failed('unexpected status 500'))}'; exit 1")
    assert [(run.failure, reward(run)) for run in read_results(campaign)] == [("non-zero exit", 0)] * 2
