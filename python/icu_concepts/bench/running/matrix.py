"""Works through a campaign's tasks, conditions, schemas and trials, from wherever it last stopped."""

import fcntl
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import NamedTuple

from icu_concepts.bench.campaign import (
    EGRESS,
    PLAN_FILE,
    RUNS_FOLDER,
    TRACE,
    Identity,
    RunResult,
    canonical,
    read_results,
)
from icu_concepts.bench.manifest import write_manifest
from icu_concepts.bench.preflight import preflight
from icu_concepts.bench.prepared import Prepared, Setting
from icu_concepts.bench.running.attempt import ROOM, Runner
from icu_concepts.bench.running.inputs import require_unchanged
from icu_concepts.bench.running.plan import FORBIDDEN_HOST, RETRIED_FAILURES, Plan, declare
from icu_concepts.bench.running.process import remove_room
from icu_concepts.bench.running.programs import program
from icu_concepts.bench.running.progress import tallying
from icu_concepts.bench.running.sandbox import Sandbox
from icu_concepts.database.access import Access
from icu_concepts.errors import IcuConceptsError


class Due(NamedTuple):
    setting: Setting
    trial: int
    attempt: int


def run_campaign(
    prepared: Prepared,
    campaign: Path,
    plan: Plan,
    settings: Sequence[Setting],
    *,
    resume: bool = False,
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
            remove_room(campaign / ROOM)
            access.make_folder(campaign / RUNS_FOLDER)
            access.narrow([campaign / RUNS_FOLDER])
            try:
                _run_what_is_due(Runner(prepared, campaign, plan, sandbox, access), settings)
            finally:
                write_manifest(campaign)
            return read_results(campaign)
    except OSError as error:
        raise IcuConceptsError(
            f"The campaign stopped: {error.strerror or error} ({error.filename or campaign}). "
            "Finished runs are kept, and --resume goes on from them."
        ) from None


def _run_what_is_due(runner: Runner, settings: Sequence[Setting]) -> None:
    plan = runner.plan
    due, finished = what_is_due(runner.campaign, plan, settings)
    with tallying([setting.task for setting, _, _ in due], [(run.task, run.seconds) for run in finished]) as tally:
        for setting, trial, attempt in due:
            tally.begin(f"{setting.task}, {setting.condition}, {setting.schema}, trial {trial}")
            started = time.monotonic()
            result = runner.attempt(setting, trial, attempt)
            while _is_retried(result, plan):
                tally.will_retry(_outcome(result))
                result = runner.attempt(setting, trial, result.attempt + 1)
            tally.finish(_outcome(result), time.monotonic() - started)


def what_is_due(campaign: Path, plan: Plan, settings: Sequence[Setting]) -> tuple[list[Due], list[RunResult]]:
    """The runs to come, in their order, and those that are finished."""
    latest = {result.identity: result for result in canonical(read_results(campaign))}
    due, finished = [], []
    # Trial by trial, so that a provider's drift falls on every condition alike.
    for trial, setting in product(range(1, plan.trials + 1), settings):
        last = latest.get(Identity(setting.task, setting.condition, setting.schema, plan.model, trial))
        if last is None or _is_retried(last, plan):
            due.append(Due(setting, trial, last.attempt + 1 if last else 1))
        else:
            finished.append(last)
    return due, finished


def _is_retried(result: RunResult, plan: Plan) -> bool:
    return result.failure in RETRIED_FAILURES and result.attempt <= plan.retries


def _outcome(result: RunResult) -> str:
    sentences = [f"{result.run_id}: reward {result.scores['declared']['reward']:.3f}."]
    if result.failure:
        evidence = EGRESS if result.failure == FORBIDDEN_HOST else TRACE
        sentences.append(f"Failed: {result.failure}; see its {evidence}.")
    if result.skill_opened is False:
        sentences.append(f"The skill was not {'found' if result.skill_found is False else 'opened'}.")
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
