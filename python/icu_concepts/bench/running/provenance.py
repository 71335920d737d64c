"""Which icu-concepts made a run."""

import shutil
import subprocess

from icu_concepts.database.record import RELEASE
from icu_concepts.paths import PROJECT_ROOT


def provenance(sandbox: str | None) -> dict[str, str | None]:
    """An installed package has no commit."""
    commit = _git("rev-parse", "HEAD")
    changes = _git("status", "--porcelain")
    return {
        "version": RELEASE,
        "commit": commit,
        "working_tree": None if changes is None else "modified" if changes else "clean",
        "sandbox": sandbox,
    }


def _git(*words: str) -> str | None:
    if not (PROJECT_ROOT / ".git").exists() or not shutil.which("git"):
        return None
    done = subprocess.run(["git", "-C", PROJECT_ROOT, *words], capture_output=True, text=True, check=False)
    return done.stdout.strip() if done.returncode == 0 else None
