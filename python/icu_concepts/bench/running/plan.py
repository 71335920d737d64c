"""What a campaign will run, declared in campaign.json before its first run and unchangeable once one has a score."""

import math
import os
import shlex
import shutil
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath
from typing import Any

from icu_concepts.bench.campaign import ANSWER, INSTRUCTION, PLAN_FILE, PLAN_FORMAT, read_results
from icu_concepts.bench.prepared import Prepared, Setting
from icu_concepts.bench.running.hosts import Host, parse_host
from icu_concepts.bench.running.process import VARIABLE_NAME, search_path
from icu_concepts.bench.running.sandbox import RESERVED_VARIABLES, checked_mounts
from icu_concepts.bench.stored import read_document, write_document
from icu_concepts.database.hashes import file_sha256
from icu_concepts.errors import IcuConceptsError, UsageError

DATABASE = "database.duckdb"
SKILLS_FOLDER = ".agents/skills"

FORBIDDEN_HOST, WEB_TOOL = "forbidden host", "web tool"
BREACHES = (FORBIDDEN_HOST, WEB_TOOL)
TIMED_OUT, NON_ZERO_EXIT, NO_ANSWER = "timed out", "non-zero exit", "no answer"
RETRIED_FAILURES = (TIMED_OUT, NON_ZERO_EXIT, NO_ANSWER)


@dataclass(frozen=True, kw_only=True)
class Plan:
    agent: str
    preset: str | None = None
    program: str | None = None
    """The file that the preset starts."""
    model: str
    trials: int = 5
    time_limit_seconds: float = 1800
    retries: int = 0
    hosts: Sequence[str] = ()
    mounts: Sequence[Path] = ()
    variables: Sequence[str] = ()
    """Only the names. No value is stored."""
    skills_folder: str = SKILLS_FOLDER
    sandboxed: bool = True
    agent_version: str | None = None
    routing: str | None = None
    reasoning_effort: str | None = None

    def __post_init__(self) -> None:
        if not self.agent.strip() or not self.model.strip():
            raise UsageError("--agent and --model cannot be empty.")
        if self.trials < 1 or self.retries < 0 or not 0 < self.time_limit_seconds < math.inf:
            raise UsageError("--trials and --time-limit must be above 0, and --retries cannot be negative.")
        folder = PurePosixPath(self.skills_folder)
        outside = folder.is_absolute() or ".." in folder.parts
        if outside or not folder.parts or folder.parts[0] in (INSTRUCTION, DATABASE, ANSWER):
            raise UsageError("--skills-folder must be a folder below the working folder, such as .claude/skills.")
        if self.allowed_hosts and not self.sandboxed:
            raise UsageError("--allow-host would limit nothing under --no-sandbox. Leave one of them out.")
        for name in self.variables:
            if not VARIABLE_NAME.fullmatch(name):
                raise UsageError("--env takes only a variable's name. Export its value in your shell.")
            if name in RESERVED_VARIABLES:
                raise UsageError(f"--env cannot pass {name}: each run gets its own.")
            if name not in os.environ:
                raise UsageError(f"--env names {name}, which is not set.")
        object.__setattr__(self, "mounts", checked_mounts(self.mounts))

    @property
    def allowed_hosts(self) -> list[Host]:
        return sorted(set(map(parse_host, self.hosts)))

    @property
    def passed(self) -> dict[str, str]:
        return {name: os.environ[name] for name in self.variables}

    @property
    def not_publishable_because(self) -> str | None:
        if not self.sandboxed:
            return "they have no sandbox"
        if not all(host.is_provider for host in self.allowed_hosts):
            return "they may reach a local model server"
        return None


def select(prepared: Prepared, **wanted: Sequence[str]) -> list[Setting]:
    """The settings with any of the values given for each of `task`, `condition` and `schema`."""
    settings = prepared.settings
    for axis, values in wanted.items():
        if values:
            settings = [setting for setting in settings if getattr(setting, axis) in map(str.lower, values)]
    for axis, values in wanted.items():
        known = sorted({getattr(setting, axis) for setting in prepared.settings})
        if unknown := [value for value in values if value.lower() not in known]:
            raise UsageError(f"{prepared.folder} has no {axis} '{unknown[0]}'. It has {', '.join(known)}.")
    for axis, values in wanted.items():
        if unmet := [value for value in values if all(getattr(one, axis) != value.lower() for one in settings)]:
            raise UsageError(f"The {axis} '{unmet[0]}' was not prepared together with your other choices.")
    return settings


def declare(campaign: Path, plan: Plan, settings: Sequence[Setting]) -> None:
    """Writes the plan, or refuses any difference from it. Until a run has a score, a broken agent may be mended."""
    if not _binding_plan(campaign):
        now = datetime.now(UTC).isoformat(timespec="seconds")
        write_document(campaign / PLAN_FILE, PLAN_FORMAT, {"declared_at": now, **_terms(plan, settings)})
    elif problem := resume_problem(campaign, plan, settings):
        raise IcuConceptsError(problem)


def resume_problem(campaign: Path, plan: Plan, settings: Sequence[Setting]) -> str | None:
    if not (declared := _binding_plan(campaign)):
        return None
    if changed := [
        name.replace("_", " ") for name, term in _terms(plan, settings).items() if declared.get(name) != term
    ]:
        return (
            f"Cannot resume {campaign}: these differ from its {PLAN_FILE}: {', '.join(changed)}. "
            "Repeat the first command on the same inputs, or start a campaign in a new folder."
        )
    return None


def declared_program(campaign: Path) -> str | None:
    """The one that the campaign's scores are from, if it is still there: an update may have put another on the PATH."""
    program = _binding_plan(campaign).get("program")
    return program and shutil.which(program)


def _binding_plan(campaign: Path) -> dict[str, Any]:
    """Empty until a run has a score."""
    file = campaign / PLAN_FILE
    return read_document(file, PLAN_FORMAT) if file.exists() and read_results(campaign) else {}


def _terms(plan: Plan, settings: Sequence[Setting]) -> dict[str, Any]:
    ordered = sorted(settings, key=lambda setting: (setting.task, setting.condition, setting.schema))
    return {
        **{name: value for name, value in asdict(plan).items() if name != "retries"},
        "hosts": list(map(str, plan.allowed_hosts)),
        "mounts": list(map(str, plan.mounts)),
        "variables": sorted(set(plan.variables)),
        "retry_policy": {"retries": plan.retries, "on": list(RETRIED_FAILURES)},
        "agent_files": _agent_files(plan),
        "inputs": [{"task": s.task, "condition": s.condition, "schema": s.schema, "hashes": s.hashes} for s in ordered],
    }


def _agent_files(plan: Plan) -> list[dict[str, str]]:
    """The program that the command starts, the files that it names, and files mounted singly."""
    try:
        words = shlex.split(plan.agent)
    except ValueError:
        raise UsageError("--agent has a quote that is not closed.") from None
    started = shutil.which(words[0], path=plan.passed.get("PATH", search_path(plan.mounts)))
    named = [word for word in (started, *words, *map(str, plan.mounts)) if word and word.startswith("/")]
    files = sorted({Path(word) for word in named if os.path.isfile(word) and os.access(word, os.R_OK)})  # noqa: PTH113
    return [{"file": str(file), "sha256": file_sha256(file)} for file in files]
