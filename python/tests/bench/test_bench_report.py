"""`bench report` on made-up campaigns and made-up files of results."""

import json
import random
import re
import shutil
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from icu_concepts.bench.campaign import PLAN_FILE, PLAN_FORMAT, RunResult, write_result
from icu_concepts.bench.manifest import write_manifest
from icu_concepts.bench.packaging import write_package
from icu_concepts.bench.reporting import build_report, load_runs, report_text
from icu_concepts.bench.reporting.resampling import picks, sign_flip
from icu_concepts.bench.stored import write_document
from icu_concepts.cli import app
from icu_concepts.errors import IcuConceptsError, UsageError

SOFA, MELD, GCS = "mimic-sofa-24h", "mimic-meld-24h", "eicu-gcs"
HASHES = dict.fromkeys(("instruction", "skills", "database", "contract", "reference"), "a" * 64)


def score(reward):
    return {
        "format_version": 1,
        **dict.fromkeys(("key_precision", "key_recall", "key_f1"), 1.0),
        "status": "scored",
        "reward": reward,
        "match_rates": {"points": reward},
        "strict_pass": reward == 1,
        "checks": {"coverage": True},
        "nmae": None,
        "extra_keys": 0,
    }


def result(task, condition, reward, model="m", trial=1, attempt=1, **changes):
    plain = RunResult(
        run_id=f"{task}_{condition}_{model}_{trial}_{attempt}",
        task=task,
        condition=condition,
        schema="native",
        model=model,
        trial=trial,
        attempt=attempt,
        agent="solve",
        time_limit_seconds=60,
        started_at="2026-01-02T03:04:05+00:00",
        seconds=1,
        exit_code=0,
        scores={"declared": score(reward), "as-run": score(reward / 2)},
        hashes={**HASHES, "skills": condition},
        database_bytes=1,
        provenance={},
        isolated=True,
        canary_passed=True,
        publishable=True,
    )
    return replace(plain, **changes)


def pair(task, before, after, **changes):
    return [result(task, "no-skill", before, **changes), result(task, "with-skill", after, **changes)]


def report_of(folder, results, **options):
    for each in results:
        (folder / "runs" / each.run_id).mkdir(parents=True)
        write_result(folder / "runs" / each.run_id, each)
    return build_report(load_runs(folder, **options))


@pytest.mark.parametrize("below", [2, 3, 8, 15, 28])
def test_the_draws_are_those_of_randrange(below):
    generator = random.Random(7)
    assert picks(7, below, 140_000).tolist() == [generator.randrange(below) for _ in range(140_000)]


def test_the_sign_flip_counts_the_draws_that_equal_the_observed_mean():
    assert sign_flip([0.1, 0.2, 0.3], 1).p == pytest.approx(2 / 8, abs=0.005)
    assert sign_flip([0.0, 0.0], 1).p == 1


def test_tasks_and_models_weigh_alike_however_many_trials_they_have(tmp_path):
    extra_trials = [result(SOFA, "with-skill", 1.0, trial=trial) for trial in (2, 3)]
    runs = [*pair(SOFA, 0.2, 0.4), *extra_trials, *pair(SOFA, 0.5, 0.5, model="n"), *pair(MELD, 0.5, 0.4)]
    report = report_of(tmp_path, runs)
    reward = report.campaigns[0].comparisons[0].reward
    assert (reward.baseline, reward.treatment, reward.delta) == pytest.approx((0.425, 0.525, 0.1))
    assert (reward.up, reward.down, reward.interval.low, reward.interval.high) == pytest.approx((1, 1, -0.1, 0.3))
    assert [record.reward for record in report.records] == pytest.approx([0.35, 0.5, 0.6, 0.5])
    text = report_text(report)
    assert "Cells hold 1 to 3 trials" in text and "Not every model has every task" in text


def test_our_campaigns_default_to_the_declared_columns(tmp_path):
    declared, as_run = report_of(tmp_path, pair(SOFA, 0.2, 0.6)), report_of(tmp_path, [], scored_set="as-run")
    assert [(record.scored_set, record.reward) for record in declared.records] == [("declared", 0.2), ("declared", 0.6)]
    assert [(record.scored_set, record.reward) for record in as_run.records] == [("as-run", 0.1), ("as-run", 0.3)]


