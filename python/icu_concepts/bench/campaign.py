"""The folder that `bench run` writes: a plan, and under runs/ one folder of five files for each attempt."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from icu_concepts.bench.stored import read_document, write_document
from icu_concepts.errors import IcuConceptsError

PLAN_FILE = "campaign.json"
PLAN_FORMAT = "icu-concepts bench campaign"
RUNS_FOLDER = "runs"
INSTRUCTION, ANSWER, TRACE, EGRESS = "instruction.md", "output.csv", "trace.jsonl", "egress.jsonl"
RESULT_FILE = "result.json"
RESULT_FORMAT = "icu-concepts bench run"
EXCLUSION_FILE = "excluded.json"
EXCLUSION_FORMAT = "icu-concepts bench exclusion"
INTERRUPTED = "It was stopped before it had a result."


class Identity(NamedTuple):
    task: str
    condition: str
    schema: str
    model: str
    trial: int


@dataclass(frozen=True, kw_only=True)
class RunResult:
    """One attempt. What nobody reported is None."""

    run_id: str
    """The name of its folder."""
    task: str
    condition: str
    schema: str
    model: str
    trial: int
    attempt: int = 1
    agent: str
    """The command, as typed or as its preset gave it."""
    preset: str | None = None
    agent_version: str | None = None
    routing: str | None = None
    reasoning_effort: str | None = None
    models_seen: list[str] = field(default_factory=list)
    token_usage: dict[str, int] | None = None
    skill_found: bool | None = None
    """The agent listed the skill among its own."""
    skill_opened: bool | None = None
    """None without a skill, or where the agent does not print what it does."""
    time_limit_seconds: float
    started_at: str
    seconds: float
    exit_code: int | None
    failure: str | None = None
    """Why the run scores 0 whatever it wrote. It stays in the averages."""
    scores: dict[str, dict[str, Any]]
    """`Score.to_dict()` for `declared` and for `as-run`. For a failed run, that of an absent answer."""
    hashes: dict[str, str]
    """SHA-256 of the `instruction`, `skills`, `database`, `contract` and `reference`."""
    database_bytes: int
    provenance: dict[str, Any]
    """Our `version`, `commit` and `working_tree` state, and the `sandbox` in place of an image digest."""
    isolated: bool
    canary_passed: bool | None
    lint_findings: list[str] = field(default_factory=list)
    same_bytes_as_reference: bool = False
    """For review only: a right answer can be identical."""
    publishable: bool

    @property
    def identity(self) -> Identity:
        return Identity(self.task, self.condition, self.schema, self.model, self.trial)


def write_result(folder: Path, result: RunResult) -> None:
    write_document(folder / RESULT_FILE, RESULT_FORMAT, asdict(result))


def write_exclusion(folder: Path, reason: str) -> None:
    """In place of a result, for an attempt whose agent could not work."""
    write_document(folder / EXCLUSION_FILE, EXCLUSION_FORMAT, {"reason": reason})


def exclusion_reason(folder: Path) -> str:
    """Of an attempt without a result."""
    file = folder / EXCLUSION_FILE
    return str(read_document(file, EXCLUSION_FORMAT).get("reason")) if file.exists() else INTERRUPTED


def read_results(campaign: Path) -> list[RunResult]:
    """Every finished attempt of a campaign or of a public package, in the order of identity and attempt."""
    results = [_read_result(file) for file in (campaign / RUNS_FOLDER).glob(f"*/{RESULT_FILE}")]
    return sorted(results, key=lambda result: (result.identity, result.attempt))


def canonical(results: list[RunResult]) -> list[RunResult]:
    """The latest attempt of each identity. The others are superseded."""
    by_attempt = sorted(results, key=lambda result: (result.identity, result.attempt))
    return list({result.identity: result for result in by_attempt}.values())


def _read_result(file: Path) -> RunResult:
    try:
        return RunResult(**read_document(file, RESULT_FORMAT))
    except TypeError:
        raise IcuConceptsError(f"{file} lacks a field of a run's result, or has a foreign one.") from None
