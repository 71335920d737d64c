"""Tries to read each hidden location, as the agent's user and by the agent's path into the sandbox."""

import shlex
from collections.abc import Sequence
from pathlib import Path

from icu_concepts.bench.prepared import Prepared
from icu_concepts.bench.running.hidden import hidden_locations
from icu_concepts.bench.running.probe import probe
from icu_concepts.bench.running.sandbox import Sandbox, checked_mounts, not_started


def run_canary(prepared: Prepared, campaign: Path | None, mounts: Sequence[Path]) -> list[str]:
    """The hidden locations in which a file could be read."""
    hidden = hidden_locations(prepared, campaign, checked_mounts(mounts))
    found = readable(Sandbox(mounts), list(hidden))
    if campaign and not campaign.exists():  # It holds nothing yet, but will.
        found += [campaign.resolve() for mount in mounts if campaign.resolve().is_relative_to(mount.resolve())][:1]
    return [f"{path} ({hidden[path]})" for path in found]


def readable(sandbox: Sandbox, locations: Sequence[Path]) -> list[Path]:
    # The first must succeed: it shows that the others would.
    tries = [
        f'[ -z "$(find {shlex.quote(str(path))} -type f -readable -print -quit 2>/dev/null)" ] || echo {position}\n'
        for position, path in enumerate([Path("./probe"), *locations])
    ]
    answer = probe("".join(tries), sandbox)
    if answer.exit_code != 0 or answer.stdout[:1] != ["0"]:
        raise not_started(" ".join(answer.stderr) or "its probe could not read its own file.")
    return [locations[int(position) - 1] for position in answer.stdout[1:]]
