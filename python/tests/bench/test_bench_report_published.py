"""`bench report` prints the figures of the M4Bench paper from its published runs."""

import json
from functools import cache

import pytest
from typer.testing import CliRunner

from icu_concepts import IcuConceptsError
from icu_concepts.bench.reporting.sheets import read_sheet
from icu_concepts.cli import app

# No-skill, with-skill and delta; the two means on the declared columns where they differ; the replication's delta.
TASKS = """
eicu-gcs                           0.946 1.000 +0.054               +0.017
eicu-oasis                         0.516 0.788 +0.272               +0.139
mimic-apsiii-24h                   0.657 0.681 +0.023                0.000
mimic-apsiii-24h-raw               0.620 0.675 +0.055               -0.016
mimic-charlson-raw                 0.981 0.982 +0.001                0.000
mimic-creatinine-baseline          0.739 0.881 +0.142  0.504 0.846  +0.305
mimic-creatinine-baseline-raw      0.620 0.800 +0.180  0.596 0.930  +0.283
mimic-gcs-24h-raw                  0.947 0.970 +0.023               +0.051
mimic-kdigo-48h                    0.953 0.951 -0.002               -0.002
mimic-kdigo-48h-raw                0.799 0.758 -0.040               +0.001
mimic-meld-24h                     0.645 0.999 +0.354               +0.341
mimic-meld-24h-raw                 0.551 0.834 +0.283               +0.305
mimic-oasis-24h                    0.699 0.995 +0.296               +0.081
mimic-oasis-24h-raw                0.674 0.896 +0.221               +0.131
mimic-sapsii-24h                   0.898 0.953 +0.055               +0.004
mimic-sapsii-24h-raw               0.879 0.917 +0.038               +0.011
mimic-sepsis3-raw                  0.356 0.391 +0.035  0.403 0.443  +0.096
mimic-sirs-24h-raw                 0.979 0.995 +0.016               -0.004
mimic-sofa-24h                     0.951 0.961 +0.010               -0.007
mimic-sofa-24h-raw                 0.812 0.846 +0.034               +0.004
mimic-suspicion-infection          0.720 0.820 +0.100  0.727 0.809  +0.230
mimic-suspicion-infection-raw      0.331 0.622 +0.291  0.380 0.662  +0.218
mimic-urine-output-rate            0.507 0.966 +0.460  0.398 0.959  +0.452
mimic-urine-output-rate-raw        0.372 0.843 +0.471  0.255 0.832  +0.480
mimic-vasopressor-equivalents      0.990 0.996 +0.006  0.984 0.996  +0.097
mimic-vasopressor-equivalents-raw  0.733 0.856 +0.123  0.661 0.844   0.000
mimic-ventilation                  0.536 0.782 +0.246  0.689 0.903  +0.177
mimic-ventilation-raw              0.279 0.330 +0.051  0.408 0.450  -0.044
"""

MAIN = ("--campaign", "codex-primary")
FOLLOW_UP = ("--campaign", "codex-followup")
REPLICATION = ("--campaign", "claude-replication")
SENTINEL = ("--campaign", "claude-sentinel")
EXPLORATORY = ("--campaign", "oss-exploratory")
DECLARED = (*MAIN, "--declared")
SKILL = "with-skill against no-skill"

