"""Starts the agent's command, follows what it prints, and ends it with all its children."""

import os
import re
import shutil
import signal
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Thread
from typing import IO

VARIABLE_NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_SECONDS_TO_DRAIN = 10


@dataclass(frozen=True)
class Room:
    """The folders that one command may write."""

    folder: Path

    @property
    def workspace(self) -> Path:
        return self.folder / "workspace"

    @property
    def home(self) -> Path:
        return self.folder / "home"

    @property
    def temporary(self) -> Path:
        return self.folder / "tmp"


@dataclass(frozen=True)
class Launch:
    words: list[str]
    environment: dict[str, str]
    descriptors: tuple[int, ...] = ()


@dataclass(frozen=True)
class Ending:
    exit_code: int | None
    """None if the time ran out."""
    seconds: float


@contextmanager
def fresh_room(folder: Path) -> Iterator[Room]:
    room = Room(folder)
    try:
        for part in (room.workspace, room.home, room.temporary):
            part.mkdir(parents=True, mode=0o700)
        yield room
    finally:
        remove_room(folder)


def open_up(folder: Path) -> None:
    """An agent can leave files that their owner may not read or delete."""
    for parent, children, files in os.walk(folder):
        for path in (Path(parent, name) for name in (*children, *files)):
            if not path.is_symlink():
                path.chmod(0o700)


def remove_room(folder: Path) -> None:
    if folder.exists():
        open_up(folder)
        shutil.rmtree(folder)


def search_path(mounts: Sequence[Path]) -> str:
    own = [str(mount / "bin") for mount in mounts if (mount / "bin").is_dir()]
    return os.pathsep.join([*own, "/usr/local/bin", "/usr/bin", "/bin"])


def agent_environment(home: str, temporary: str, mounts: Sequence[Path], passed: Mapping[str, str]) -> dict[str, str]:
    return {"PATH": search_path(mounts), "LANG": "C.UTF-8", **passed, "HOME": home, "TMPDIR": temporary}


def unconfined(command: str, room: Room, mounts: Sequence[Path], passed: Mapping[str, str]) -> Launch:
    return Launch(["/bin/sh", "-c", command], agent_environment(str(room.home), str(room.temporary), mounts, passed))


def execute(launch: Launch, room: Room, time_limit: float, on_line: Callable[[str, str], None]) -> Ending:
    """`on_line` gets the stream's name and each line."""
    faults: list[OSError] = []

    def follow(name: str, stream: IO[bytes]) -> None:
        with stream:
            try:
                for line in stream:
                    on_line(name, line.decode(errors="replace").rstrip("\r\n"))
            except OSError as fault:
                faults.append(fault)

    started = time.monotonic()
    process = subprocess.Popen(
        launch.words,
        cwd=room.workspace,
        env=launch.environment,
        pass_fds=launch.descriptors,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )
    streams = {"stdout": process.stdout, "stderr": process.stderr}
    readers = [Thread(target=follow, args=stream, daemon=True) for stream in streams.items()]
    try:
        for reader in readers:
            reader.start()
        exit_code = process.wait(time_limit)
    except subprocess.TimeoutExpired:
        exit_code = None
    finally:
        seconds = time.monotonic() - started
        # When bubblewrap dies, the kernel ends every process in its namespace, even one that left the group.
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        for reader in filter(Thread.is_alive, readers):
            reader.join(_SECONDS_TO_DRAIN)
    if faults:  # Such as a full disk, which is not the agent's failure.
        raise faults[0]
    return Ending(exit_code, round(seconds, 3))
