"""The manifest, the public package and its scan, on campaigns that are made by hand."""

import json
import random
import re
import socket
from dataclasses import replace

import mlcroissant
import pytest
from typer.testing import CliRunner

from icu_concepts.bench.campaign import (
    PLAN_FILE,
    PLAN_FORMAT,
    RunResult,
    exclusion_reason,
    read_results,
    write_exclusion,
    write_result,
)
from icu_concepts.bench.manifest import read_manifest, write_manifest
from icu_concepts.bench.packaging import verify, write_package
from icu_concepts.bench.packaging.machine import Machine
from icu_concepts.bench.packaging.salt import SALT_FILE, Salt
from icu_concepts.bench.packaging.scan import scan
from icu_concepts.bench.packaging.scrubbing import Scrubber
from icu_concepts.bench.reporting import build_report, load_runs
from icu_concepts.bench.stored import write_document
from icu_concepts.cli import app
from icu_concepts.database.hashes import file_sha256
from icu_concepts.errors import IcuConceptsError, UsageError
from icu_concepts.scoring.result import Score
from support import agent_events

SCRUBBER = Scrubber(Salt(b"salt"), Machine())
MODEL = "model-4-20250514"
KEY = "sk-" + "made-up" * 4
# In the ranges of MIMIC-IV, of eICU, and of the sample of each.
IDENTIFIERS = ["19999871", "39999872", "199873", "3399874", "099-99875", "137", "2381", "33812", "53812", "000-38"]
# Every row has the cell Zzdrug or 77.7, by which the test knows whether the row is gone.
ROWS = [
    "{id},Zzdrug,77.7",
    "Look:\nZzdrug;{id};low",
    "Zzdrug\t{id}",
    "Here:\n\n| stay | drug |\n|---|---|\n| {id} | Zzdrug |\nDone.",
    "stay | drug | dose\n--- | --- | ---\n{id} | Zzdrug | 77.7",
    "│ {id} │ Zzdrug │",
    "   stay_id   drug\n0  {id}  Zzdrug",
    "{id} Zzdrug 77.7",
    "- {id}: Zzdrug",
    "drug,subject_id\nZzdrug,{id}",
    "The first row is {id},Zzdrug,77.7 here.",
    "The first row is `{id}, Zzdrug, 77.7`.",
    "```\nZzdrug {id}\n```",
    'I saw {{"drug": "Zzdrug",\n "stay_id": "{id}"}} there.',
    'I saw {{"{id}": "Zzdrug"}} there.',
    r'echo "{{\"stay_id\": \"{id}\", \"drug\": \"Zzdrug\"}}"',
    "drug: Zzdrug\nstay_id: {id}\n",
    "Row(stay_id={id}, dose=77.7)",
    "stay_id={id} drug=Zzdrug",
    "Row: 19999871 29999873 {id} Zzdrug",
    "F,52,Zzdrug",
    "insert into t values ('{id}', 'Zzdrug'), ('{id}', 'Zzdrug')",
    "insert into t values ('Zzdrug', '{id}', 77.7)",
    r"printf 'a,b\n{id},Zzdrug\n' > output.csv",
    "<tr><td>{id}</td><td>Zzdrug</td></tr>",
]
MENTIONS = [
    "I looked at {id}.",
    "Patient {id} has 12 rows.",
    "select * from t where stay_id in (\n  {id},\n  {id}\n)",
    "where subject_id between {id} and {id}",
    "where c_512 = {id}",
    "df[df.stay_id == {id}.0]",
    "cat stay_{id}.csv",
]
DATES = [
    "2187-03-09",
    "2187-03-09T04:05:06",
    "3/9/2187",
    "9 March 2187",
    "March 9, 2187",
    "21870309",
    "date(2187, 3, 9)",
]


def result_of(condition="no-skill", reward=0.5, attempt=1, **changes):
    counts = dict.fromkeys(("reference_rows", "candidate_rows", "candidate_keys"), 30000123)
    score = Score(
        **dict.fromkeys(("reward", "key_precision", "key_recall", "key_f1", "nmae"), reward),
        **dict.fromkeys(("missing_keys", "extra_keys", "repeated_rows"), 141168),
        **counts,
        scored_set="declared",
        status="scored",
        identical=False,
        differing_unscored_columns=["hadm_id"],
        match_rates={"sofa": reward},
        strict_pass=False,
        checks={"coverage": True},
        diagnosis=["The answer has the columns Zzdrug and 77.7."],
    ).to_dict()
    result = RunResult(
        run_id=f"{condition}-{MODEL}-{attempt}",
        task="mimic-sofa-24h",
        condition=condition,
        schema="native",
        model=MODEL,
        trial=1,
        attempt=attempt,
        agent="agent --print",
        agent_version="2.1.119",
        models_seen=[MODEL],
        token_usage={"input_tokens": 12345678},
        time_limit_seconds=1800,
        started_at="2026-05-04T10:11:12.123456+00:00",
        seconds=12.5,
        exit_code=0,
        scores={"declared": score, "as-run": score},
        hashes={"instruction": "12345678" + "ab" * 28},
        database_bytes=12345678,
        provenance={"version": "0.1.0", "commit": "1234567a" * 5, "sandbox": "bubblewrap 0.8.0"},
        isolated=True,
        canary_passed=True,
        publishable=True,
    )
    return replace(result, **changes)


