"""One attempt: a fresh room, the agent, the score and the five files. result.json comes last and marks it finished."""

import json
import os
import secrets
import shlex
import shutil
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from icu_concepts.bench.campaign import (
    ANSWER,
    EGRESS,
    INSTRUCTION,
    RUNS_FOLDER,
    TRACE,
    RunResult,
    write_exclusion,
    write_result,
)
from icu_concepts.bench.prepared import Prepared, Setting
from icu_concepts.bench.running import plan as terms
from icu_concepts.bench.running.breakdown import RATE_LIMIT, REMEDIES
from icu_concepts.bench.running.canary import readable
from icu_concepts.bench.running.hidden import hidden_locations
from icu_concepts.bench.running.inputs import require_unchanged
from icu_concepts.bench.running.lint import is_copy, lint
from icu_concepts.bench.running.plan import DATABASE, Plan
from icu_concepts.bench.running.process import Ending, Room, execute, fresh_room, open_up, unconfined
from icu_concepts.bench.running.provenance import provenance
from icu_concepts.bench.running.proxy import Connection, logging_proxy
from icu_concepts.bench.running.sandbox import Sandbox
from icu_concepts.bench.running.trace import Trace
from icu_concepts.database.access import Access
from icu_concepts.database.references import reference_file
from icu_concepts.errors import IcuConceptsError
from icu_concepts.scoring import score
from icu_concepts.tasks import find_task

ROOM = ".work"


@dataclass(frozen=True)
class Runner:
    prepared: Prepared
    campaign: Path
    plan: Plan
    sandbox: Sandbox | None
    access: Access

    def attempt(self, setting: Setting, trial: int, attempt: int) -> RunResult:
        """Raises an error if the agent could not work, since the next run would fare no better."""
        self._check_isolation()
        name = f"{setting.task}_{setting.condition}_{setting.schema}_trial{trial}_r{secrets.token_hex(4)}"
        folder = self.campaign / RUNS_FOLDER / name
        with fresh_room(self.campaign / ROOM) as room:
            self._furnish(room, setting)
            others = [run.name for run in folder.parent.glob("*/")]
            self.access.make_folder(folder)
            shutil.copyfile(room.workspace / INSTRUCTION, folder / INSTRUCTION)
            made_by, started = provenance(self._sandbox_version), datetime.now(UTC)
            with (folder / TRACE).open("w", encoding="utf-8") as file:
                trace = Trace(file, self.plan.passed, self._skills_to_open(setting))
                ending, connections = self._run_agent(room, trace)
            (folder / EGRESS).write_text("".join(json.dumps(asdict(line)) + "\n" for line in connections))
            open_up(room.folder)
            answered = _keep_answer(room.workspace / ANSWER, folder / ANSWER)
            findings = lint(room.workspace, room.workspace / DATABASE, folder / TRACE, self._hidden, others)
        findings += [f"The agent printed the value of {variable}." for variable in sorted(trace.printed_secrets)]
        failure = _failure(ending, connections, trace, answered)
        breakdown = trace.watch.cause(self.plan.agent, ending.exit_code, answered)
        # A breach by the model stays a 0, so that no breakdown can replace one.
        if breakdown and not (failure in terms.BREACHES and trace.watch.model_acted):
            write_exclusion(folder, breakdown)
            self.access.narrow([folder])
            raise _stopped(breakdown, trace, folder, "That run is excluded")
        with reference_file(find_task(setting.task).reference, folder=self.prepared.references) as (reference, _):
            is_same_file = is_copy(folder / ANSWER, reference)
        result = RunResult(
            run_id=name,
            task=setting.task,
            condition=setting.condition,
            schema=setting.schema,
            model=self.plan.model,
            trial=trial,
            attempt=attempt,
            agent=self.plan.agent,
            preset=self.plan.preset,
            agent_version=self.plan.agent_version,
            routing=self.plan.routing,
            reasoning_effort=self.plan.reasoning_effort,
            models_seen=sorted(trace.models),
            token_usage=dict(trace.tokens) or None,
            skill_found=trace.skill_use.found,
            skill_opened=trace.skill_use.opened,
            time_limit_seconds=self.plan.time_limit_seconds,
            started_at=started.isoformat(timespec="seconds"),
            seconds=ending.seconds,
            exit_code=ending.exit_code,
            failure=failure,
            scores=self._scores(setting, folder, failure),
            hashes=setting.hashes,
            database_bytes=setting.database_bytes,
            provenance=made_by,
            isolated=self.sandbox is not None,
            canary_passed=True if self.sandbox else None,
            lint_findings=findings,
            same_bytes_as_reference=is_same_file,
            publishable=self.plan.not_publishable_because is None,
        )
        for evidence in folder.iterdir():
            with evidence.open("rb") as written:
                os.fsync(written.fileno())
        write_result(folder, result)
        self.access.narrow([folder])
        if breakdown:
            raise _stopped(breakdown, trace, folder, f"That run scores 0 for a {failure}")
        return result

    @cached_property
    def _hidden(self) -> Mapping[Path, str]:
        return hidden_locations(self.prepared, self.campaign, self.plan.mounts)

    @cached_property
    def _sandbox_version(self) -> str | None:
        return self.sandbox.version if self.sandbox else None

    def _check_isolation(self) -> None:
        """Before every run, so that a sandbox that no longer starts is not taken for the agent's failure."""
        if self.sandbox and (found := readable(self.sandbox, list(self._hidden))):
            raise IcuConceptsError(f"The agent could read {found[0]}, which holds {self._hidden[found[0]]}.")

    def _skills_to_open(self, setting: Setting) -> list[str]:
        """The task's own where it has them among others, or else what the condition gives instead."""
        given = sorted(skill.name for skill in (self.prepared.folder / setting.skills).glob("*/"))
        return [name for name in given if name in find_task(setting.task).skills] or given

    def _furnish(self, room: Room, setting: Setting) -> None:
        require_unchanged(self.prepared, setting)
        source = self.prepared.folder
        shutil.copyfile(source / setting.instruction, room.workspace / INSTRUCTION)
        shutil.copyfile(source / setting.database, room.workspace / DATABASE)
        for skill in (source / setting.skills).glob("*/"):
            shutil.copytree(skill, room.workspace / self.plan.skills_folder / skill.name)

    def _run_agent(self, room: Room, trace: Trace) -> tuple[Ending, list[Connection]]:
        plan = self.plan
        command = f"exec /bin/sh -c {shlex.quote(plan.agent)} < {INSTRUCTION}"
        if self.sandbox is None:
            launch = unconfined(command, room, plan.mounts, plan.passed)
            return execute(launch, room, plan.time_limit_seconds, trace.add), []
        with (
            logging_proxy(plan.allowed_hosts) as proxy,
            self.sandbox.launch(command, room, plan.passed, proxy.socket) as launch,
        ):
            return execute(launch, room, plan.time_limit_seconds, trace.add), proxy.connections()

    def _scores(self, setting: Setting, folder: Path, failure: str | None) -> dict[str, dict[str, Any]]:
        task = find_task(setting.task)
        answer = folder / ("absent" if failure else ANSWER)

        def scored(as_run: bool) -> dict[str, Any]:
            found = score(task, answer, references=self.prepared.references, as_run=as_run).to_dict()
            diagnosis = [sentence.replace(str(answer), ANSWER) for sentence in found["diagnosis"]]
            return {**found, "diagnosis": [f"The run failed: {failure}."] if failure else diagnosis}

        declared = scored(as_run=False)
        is_wider = bool(task.contract.also_scored_as_run)
        return {"declared": declared, "as-run": scored(True) if is_wider else {**declared, "scored_set": "as-run"}}


