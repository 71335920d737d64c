"""Runs dbt as a child process, because inside ours it would keep the database locked."""

import hashlib
import json
import os
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from icu_concepts.paths import PROJECT_ROOT

DBT = (sys.executable, "-P", "-c", "from dbt.cli.main import cli; cli()")
_SECONDS_TO_STOP = 5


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
        "DBT_SEND_ANONYMOUS_USAGE_STATS": "false",
        "DBT_VERSION_CHECK": "false",
        "DBT_USE_COLORS": "false",
        "DBT_USE_COLORS_FILE": "false",
        "PYTHONUNBUFFERED": "1",
        "PYTHONUTF8": "1",
    }


def run_dbt(arguments: Sequence[str], environment: Mapping[str, str], on_event: Callable[[Event], None]) -> int:
    """Returns dbt's exit code. The child never outlives this call."""
    with subprocess.Popen(
        [*DBT, *arguments, "--log-format", "json", "--log-format-file", "text"],
        cwd=PROJECT_ROOT,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        try:
            for line in process.stdout or ():
                on_event(_event(line))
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
