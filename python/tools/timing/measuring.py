"""What a command costs."""

import os
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    peak_bytes: int
    """The resident size of its largest process."""


def cost_of(
    command: Sequence[str | Path], folder: Path | None = None, settings: Mapping[str, str] | None = None
) -> Cost:
    started = time.monotonic()
    process = subprocess.Popen(command, cwd=folder, env=settings, stdout=sys.stderr)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: {shlex.join(map(str, command))}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(time.monotonic() - started, usage.ru_utime + usage.ru_stime, peak)


def build(database: Path, *flags: str | Path) -> Cost:
    return cost_of([sys.executable, "-m", "icu_concepts", "build", "--database", database, *flags])


def new_database(work: Path, name: str) -> Path:
    """Without a parse cache."""
    work.mkdir(parents=True, exist_ok=True)
    for stale in work.glob(f"{name}.duckdb*"):
        shutil.rmtree(stale) if stale.is_dir() else stale.unlink()
    return work / f"{name}.duckdb"
