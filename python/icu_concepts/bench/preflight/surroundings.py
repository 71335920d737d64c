"""What a run could reach, and where its results go."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from icu_concepts.bench.campaign import PLAN_FILE, RUNS_FOLDER
from icu_concepts.bench.prepared import Prepared
from icu_concepts.bench.running.canary import run_canary
from icu_concepts.bench.running.hidden import hidden_locations
from icu_concepts.bench.running.hosts import host_problems
from icu_concepts.bench.running.sandbox import checked_mounts
from icu_concepts.errors import IcuConceptsError


def isolation_problems(
    prepared: Prepared | None, campaign: Path | None, hosts: Sequence[str], mounts: Sequence[Path], sandboxed: bool
) -> Iterator[str]:
    yield from host_problems(hosts)
    mounts = checked_mounts(mounts)
    if prepared and sandboxed:
        try:
            yield from (f"The canary could read {found}." for found in run_canary(prepared, campaign, mounts))
        except IcuConceptsError as error:
            yield str(error)
        return
    nothing = Path("/nonexistent")
    for path, what in hidden_locations(prepared or Prepared(nothing, nothing, []), campaign, mounts).items():
        for mount in map(Path.resolve, mounts):
            if (path.exists() or (campaign and path == campaign.resolve())) and _overlap(path, mount):
                yield f"Mounting {mount} would show {what}: {path}."


def folder_problems(campaign: Path | None, resume: bool) -> Iterator[str]:
    if campaign is None or not campaign.exists():
        return
    if not campaign.is_dir():
        yield f"{campaign} is a file. Name a new or empty folder."
    elif (campaign / PLAN_FILE).exists() or (campaign / RUNS_FOLDER).exists():
        if not resume:
            yield f"{campaign} already holds a campaign. Continue it with --resume, or name a new folder."
    elif any(not entry.name.startswith(".") for entry in campaign.iterdir()):
        yield f"{campaign} holds files that are not a campaign's. Name a new or empty folder."


def _overlap(one: Path, other: Path) -> bool:
    return one.is_relative_to(other) or other.is_relative_to(one)