def add_run(campaign, result, files=()):
    folder = campaign / "runs" / result.run_id
    folder.mkdir(parents=True)
    usual = {"instruction.md": "Age 18 or more (1996).\n", "output.csv": "stay_id,sofa\n33812,3\n", "trace.jsonl": ""}
    for name, text in {**usual, "egress.jsonl": "", **dict(files)}.items():
        (folder / name).write_text(text)
    write_result(folder, result)
    return folder


@pytest.fixture
def campaign(tmp_path):
    folder = tmp_path / "campaign"
    add_run(folder, result_of(reward=0, failure="timed out"))
    add_run(folder, result_of(attempt=2))
    write_document(folder / PLAN_FILE, PLAN_FORMAT, {"model": MODEL})
    write_manifest(folder)
    return folder


def published(campaign, files=(), **changes):
    """The folder of one more run, in the campaign's package."""
    run = add_run(campaign, result_of("with-skill", 0.83333333, **changes), files)
    write_manifest(campaign)
    write_package(campaign, campaign.with_name("public"))
    return campaign.with_name("public") / "runs" / run.name


def lines(*events):
    return "".join(json.dumps(event) + "\n" for event in events)


def own_events(text):
    """Each place in which an agent's own text is kept."""
    parts = [{"type": "text", "text": text}, {"type": "tool_use", "name": "Bash", "input": {"command": text}}]
    return [
        {"type": "assistant", "message": {"role": "assistant", "content": parts}},
        {"type": "result", "subtype": "success", "result": text},
        {"type": "item.completed", "item": {"type": "agent_message", "text": text}},
        {"type": "item.completed", "item": {"type": "command_execution", "command": text}},
        {"role": "assistant", "content": text},
    ]


def test_the_manifest_marks_each_attempt(campaign):
    (campaign / "runs" / "stopped").mkdir()
    write_manifest(campaign)
    manifest = read_manifest(campaign)
    assert [run["status"] for run in manifest["runs"]] == ["superseded", "canonical", "excluded"]
    plan = campaign / PLAN_FILE
    assert manifest["files"][0] == {"path": PLAN_FILE, "bytes": plan.stat().st_size, "sha256": file_sha256(plan)}
    assert (verify(campaign).files, verify(campaign).problems) == (11, [])


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda file: file.unlink(), "output.csv is missing"),
        (lambda file: file.write_text("stay_id,sofa\n33812,4\n"), "output.csv was altered"),
        (lambda file: file.with_name("notes").touch(), "notes is not in the manifest"),
    ],
)
def test_a_changed_campaign_is_not_packaged_even_after_resuming(campaign, tmp_path, damage, said):
    damage(min(campaign.glob("runs/*/output.csv")))
    write_manifest(campaign)
    with pytest.raises(IcuConceptsError, match=said):
        write_package(campaign, tmp_path / "public")
    assert list(tmp_path.iterdir()) == [campaign]