def test_a_cell_without_its_counterpart_stays_out_of_the_delta(tmp_path):
    report = report_of(tmp_path, [*pair(SOFA, 0.2, 0.6), result(MELD, "no-skill", 1.0)])
    [comparison] = report.campaigns[0].comparisons
    assert (comparison.reward.baseline, comparison.reward.interval, comparison.sign_flip) == (0.2, None, None)
    assert "no-skill runs left out" in report_text(report) and "One task gives no interval" in report_text(report)


def test_one_condition_has_a_reward_and_no_delta(tmp_path):
    report = report_of(tmp_path, [result(SOFA, "no-skill", 0.2), result(MELD, "no-skill", 0.4)])
    assert report.campaigns[0].comparisons == []
    assert "0.300" in report_text(report, details=True) and "There is no delta" in report_text(report)


def test_one_model_with_another_effort_is_not_its_own_baseline(tmp_path):
    runs = [result(SOFA, "no-skill", 0.2), result(SOFA, "with-skill", 0.9, reasoning_effort="high")]
    [campaign] = report_of(tmp_path, runs).campaigns
    assert campaign.comparisons == [] and len(campaign.models) == 2


@pytest.mark.parametrize("name", HASHES)
def test_trials_with_different_inputs_are_not_pooled(tmp_path, name):
    first = result(SOFA, "with-skill", 0.2)
    other = result(SOFA, "with-skill", 0.2, trial=2, hashes={**first.hashes, name: "b"})
    with pytest.raises(IcuConceptsError, match=f"cannot be pooled: they differ in the hash of their {name}"):
        report_of(tmp_path, [first, other])


@pytest.mark.parametrize("name", ["instruction", "database", "contract", "reference"])
def test_conditions_with_different_inputs_are_not_compared(tmp_path, name):
    with pytest.raises(IcuConceptsError, match=f"hash of their {name}"):
        report_of(tmp_path, [result(SOFA, "no-skill", 0), result(SOFA, "with-skill", 1, hashes={**HASHES, name: "b"})])


def test_an_operational_spec_may_change_the_instruction(tmp_path):
    spec = result(SOFA, "operational-spec", 1, hashes={**HASHES, "instruction": "b"})
    [comparison] = report_of(tmp_path, [result(SOFA, "no-skill", 0), spec]).campaigns[0].comparisons
    assert comparison.reward.delta == 1


def test_the_matched_subsets_leave_out_tasks_whose_harness_changed(tmp_path):
    runs = [
        *pair(SOFA, 0.0, 0.1),
        *(result(MELD, "no-skill", 0.0), result(MELD, "with-skill", 0.3, routing="other")),
        *(result(GCS, "no-skill", 0.0), result(GCS, "with-skill", 0.8, agent_version="2")),
    ]
    matched = report_of(tmp_path, runs).campaigns[0].comparisons[0].matched
    deltas = {name: effect.delta for name, effect in matched.items()}
    assert deltas == pytest.approx({"same agent version": 0.2, "same agent version and routing": 0.1})


def test_retries_failures_and_runs_that_are_not_publishable_are_counted(tmp_path):
    runs = [
        *(result(SOFA, "no-skill", 0.0, failure="timed out"), result(SOFA, "no-skill", 0.8, attempt=2)),
        result(MELD, "no-skill", 0.0, failure="timed out", publishable=False),
    ]
    report = report_of(tmp_path, runs)
    counts, [record] = report.campaigns[0].counts, report.records
    assert (counts.runs, counts.failures, counts.not_publishable) == (2, {"timed out": 1}, 1)
    assert (counts.superseded, counts.retried_runs, counts.superseded_reward, counts.retried_reward) == (1, 1, 0, 0.8)
    assert (record.reward, record.publishable, record.setup["agent_version"]) == (0.4, False, None)


def test_a_result_lost_since_the_manifest_is_named(tmp_path):
    runs = [*pair(SOFA, 0.2, 0.6), result(MELD, "no-skill", 0.0)]
    report_of(tmp_path, runs)
    write_manifest(tmp_path)
    assert "manifest" not in report_text(report_of(tmp_path, []))
    shutil.rmtree(tmp_path / "runs" / runs[-1].run_id)
    assert "missing or altered since the manifest listed them: 1" in report_text(report_of(tmp_path, []))


