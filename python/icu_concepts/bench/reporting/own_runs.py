"""Reads a campaign of `bench run`, or its public package."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from icu_concepts.bench.campaign import (
    INTERRUPTED,
    PLAN_FILE,
    PLAN_FORMAT,
    RESULT_FILE,
    RUNS_FOLDER,
    RunResult,
    canonical,
    read_results,
)
from icu_concepts.bench.conditions import CONDITIONS, OPERATIONAL_SPEC, SCHEMAS
from icu_concepts.bench.manifest import MANIFEST_FILE, describe, read_manifest
from icu_concepts.bench.packaging.machine import machine_behind
from icu_concepts.bench.packaging.patients import without_long_numbers
from icu_concepts.bench.reporting.report import Evidence, ScoredSet
from icu_concepts.bench.reporting.runs import METRICS, Campaign, Configuration, Retry, Run, grouped
from icu_concepts.bench.stored import read_document
from icu_concepts.database.record import SAMPLE
from icu_concepts.database.references import Origin
from icu_concepts.errors import IcuConceptsError
from icu_concepts.tasks import Task, tasks


def own_campaign(folder: Path, scored_set: ScoredSet) -> Campaign:
    plan = read_document(folder / PLAN_FILE, PLAN_FORMAT) if (folder / PLAN_FILE).exists() else {}
    attempts = read_results(folder)
    if not attempts:
        raise IcuConceptsError(f"{folder} holds no finished run.")
    final, known = canonical(attempts), tasks()
    _refuse_mixed_inputs(final)
    runs = {result.run_id: _run(result, scored_set, known) for result in attempts}
    rewards = [
        [runs[attempt.run_id].metrics["reward"] for attempt in series]
        for series in grouped(attempts, lambda result: result.identity).values()
    ]
    return Campaign(
        # Not the folder's name, which its package does not share.
        name=f"{'+'.join(sorted({run.model for run in final}))}@{min(run.started_at for run in attempts)[:16]}",
        folder=folder,
        scored_set=scored_set,
        runs=[runs[result.run_id] for result in final],
        retries=[Retry(series[:-1], series[-1]) for series in rewards if len(series) > 1],
        evidence=Evidence(kind="runs", table=RUNS_FOLDER, cell=""),
        notes=[*_plan_notes(plan, final), *_manifest_notes(folder), *_notes(final, scored_set)],
    )


def _refuse_mixed_inputs(results: list[RunResult]) -> None:
    """Only what a condition or a schema is meant to change may differ among the runs of a task."""
    first: dict[tuple[object, ...], RunResult] = {}
    for result in results:
        scopes = {
            "reference": (),
            "contract": (),
            "database": (result.schema,),
            "instruction": (result.schema, result.condition == OPERATIONAL_SPEC),
            "skills": (result.schema, result.condition),
        }
        for name, scope in scopes.items():
            other = first.setdefault((result.task, name, *scope), result)
            if other.hashes.get(name) != result.hashes.get(name):
                raise IcuConceptsError(
                    f"The runs {other.run_id} and {result.run_id} cannot be pooled: they differ in the hash of their "
                    f"{name}. Run {result.task} again from one prepared folder, in a new campaign."
                )


@cache
def _public(command: str) -> str:
    """Without what a package removes: a report is passed on too, and must equal that of the package."""
    command = without_long_numbers(machine_behind([command]).remove_from(command), lambda _: "[number]")
    return re.sub(r"\bID_[A-Za-z]{12}\b", "[number]", command)


def _origin(result: RunResult, scored_set: ScoredSet) -> Origin | None:
    stored = result.scores[scored_set].get("reference")
    return Origin(**stored) if stored else None


def _run(result: RunResult, scored_set: ScoredSet, known: Mapping[str, Task]) -> Run:
    file = f"{RUNS_FOLDER}/{result.run_id}/{RESULT_FILE}"
    if result.task not in known or result.condition not in CONDITIONS or result.schema not in SCHEMAS:
        raise IcuConceptsError(f"{file} names a task, condition or schema that this icu-concepts does not know.")
    try:
        score, origin = result.scores[scored_set], _origin(result, scored_set)
        return Run(
            task=result.task,
            family=known[result.task].family,
            mode=known[result.task].mode,
            condition=result.condition,
            schema=result.schema,
            configuration=Configuration(
                result.model, _public(result.agent), result.reasoning_effort, result.time_limit_seconds
            ),
            metrics={metric: None if score[metric] is None else float(score[metric]) for metric in METRICS},
            match_rates=score["match_rates"],
            strict_passes=int(score["strict_pass"]),
            covered=score["checks"].get("coverage", False),
            extra_keys=score["extra_keys"],
            failure=result.failure or ("invalid answer" if score["status"] == "invalid" else None),
            skill_opened=result.skill_opened,
            publishable=result.publishable,
            setup={
                "agent_version": result.agent_version,
                "routing": result.routing,
                "models_seen": ", ".join(sorted(result.models_seen)) or None,
                "sandbox": result.provenance.get("sandbox"),
                "icu_concepts_version": result.provenance.get("version"),
                "commit": result.provenance.get("commit"),
            },
            hashes=result.hashes,
            reference=origin.built_with + (", made-up sample" if origin.input == SAMPLE else "") if origin else None,
            file=file,
        )
    except (KeyError, TypeError, ValueError):
        raise IcuConceptsError(f"{file} lacks a whole score on the {scored_set} columns.") from None


def _plan_notes(plan: Mapping[str, Any], results: list[RunResult]) -> Iterator[str]:
    if len(results) < (planned := len(plan.get("inputs", ())) * plan.get("trials", 0)):
        yield f"The campaign is incomplete: {len(results)} of its {planned} planned runs have finished."
    if retries := plan.get("retry_policy", {}).get("retries"):
        yield f"Retries allowed for a failed run, as declared beforehand: {retries}. The last attempt counts."


def _manifest_notes(folder: Path) -> Iterator[str]:
    if not (folder / MANIFEST_FILE).exists():
        return
    manifest = read_manifest(folder)
    reasons = Counter(str(run.get("reason")) for run in manifest["runs"] if run["status"] == "excluded")
    if interrupted := reasons.pop(INTERRUPTED, 0):
        yield f"Attempts that were stopped before they had a result, and are in no figure: {interrupted}."
    if reasons:
        causes = "; ".join(f"{reason}: {count}" for reason, count in sorted(reasons.items()))
        yield f"Attempts whose agent could not work, and that are in no figure: {reasons.total()} ({causes})."
    if changed := sum(
        not (folder / entry["path"]).is_file() or describe(folder, entry["path"])["sha256"] != entry["sha256"]
        for entry in manifest["files"]
        if entry["path"].endswith(f"/{RESULT_FILE}")
    ):
        yield f"Results missing or altered since the manifest listed them: {changed}. See `icu-concepts bench verify`."


def _notes(results: list[RunResult], scored_set: ScoredSet) -> Iterator[str]:
    origins = [origin for result in results if (origin := _origin(result, scored_set))]
    if any(origin.input == SAMPLE for origin in origins):
        yield "The references come from the made-up sample, so the figures do not compare with published ones."
    if not all(origin.is_benchmark for origin in origins):
        yield "Some references were not built with the benchmark's definitions."
    if unfound := sum(result.skill_found is False for result in results):
        yield f"Runs whose agent did not list the skill among its own: {unfound}. Check the skills folder."
    if flagged := sum(bool(result.lint_findings) for result in results):
        yield f"Runs with findings of the contamination lint: {flagged}."
    if identical := sum(result.same_bytes_as_reference for result in results):
        yield f"Answers with the reference's very bytes, which a right answer can have: {identical}. Review them."
