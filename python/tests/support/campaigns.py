"""Runs the bench's commands in this process, on one task of the sample."""

import json

from typer.testing import CliRunner

from icu_concepts.cli import app

TASK = "mimic-meld-24h"


def bench(*words):
    """What it printed. A refusal is raised."""
    return bench_streams(*words).stdout


def bench_streams(*words):
    done = CliRunner().invoke(app, ["bench", *map(str, words)], catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done


def reference(prepared):
    return prepared.references / "mimic_meld_24h.csv.gz"


def reward(result):
    return result.scores["declared"]["reward"]


def events(campaign, result, name="trace.jsonl"):
    return list(map(json.loads, (campaign / "runs" / result.run_id / name).read_text().splitlines()))


def listed_runs(campaign):
    """The status of each attempt in the manifest or, for an excluded one, its reason."""
    return [run.get("reason", run["status"]) for run in json.loads((campaign / "manifest.json").read_text())["runs"]]
