"""Runs a short command of ours as the agent would be run, without its variables or any network."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from icu_concepts.bench.running.process import execute, fresh_room, unconfined
from icu_concepts.bench.running.sandbox import Sandbox, not_started

_TIME_LIMIT = 300
_STARTED = "started"


class Answer(NamedTuple):
    exit_code: int | None
    stdout: list[str]
    stderr: list[str]


def probe(script: str, sandbox: Sandbox | None, mounts: Sequence[Path] = ()) -> Answer:
    """The script is the file `probe` of the working folder. `mounts` are for the PATH where there is no sandbox."""
    printed: Mapping[str, list[str]] = {"stdout": [], "stderr": []}
    with TemporaryDirectory(prefix="icu-concepts-") as scratch, fresh_room(Path(scratch, "probe")) as room:
        (room.workspace / "probe").write_text(f"echo {_STARTED}\n{script}")
        command = "/bin/sh probe"
        way = sandbox.launch(command, room, {}, None) if sandbox else nullcontext(unconfined(command, room, mounts, {}))
        with way as launch:
            ending = execute(launch, room, _TIME_LIMIT, lambda stream, line: printed[stream].append(line))
    if printed["stdout"][:1] != [_STARTED]:
        raise not_started(" ".join(printed["stderr"]))
    return Answer(ending.exit_code, list(filter(str.strip, printed["stdout"][1:])), printed["stderr"])