# The flags, the start of a block of the text, the start of a line in it, and what the line holds.
# A `_` stands for any word, and the line may go on after the last one.
PUBLISHED = [
    (MAIN, SKILL, "Reward", "0.703117 -> 0.838869"),
    (MAIN, SKILL, "Delta", "0.135752 [0.085342, 0.191026]"),
    (MAIN, SKILL, "Tasks", "26 of 28 up,"),
    (MAIN, SKILL, "Sign-flip test", "p = 1/200,001 = 0.000005 (0 hits)"),
    (MAIN, SKILL, "Family cluster", "[0.065044, 0.206642] (15 families)"),
    (MAIN, SKILL, "Family-balanced", "0.119704 [0.057204, 0.190124]"),
    (MAIN, SKILL, "No strict pass", "522, of which 468 reach coverage"),
    (MAIN, "reward by model", "gpt-5.4-mini", "0.639 0.802 0.162 [0.099, 0.232] 28 26"),
    (MAIN, "reward by model", "gpt-5.5", "0.767 0.876 0.109 [0.060, 0.166] 28 24"),
    (MAIN, "reward by subset", "standard mode", "_ _ 0.154 _ _ 11 10"),
    (MAIN, "reward by subset", "raw mode", "_ _ 0.124 _ _ 17 16"),
    (MAIN, "reward by subset", "control ten", "_ _ 0.280"),
    (MAIN, "reward by subset", "outside the control ten", "_ _ 0.056"),
    (MAIN, "reward by subset", "sentinel eight", "_ _ 0.186"),
    (MAIN, "reward by subset", "outside the sentinel eight", "_ _ 0.116"),
    (MAIN, "diagnostic", "key F1", "0.962 0.965 0.003 [-0.010, 0.018] 28 5 3"),
    (MAIN, "diagnostic", "key precision", "0.967 0.976"),
    (MAIN, "diagnostic", "nMAE", "0.116 0.060 -0.056 [-0.085, -0.029] 26 _ 23"),
    (MAIN, "codex-primary, as-run columns", "Runs:", "760. Not publishable: 0. Strict passes: 87 of 760."),
    (MAIN, "codex-primary", "Failed:", "3,"),
    (MAIN, "Conditions", "no-skill, native", "28 280 0.703 _ _ _ _ 2,384,458 13"),
    (MAIN, "Conditions", "with-skill, native", "28 280 0.839 _ _ _ _ 2,087,534 25"),
    (MAIN, "Conditions", "with-skill-rawsql, native", "10 100 _ _ _ _ _ _ 49"),
    (MAIN, "Conditions", "with-skill-decoy, native", "10 100 _ _ _ _ _ _ 0"),
    (MAIN, "Controls", "no-skill, native", "10 100 0.553"),
    (MAIN, "Controls", "with-skill, native", "10 100 0.833"),
    (MAIN, "Controls", "with-skill-decoy, native", "10 100 0.554"),
    (MAIN, "Controls", "with-skill-rawsql, native", "10 100 0.837"),
    ((*MAIN, "--details"), "mimic-suspicion-infection (", "no-skill, native", "1 10 0.720 1.000 _ 1.000 _ _ 0"),
    ((*MAIN, "--details"), "mimic-suspicion-infection (", "with-skill, native", "1 10 0.820 1.000 _ 0.999 _ _ 0"),
    ((*MAIN, "--details"), "mimic-suspicion-infection-raw (", "no-skill, native", "1 10 _ _ _ 0.725"),
    ((*MAIN, "--details"), "mimic-suspicion-infection-raw (", "with-skill, native", "1 10 _ _ _ 0.865"),
    (FOLLOW_UP, "operational-spec against no-skill", "Delta", "0.161507 [0.071760, 0.259571]"),
    (FOLLOW_UP, "with-skill against operational-spec", "Delta", "0.024282 [-0.034347, 0.099420]"),
    (FOLLOW_UP, "with-skill against operational-spec", "Other campaign", "codex-primary"),
    (FOLLOW_UP, "codex-followup", "Runs:", "340. Not publishable: 0. Strict passes: 22 of 340."),
    (FOLLOW_UP, "codex-followup", "Retries:", "23 superseded (mean reward 0.000), at 15"),
    (FOLLOW_UP, "Conditions", "with-skill, obfuscated", "26 130 0.696"),
    (FOLLOW_UP, "Conditions", "with-skill, restructured", "26 130 0.668"),
    (REPLICATION, SKILL, "Reward", "0.746969 -> 0.866586"),
    (REPLICATION, SKILL, "Delta", "0.119617 [0.067414, 0.176653]"),
    (REPLICATION, SKILL, "Tasks", "21 of 28 up,"),
    (REPLICATION, "Conditions", "no-skill, native", "28 280 _ _ _ _ _ _ 25"),
    (REPLICATION, "Conditions", "with-skill, native", "28 280 _ _ _ _ _ _ 37"),
    (REPLICATION, "reward by model", "opus", "_ _ 0.083 [0.038, 0.135]"),
    (REPLICATION, "reward by model", "sonnet", "_ _ 0.156 [0.087, 0.231]"),
    (REPLICATION, "reward, matched harness", "same agent version", "_ _ 0.113 [0.050, 0.185] 20"),
    (REPLICATION, "reward, matched harness", "same agent version and routing", "_ _ 0.119 [0.054, 0.192] 19"),
    (SENTINEL, SKILL, "Tasks", "8 of 8 up,"),
    (SENTINEL, "claude-sentinel", "Runs:", "190. Not publishable: 0. Strict passes: 14 of 190."),
    (EXPLORATORY, SKILL, "Tasks", "3 of 8 up,"),
    (EXPLORATORY, "oss-exploratory", "Runs:", "110. Not publishable: 110."),
    (DECLARED, f"{SKILL}, native schema (declared columns)", "Reward", "0.696772 -> 0.852701"),
    (DECLARED, SKILL, "Delta", "0.155929 [0.096805, 0.220987]"),
]


