"""Tries to read each hidden location, as the agent's user and by the agent's path into the sandbox."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from icu_concepts.bench.prepared import Prepared
from icu_concepts.bench.running.hidden import hidden_locations
from icu_concepts.bench.running.process import execute, fresh_room
from icu_concepts.bench.running.sandbox import Sandbox, checked_mounts, not_started

_TIME_LIMIT = 300


def run_canary(prepared: Prepared, campaign: Path | None, mounts: Sequence[Path]) -> list[str]:
    """The hidden locations in which a file could be read."""
    hidden = hidden_locations(prepared, campaign, checked_mounts(mounts))
    found = readable(Sandbox(mounts), list(hidden))
    if campaign and not campaign.exists():  # It holds nothing yet, but will.
        found += [campaign.resolve() for mount in mounts if campaign.resolve().is_relative_to(mount.resolve())][:1]
    return [f"{path} ({hidden[path]})" for path in found]


def readable(sandbox: Sandbox, locations: Sequence[Path]) -> list[Path]:
    printed: dict[str, list[str]] = {"stdout": [], "stderr": []}
    with TemporaryDirectory(prefix="icu-concepts-") as scratch, fresh_room(Path(scratch, "canary")) as room:
        # The first probe must succeed: it shows that the others would.
        probes = [
            f'[ -z "$(find {shlex.quote(str(path))} -type f -readable -print -quit 2>/dev/null)" ] || echo {position}\n'
            for position, path in enumerate([Path("./probes"), *locations])
        ]
        (room.workspace / "probes").write_text("".join(probes))
        with sandbox.launch("/bin/sh probes", room, {}, None) as launch:
            ending = execute(launch, room, _TIME_LIMIT, lambda stream, line: printed[stream].append(line))
    if ending.exit_code != 0 or printed["stdout"][:1] != ["0"]:
        raise not_started(" ".join(printed["stderr"]) or "its probe could not read its own file.")
    return [locations[int(position) - 1] for position in printed["stdout"][1:]]