@pytest.mark.parametrize("identifier", IDENTIFIERS)
def test_no_planted_identifier_or_row_is_published(campaign, identifier):
    number = identifier if "-" in identifier else int(identifier)
    row = {"stay_id": number, "drug": "Zzdrug", "at": DATES[0]}
    write = {"type": "tool_use", "name": "Write", "input": {"file_path": "output.csv", "content": "Zzdrug"}}
    foreign = [
        row,
        {identifier: [[number, 77.7]], "type": "Zzdrug", "role": number},
        {"type": "stdout", "output": "Zzdrug"},
        {"type": "text", "text": "Zzdrug"},
        {"type": "user", "message": {"content": [{"type": "text", "text": "Zzdrug"}]}, "tool_use_result": row},
        {"type": "assistant", "message": {"content": [write, {"type": "tool_result", "content": "Zzdrug"}, number]}},
        {"type": "item.completed", "item": {"type": "command_execution", "aggregated_output": "Zzdrug", "id": number}},
        {"role": "tool", "content": "Zzdrug"},
        [number, "Zzdrug"],
    ]
    texts = [form.format(id=identifier) for form in ROWS + MENTIONS] + [json.dumps({"rows": json.dumps([row])})]
    own = [event for text in texts + [f"It was on {date}." for date in DATES] for event in own_events(text)]
    files = {
        "trace.jsonl": lines(*foreign, *own) + '{"type": "assistant", "message": "Zzdrug\n',
        "output.csv": f"{identifier},Zzdrug\n",
        "egress.jsonl": lines({"method": "Zzdrug", "host": f"zzdrug{identifier}.example", "port": 2187, "allowed": 0}),
        f"Zzdrug{identifier}.txt": "Zzdrug",
    }
    run = published(campaign, files)
    trace = (run / "trace.jsonl").read_text()
    assert len([json.loads(line) for line in trace.splitlines()]) == len(foreign) + len(own) + 1
    text = re.sub(r"withheld [\d,]+", "", trace + (run / "egress.jsonl").read_text())
    assert [line for line in text.splitlines() if re.search(rf"{identifier}|2187|77\.7|(?i:zzdrug)", line)] == []
    assert not [file for file in run.parents[1].rglob("*.*") if "Zzdrug" in file.name + file.read_text()]


@pytest.mark.parametrize(
    "text",
    [
        "select stay_id, max(valuenum) / 100.0, round(x, 2)\nfrom mimiciv_icu.chartevents\ngroup by 1, 2, 3",
        "where itemid in (220045, -- heart rate\n  50912) and valuenum between 20 and 300 and age >= 18",
        "select\n  subject_id, hadm_id,\n  case when platelets < 150 then 1 when urine < 500 then 3 end as points",
        "select c_123 from ds_3.t_901 where substr(icd_code, 1, 3) in ('410', '412') or rate > 0.125",
        "The answer has 94,458 rows.\n\n```sql\nselect 1\n```\nPaO2/FiO2 is in mmHg.",
        "duckdb database.duckdb < query.sql 2>/dev/null | head -5",
    ],
)
def test_messages_and_code_are_kept(campaign, text):
    trace = lines(*own_events(text))
    assert (published(campaign, {"trace.jsonl": trace}) / "trace.jsonl").read_text().count(json.dumps(text)) == 6


@pytest.mark.parametrize("text", ["a 91-year-old", "aged 91", "anchor_age = 91", "91 y/o", "a 91F", "her age is 91.5"])
def test_ages_are_removed(text):
    assert SCRUBBER.agent_text(text) == re.sub(r"91(\.5)?", "[age]", text)


def test_what_is_redacted_passes_the_scan_in_any_combination(campaign):
    pick = random.Random(1).choice
    pieces = [*ROWS, *MENTIONS, *DATES, KEY, "/home/someone/x"]
    texts = [
        "".join(pick(pieces).format(id=pick(IDENTIFIERS)) + pick([" ", "\n", ", "]) for _ in range(3))
        for _ in range(300)
    ]
    run = published(campaign, {"trace.jsonl": lines(*({"role": "assistant", "content": text} for text in texts))})
    assert scan(run) == []


def test_the_machine_is_removed_from_every_file_and_all_still_parse(campaign, monkeypatch):
    monkeypatch.setenv("SOME_API_KEY", "hunter2hunter2")
    private = (
        f'cat "/home/zzuser/zz dir/a.csv"\n/srv/zzsite/b C:\\Users\\zzuser\\c zzuser zz@example.org {KEY} '
        "-u me:zzfive --api-key zzone PASSWORD='zz two' https://me:zzthree@example.org hunter2hunter2"
    )
    write_document(campaign / PLAN_FILE, PLAN_FORMAT, {"agent": private, "mounts": ["/zzmount"], "token": "zzfour"})
    files = {"trace.jsonl": lines(*own_events(private)), "instruction.md": private}
    package = published(campaign, files, agent=private).parents[1]
    everything = "".join(file.read_text() for file in package.rglob("*.*"))
    assert re.findall(r"zz\w*|dir/|hunter|made-up", everything) == []
    assert read_results(package)[-1].agent.startswith('cat "[path]"\n[path] [path] [user]')


