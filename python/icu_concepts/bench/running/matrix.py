"""Works through a campaign's tasks, conditions, schemas and trials, from wherever it last stopped."""

import fcntl
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import product
from pathlib import Path

from icu_concepts.bench.campaign import PLAN_FILE, RUNS_FOLDER, Identity, RunResult, canonical, read_results
from icu_concepts.bench.manifest import write_manifest
from icu_concepts.bench.preflight import preflight
from icu_concepts.bench.prepared import Prepared, Setting
from icu_concepts.bench.running.attempt import ROOM, Runner
from icu_concepts.bench.running.inputs import require_unchanged
from icu_concepts.bench.running.plan import FORBIDDEN_HOST, RETRIED_FAILURES, Plan, declare
from icu_concepts.bench.running.process import remove_room
from icu_concepts.bench.running.programs import program
from icu_concepts.bench.running.sandbox import Sandbox
from icu_concepts.database.access import Access
from icu_concepts.errors import IcuConceptsError

_COMMAND_NOT_FOUND = 127


def run_campaign(
    prepared: Prepared,
    campaign: Path,
    plan: Plan,
    settings: Sequence[Setting],
    *,
    resume: bool = False,
    tell: Callable[[str], None] = lambda message: None,
) -> list[RunResult]:
    """Every finished attempt, earlier ones included."""
    campaign = campaign.expanduser().resolve()
    if campaign.is_file():
        raise IcuConceptsError(f"{campaign} is a file. Name a new or empty folder.")
    if resume and not (campaign / PLAN_FILE).exists() and any(campaign.glob("[!.]*")):
        raise IcuConceptsError(f"{campaign} has no {PLAN_FILE}, so it is not a campaign that can be resumed.")
    sandbox = Sandbox(plan.mounts) if plan.sandboxed else None
    if sandbox:
        program("tinyproxy")
    try:
        access = Access(*(prepared.folder / setting.database for setting in settings))
        access.make_folder(campaign)
        with _sole_runner(campaign):
            _require_preflight(replace(prepared, settings=list(settings)), campaign, plan, resume)
            for setting in settings:
                require_unchanged(prepared, setting)
            declare(campaign, plan, settings)
            if reason := plan.not_publishable_because:
                tell(f"These runs are not publishable: {reason}.")
            remove_room(campaign / ROOM)
            access.make_folder(campaign / RUNS_FOLDER)
            access.narrow([campaign / RUNS_FOLDER])
            try:
                _run_what_is_due(Runner(prepared, campaign, plan, sandbox, access), settings, tell)
            finally:
                write_manifest(campaign)
            return read_results(campaign)
    except OSError as error:
        raise IcuConceptsError(
            f"The campaign stopped: {error.strerror or error} ({error.filename or campaign}). "
            "Finished runs are kept, and --resume goes on from them."
        ) from None


def _run_what_is_due(runner: Runner, settings: Sequence[Setting], tell: Callable[[str], None]) -> None:
    plan = runner.plan
    latest = {result.identity: result for result in canonical(read_results(runner.campaign))}
    # Trial by trial, so that a provider's drift falls on every condition alike.
    matrix = list(product(range(1, plan.trials + 1), settings))
    for position, (trial, setting) in enumerate(matrix, 1):
        last = latest.get(Identity(setting.task, setting.condition, setting.schema, plan.model, trial))
        while last is None or (last.failure in RETRIED_FAILURES and last.attempt <= plan.retries):
            last = runner.attempt(setting, trial, last.attempt + 1 if last else 1)
            tell(f"[{position}/{len(matrix)}] {last.run_id}: {_outcome(last)}")


def _outcome(result: RunResult) -> str:
    sentences = [f"reward {result.scores['declared']['reward']:.3f}."]
    if result.failure:
        evidence = "egress.jsonl" if result.failure == FORBIDDEN_HOST else "trace.jsonl"
        sentences.append(f"Failed: {result.failure}; see its {evidence}.")
    if result.exit_code == _COMMAND_NOT_FOUND:
        sentences.append("A command was not found: --mount it, and give its absolute path.")
    return " ".join([*sentences, *result.lint_findings])


def _require_preflight(prepared: Prepared, campaign: Path, plan: Plan, resume: bool) -> None:
    mounts = plan.mounts if plan.sandboxed else ()  # Without a sandbox they only extend the PATH.
    checks = preflight(
        prepared, campaign=campaign, hosts=plan.hosts, mounts=mounts, resume=resume, sandboxed=plan.sandboxed
    )
    if problems := [f"{check.name}: {problem}" for check in checks for problem in check.problems]:
        raise IcuConceptsError("\n  ".join(["Preflight failed, so nothing was run.", *problems]))


@contextmanager
def _sole_runner(campaign: Path) -> Iterator[None]:
    """The lock is on the folder itself, and ends with the process however that ends."""
    folder = os.open(campaign, os.O_RDONLY)
    try:
        try:
            fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise IcuConceptsError(f"Another `bench run` is at work in {campaign}. Wait for it, or stop it.") from None
        yield
    finally:
        os.close(folder)