@pytest.fixture(scope="module")
def printed(test_data):
    @cache
    def report(*flags):
        done = CliRunner().invoke(app, ["bench", "report", str(test_data / "data/m4bench-runs"), *flags])
        assert done.exit_code == 0, done.exception
        return done.stdout

    return report


def words_after(text, block, label):
    lines = next(part for part in text.split("\n\n") if part.startswith(block)).splitlines()
    return next(line for line in lines if line.startswith(f"{label} ")).removeprefix(label).split()


def campaign_json(printed, flags):
    [campaign] = json.loads(printed(*flags, "--json"))["campaigns"]
    return campaign


@pytest.mark.parametrize(("flags", "block", "label", "expected"), PUBLISHED)
def test_the_text_has_the_published_figure(printed, flags, block, label, expected):
    found, wanted = words_after(printed(*flags), block, label), expected.split()
    assert ["_" if want == "_" else word for word, want in zip(found, wanted, strict=False)] == wanted


def test_each_task_has_its_published_figures(printed):
    rows = [line.split() for line in TASKS.strip().splitlines()]
    assert len(rows) == 28
    for task, no_skill, with_skill, delta, *declared, replication in rows:
        assert words_after(printed(*MAIN), "reward by task", task) == [no_skill, with_skill, delta]
        assert words_after(printed(*DECLARED), "reward by task", task)[:2] == (declared or [no_skill, with_skill])
        assert words_after(printed(*REPLICATION), "reward by task", task)[2] == replication


@pytest.mark.parametrize(
    ("flags", "expected"), [(SENTINEL, [0.166, 0.085, 0.259]), (EXPLORATORY, [0.008, -0.072, 0.088])]
)
def test_the_small_arms_round_to_their_published_intervals(printed, flags, expected):
    reward = campaign_json(printed, flags)["comparisons"][0]["reward"]
    assert [round(value, 3) for value in (reward["delta"], *reward["interval"].values())] == expected


def test_the_follow_up_rounds_to_its_published_means(printed):
    campaign = campaign_json(printed, FOLLOW_UP)
    means = [round(each["reward"][arm], 3) for each in campaign["comparisons"] for arm in ("baseline", "treatment")]
    assert means == [0.606, 0.767, 0.767, 0.792]
    assert round(campaign["counts"]["retried_reward"], 2) == 0.80


def test_the_culture_time_rate_is_the_published_one(printed):
    text = printed(*MAIN, "--details").partition("\nmimic-suspicion-infection (")[2]
    assert [round(float(rate), 2) for rate in words_after(text, "match rate", "culture_time")[:2]] == [0.46, 0.69]


def test_a_difference_of_rounding_size_is_a_tie(printed):
    effect = campaign_json(printed, MAIN)["comparisons"][0]["diagnostics"]["key_f1"]
    assert (effect["up"], sum(row["delta"] > 0 for row in effect["task_deltas"])) == (5, 6)


def test_without_a_name_each_campaign_is_reported_apart(printed):
    apart = [printed(*flags) for flags in (MAIN, FOLLOW_UP, SENTINEL, EXPLORATORY, REPLICATION)]
    assert printed() == "\n".join(apart)


@pytest.mark.parametrize("flags", [FOLLOW_UP, REPLICATION])
def test_a_source_without_match_rates_has_no_reward_on_the_declared_columns(printed, flags):
    report = json.loads(printed(*flags, "--declared", "--json"))
    assert {record["reward"] for record in report["records"]} == {None}
    assert report["campaigns"][0]["comparisons"] == []
    assert "Use --as-run" in printed(*flags, "--declared")


def test_an_overlong_cell_in_a_sheet_is_named(tmp_path):
    (tmp_path / "runs.csv").write_text("task\n" + "x" * 10**7)

    with pytest.raises(IcuConceptsError, match="a cell of over 131,072 characters near line 2"):
        read_sheet(tmp_path / "runs.csv", ["task"])