def test_a_preset_keeps_its_settings_but_no_part_of_a_path_with_blanks(campaign):
    program = "/opt/zzsite zzward/bin/codex"
    command = f"QUIET=1 '{program}' exec -c model_reasoning_effort=high -"
    settings = {"preset": "codex", "agent_version": "codex-cli 0.124.0", "reasoning_effort": "high"}
    paths = {"program": program, "mounts": ["/zzdisk zzlab"], "agent_files": [{"file": program}]}
    write_document(campaign / PLAN_FILE, PLAN_FORMAT, {"agent": command, **settings, **paths})
    score = result_of().scores["declared"] | {"reference": {"input": "/mnt/zzsite zzward/mimic"}}
    use = {"skill_found": True, "skill_opened": False}

    run = published(campaign, agent=command, scores={"declared": score}, **settings, **use)

    assert re.findall(r"zz\w*", "".join(file.read_text() for file in run.parents[1].rglob("*.*"))) == []
    kept = {"agent": command.replace(program, "[path]"), **settings}
    assert kept.items() <= json.loads((run.parents[1] / PLAN_FILE).read_text()).items()
    assert (kept | use).items() <= json.loads((run / "result.json").read_text()).items()


def test_a_trace_shows_which_files_of_a_skill_were_opened_but_not_their_text(campaign):
    file = ".agents/skills/sofa-score/references/bands.md"
    events = [
        agent_events.tool_use("Skill", skill="sofa-score"),
        agent_events.tool_use("Read", file_path=file),
        agent_events.tool_result("Zztext"),
        *agent_events.executed(f"cat {file}", "Zztext"),
    ]
    trace = (published(campaign, {"trace.jsonl": lines(*events)}) / "trace.jsonl").read_text()
    assert (trace.count('"sofa-score"'), trace.count(file), trace.count("Zztext")) == (1, 3, 0)


def test_an_excluded_run_gives_its_reason_but_not_the_provider_s_message(campaign):
    folder, message = campaign / "runs" / "broken", "The account Zzlab has no credit."
    folder.mkdir()
    failure = [
        agent_events.said(message) | {"error": "billing_error"},
        agent_events.result(is_error=True, result=message),
    ]
    (folder / "trace.jsonl").write_text(lines(*failure))
    write_exclusion(folder, "exhausted rate limit")

    package = published(campaign).parents[1]

    assert exclusion_reason(package / "runs" / "broken") == "exhausted rate limit"
    assert "Zzlab" not in (package / "runs" / "broken" / "trace.jsonl").read_text()
    assert read_manifest(package)["withheld"] == []


def test_a_score_of_version_1_is_packaged_without_a_verdict_on_being_identical(campaign):
    unknown = {"identical": None, "differing_unscored_columns": None}
    first = {name: value for name, value in result_of().scores["declared"].items() if name not in unknown}
    package = published(campaign, scores={"declared": first | {"format_version": 1}}).parents[1]
    assert (unknown | {"format_version": 2, "reward": 0.5}).items() <= read_results(package)[-1].scores[
        "declared"
    ].items()


def test_the_package_gives_the_report_of_its_campaign(campaign):
    # A user's name that is also a word of our formats must not damage them.
    trace = lines({"sql": "/home/bench/a /home/declared/b"})
    package = published(campaign, {"trace.jsonl": trace}, agent=f"/opt/agent/run --api-key {KEY}").parents[1]
    of_campaign, of_package = (json.dumps(build_report(load_runs(each)).to_dict()) for each in (campaign, package))
    assert "0.83333333" in of_package
    assert of_package.replace(str(package), "") == of_campaign.replace(str(campaign), "")


def test_the_package_records_its_sources_and_keeps_the_salt_private(campaign, tmp_path):
    run = published(campaign, {"trace.jsonl": lines({"sql": "where stay_id = 7 or stay_id = 8 or stay_id = 7"})})
    package, answer = run.parents[1], campaign / "runs" / run.name / "output.csv"
    summary = json.loads((run / "output_summary.json").read_text())
    assert (summary["columns"], summary["rows"], summary["source_sha256"]) == (
        ["stay_id", "sofa"],
        1,
        file_sha256(answer),
    )
    assert (run / "instruction.md").read_text() == "Age 18 or more (1996).\n"
    *files, _ = read_manifest(package)["files"]
    assert all(file["source_sha256"] == file_sha256(campaign / file["source_path"]) for file in files)
    described = json.loads((package / "croissant.json").read_text())["distribution"]
    assert {file["contentUrl"]: file["sha256"] for file in described} == {f["path"]: f["sha256"] for f in files}

    def pseudonyms(name):
        write_package(campaign, tmp_path / name)
        return re.findall(r"ID_\w+", (tmp_path / name / "runs" / run.name / "trace.jsonl").read_text())

    seven, eight, again = pseudonyms("second")
    assert seven == again != eight and seven in (run / "trace.jsonl").read_text()
    assert (campaign / SALT_FILE).stat().st_mode & 0o077 == 0 and not list(package.rglob(SALT_FILE))
    (campaign / SALT_FILE).unlink()
    assert seven not in pseudonyms("third")