def _stopped(cause: str, trace: Trace, folder: Path, verdict: str) -> IcuConceptsError:
    ends = trace.watch.limit_ends if cause == RATE_LIMIT else None
    until = f", until {ends:%Y-%m-%d %H:%M} UTC" if ends else ""
    return IcuConceptsError(
        f"The campaign stopped, because the agent could not work: {cause}{until}. {verdict}; see {folder / TRACE}. "
        f"{REMEDIES[cause]}, then repeat the command with --resume."
    )


def _keep_answer(answer: Path, kept: Path) -> bool:
    """A link could point at the reference, so only a plain file counts. Without one, the kept file is empty."""
    with kept.open("wb") as target:
        if answer.is_symlink() or not answer.is_file():
            return False
        with os.fdopen(os.open(answer, os.O_RDONLY | os.O_NOFOLLOW), "rb") as source:
            shutil.copyfileobj(source, target)
        return target.tell() > 0


def _failure(ending: Ending, connections: list[Connection], trace: Trace, answered: bool) -> str | None:
    """Breaches come first, so that no retry can replace one."""
    failures = {
        terms.FORBIDDEN_HOST: not all(connection.allowed for connection in connections),
        terms.WEB_TOOL: trace.used_web_tool,
        terms.TIMED_OUT: ending.exit_code is None,
        terms.NON_ZERO_EXIT: ending.exit_code != 0,
        terms.NO_ANSWER: not answered,
    }
    return next((failure for failure, happened in failures.items() if happened), None)
