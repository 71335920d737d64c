"""Runs dbt as a child process, because inside ours it would keep the database locked."""

import hashlib
import json
import os
import re
import sqlite3
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from icu_concepts.database.access import Access
from icu_concepts.errors import IcuConceptsError
from icu_concepts.paths import PROJECT_ROOT

# dbt makes millions of objects that live to its end, so searching them for garbage only costs time.
DBT = (sys.executable, "-P", "-c", "import gc; gc.set_threshold(200_000, 50, 50); from dbt.cli.main import cli; cli()")
_SECONDS_TO_STOP = 5

# dbt's standard input is a pipe that nobody writes to. It ends when we do, even by SIGKILL, and then so does dbt.
_EXIT_WITH_PARENT = (
    "import os, threading; threading.Thread(target=lambda: (os.read(0, 1), os._exit(1)), daemon=True).start(); "
)
# The last is DuckDB's refusal to spill into what little room is left.
_NO_ROOM = re.compile(
    "No space left on device|Disk quota exceeded|File too large|not enough space on the disk|failed to offload data"
)


@dataclass(frozen=True)
class Event:
    """One line of dbt's structured log. A line that is not structured has no name."""

    name: str
    message: str
    data: dict[str, Any]


def work_folder(database: Path) -> Path:
    return database.with_name(database.name + ".dbt")


def log_file(database: Path) -> Path:
    return work_folder(database) / "logs" / "dbt.log"


@contextmanager
def sole_build(database: Path, inputs: Sequence[Path] = ()) -> Iterator[None]:
    """Keeps other builds away from the work folder, and from the file, which dbt locks only once it has parsed."""
    with ExitStack() as held:
        try:
            access = Access(database, *inputs)
            access.make_folder(work_folder(database))
            # SQLite is the standard library's one portable lock. It holds between threads, and ends with the process.
            lock = held.enter_context(closing(sqlite3.connect(work_folder(database) / "build.lock", timeout=0)))
            lock.executescript("pragma journal_mode = off; begin exclusive")
            access.narrow([work_folder(database)])
        except OSError as error:
            raise IcuConceptsError(f"Cannot write to {database.parent}: {error.strerror}.") from None
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise IcuConceptsError(f"{database} is in use by another build. Wait for it to end.") from None
            raise IcuConceptsError(f"Cannot write to {work_folder(database)}: {error}.") from None
        yield


def dbt_environment(database: Path) -> dict[str, str]:
    """Ours without the user's dbt settings, which are meant for their own projects and could change what is built."""
    # The parse cache holds the project's absolute paths, so each installation has its own.
    installation = hashlib.sha256(os.fsencode(PROJECT_ROOT)).hexdigest()[:8]
    return {
        **{name: value for name, value in os.environ.items() if not name.startswith("DBT_")},
        "ICU_CONCEPTS_DATABASE": str(database),
        "DBT_PROFILES_DIR": str(PROJECT_ROOT),
        "DBT_TARGET_PATH": str(work_folder(database) / f"target-{installation}"),
        "DBT_LOG_PATH": str(log_file(database).parent),
        "DBT_LOG_LEVEL_FILE": os.environ.get("ICU_CONCEPTS_LOG_LEVEL", "info"),
        "DBT_SEND_ANONYMOUS_USAGE_STATS": "false",
        "DBT_VERSION_CHECK": "false",
        "DBT_USE_COLORS": "false",
        "DBT_USE_COLORS_FILE": "false",
        "PYTHONUNBUFFERED": "1",
        "PYTHONUTF8": "1",
    }


def run_dbt(
    arguments: Sequence[str],
    environment: Mapping[str, str],
    on_event: Callable[[Event], None],
    folder: Path = PROJECT_ROOT,
) -> int:
    """Returns dbt's exit code. The child never outlives this call."""
    with subprocess.Popen(
        [*DBT[:-1], _EXIT_WITH_PARENT + DBT[-1], *arguments, "--log-format", "json", "--log-format-file", "text"],
        cwd=folder,
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        try:
            for line in process.stdout or ():
                # Any write can be the one that fails, the log's too, and every later model would fail in turn.
                if no_room := _NO_ROOM.search(line):
                    raise IcuConceptsError(
                        f"There is no room left for {environment['ICU_CONCEPTS_DATABASE']} ({no_room[0]}). "
                        "Free some disk space, and run the same command again to finish the build."
                    )
                on_event(_event(line))
            process.wait()
        except BaseException:
            _stop(process)
            raise
    return process.returncode


def _event(line: str) -> Event:
    try:
        logged = json.loads(line)
        return Event(logged["info"]["name"], logged["info"]["msg"], logged["data"])
    except (ValueError, KeyError, TypeError):
        return Event("", line.strip(), {})


def _stop(process: "subprocess.Popen[str]") -> None:
    """Each table is written in one transaction, so stopping dbt at any moment leaves them whole."""
    process.terminate()
    try:
        process.communicate(timeout=_SECONDS_TO_STOP)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