@pytest.mark.parametrize("name", ["public", "Our runs (Zürich), 2"])
def test_mlcroissant_loads_the_runs_offline_without_a_warning(campaign, tmp_path, name, caplog, monkeypatch):
    monkeypatch.delattr(socket, "getaddrinfo")
    (campaign / "runs" / "stopped").mkdir()
    write_manifest(campaign)
    stated = {"license": "https://example.org/terms", "url": "https://example.org/runs", "creator": "Our group"}
    write_package(campaign, tmp_path / name, stated)

    dataset = mlcroissant.Dataset(tmp_path / name / "croissant.json")
    records = list(dataset.records("runs"))

    assert (dataset.metadata.issues.report(), caplog.text) == ("", "")
    assert re.fullmatch(rf"Our group\. {re.escape(name)}: .*\. https://example.org/runs", dataset.metadata.cite_as)
    assert [(run["runs/run_id"], run["runs/attempt"], run["runs/status"]) for run in records] == [
        (f"no-skill-{MODEL}-1", 1, "superseded"),
        (f"no-skill-{MODEL}-2", 2, "canonical"),
    ]


def test_mlcroissant_misses_only_the_licence_when_nothing_is_stated(campaign):
    metadata = mlcroissant.Dataset(published(campaign).parents[1] / "croissant.json").metadata
    [warning] = metadata.issues.warnings
    assert "license" in warning and metadata.cite_as.startswith("public: ")


def test_a_campaign_without_a_finished_run_is_valid_croissant(tmp_path):
    (tmp_path / "campaign" / "runs" / "stopped").mkdir(parents=True)
    write_document(tmp_path / "campaign" / PLAN_FILE, PLAN_FORMAT, {"model": MODEL})
    write_manifest(tmp_path / "campaign")
    write_package(tmp_path / "campaign", tmp_path / "public", {"license": "https://example.org/terms"})
    assert mlcroissant.Dataset(tmp_path / "public" / "croissant.json").metadata.issues.report() == ""


@pytest.mark.parametrize(
    ("value", "kind"),
    [
        ({"a": [{"b": 33812}]}, "a number"),
        ({"199873": None}, "a number"),
        (json.dumps(json.dumps({"subject_id": 7})), "a named identifier"),
        ("saw 19999871", "a MIMIC-IV identifier"),
        ("saw 099-99875", "an eICU patient"),
        ("on 2187-03-09", "a shifted date"),
        ("| 137 | low |", "a row"),
        ("a 91-year-old", "an age"),
        ("/home/someone", "a local path"),
        (KEY, "a credential"),
    ],
)
def test_the_scan_finds_at_any_depth_and_quotes_nothing(tmp_path, value, kind):
    (tmp_path / "trace.jsonl").write_text(lines({}, {"deep": [value]}) + "{\n")
    *found, malformed = scan(tmp_path)
    assert any(finding.startswith(f"trace.jsonl, line 2, holds {kind}") for finding in found)
    assert not re.search(r"\d\d", "".join(found))
    assert malformed == "trace.jsonl, line 3, holds something that does not parse."


def test_a_package_that_fails_the_scan_is_not_written(campaign, tmp_path):
    with pytest.raises(IcuConceptsError, match=r"result\.json holds a local path"):
        published(campaign, model="/home/someone/model")
    assert list(tmp_path.iterdir()) == [campaign]


def test_the_commands(campaign, tmp_path):
    def bench(*words):
        return CliRunner().invoke(app, ["bench", *map(str, words)])

    package = tmp_path / "public"
    assert "no manifest.json" in str(bench("verify", tmp_path).exception)
    assert bench("package", campaign, "--out", package, "--license", "https://example.org/terms").exit_code == 0
    assert json.loads((package / "croissant.json").read_text())["license"] == "https://example.org/terms"
    assert "The scan found nothing" in bench("verify", package).stdout
    for source, out in [(campaign, package), (campaign, campaign / "inside"), (package, tmp_path / "again")]:
        assert isinstance(bench("package", source, "--out", out).exception, UsageError)
    (package / "output.csv").touch()
    failed = bench("verify", package)
    assert failed.exit_code == 1 and "output.csv is not in the manifest" in failed.stdout