def test_a_campaign_says_how_much_of_its_plan_has_finished(tmp_path):
    write_document(tmp_path / PLAN_FILE, PLAN_FORMAT, {"inputs": [{}, {}], "trials": 5})
    assert "2 of its 10 planned runs" in report_text(report_of(tmp_path, pair(SOFA, 0.2, 0.6)))


def test_campaigns_of_one_model_and_minute_stay_apart(tmp_path):
    report_of(tmp_path / "a", [result(SOFA, "no-skill", 0.2)])
    report_of(tmp_path / "b", [result(SOFA, "no-skill", 0.6)])
    records = build_report(load_runs(tmp_path / "a", tmp_path / "b")).records
    assert [record.reward for record in records] == [0.2, 0.6] and records[0].campaign != records[1].campaign
    assert [each.folder.name for each in load_runs(tmp_path / "a", tmp_path / "b", campaigns=["b"])] == ["b"]


def test_a_package_gives_the_same_report_although_its_command_is_redacted(tmp_path):
    campaign, package = tmp_path / "campaign", tmp_path / "package"
    agent = "python /home/someone/solve.py --api-key abcdefgh123 --max-tokens 200000"
    report = report_of(campaign, pair(SOFA, 0.2, 0.6, agent=agent, models_seen=["made-up-4-20260101"]))
    write_manifest(campaign)
    write_package(campaign, package)
    assert report_of(package, []) == report
    assert report.records[0].agent == "python [path] --api-key [secret] --max-tokens [number]"


def test_the_command_writes_versioned_json_and_the_page(tmp_path):
    report_of(tmp_path / "campaign", pair(SOFA, 0.2, 0.625))
    page = tmp_path / "results.html"
    done = CliRunner().invoke(app, ["bench", "report", str(tmp_path / "campaign"), "--json", "--html", str(page)])
    document = json.loads(done.stdout)
    assert (document["format"], document["format_version"]) == ("icu-concepts bench report", 2)
    assert "0.625" in page.read_text(encoding="utf-8")


TASKS_CSV = "task,family,mode,scored_columns,coverage_threshold\nt,f,raw,a,1.0\n"
RUNS_CSV = """run,campaign,task,condition,schema,model,trial,publishable,exit_code,reward,checks_failed,errors
1,c,t,no-skill,native,m,1,1,0,0.25,1,0
2,c,t,with-skill,native,m,1,1,0,0.75,1,0
"""


def published(folder, runs_csv, **options):
    (folder / "tasks.csv").write_text(TASKS_CSV)
    (folder / "runs.csv").write_bytes(runs_csv.encode())
    return build_report(load_runs(folder, **options))


@pytest.mark.parametrize(
    "saved",
    [
        RUNS_CSV.replace(",", ";").replace(".", ","),
        "\ufeff" + RUNS_CSV.replace(",", "\t").replace("\n", "\r\n"),
        "Results\n\n" + RUNS_CSV.replace("run,campaign", "Run, Campaign").replace("no-skill", "No-Skill") + ",,,\n",
    ],
)
def test_a_file_saved_by_a_spreadsheet_gives_the_same_report(tmp_path, saved):
    report = published(tmp_path, saved)
    assert report == published(tmp_path, RUNS_CSV) and report.campaigns[0].comparisons[0].reward.delta == 0.5


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("0.75", "75", "line 3: reward is '75', not a number from 0 to 1"),
        ("0.75", "nan", "line 3: reward is 'nan'"),
        ("0.75", "", "line 3: reward is empty"),
        ("0.75", "0,75", "line 3: the header has 12 fields, but this line has 13"),
        ("with-skill", "no-skill", "line 3: it repeats what line 2 reports"),
        ("with-skill", "skill", "line 3: condition is 'skill'"),
        ("2,c,t", "2,c,u", "line 3: task is 'u', not a task of tasks.csv"),
        ("reward", "score", "has no column reward"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(tmp_path, old, new, message):
    with pytest.raises(IcuConceptsError, match=re.escape(message)):
        published(tmp_path, RUNS_CSV.replace(old, new))


def test_an_unknown_campaign_or_an_empty_folder_is_refused(tmp_path):
    with pytest.raises(IcuConceptsError, match="holds no runs"):
        load_runs(tmp_path)
    with pytest.raises(UsageError, match="Choose from: c"):
        published(tmp_path, RUNS_CSV, campaigns=["d"])
