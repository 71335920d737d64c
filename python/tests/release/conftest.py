"""The last release, taken from git's history."""

import pytest

from icu_concepts.paths import PROJECT_ROOT
from support.needing import need
from support.running import run

RELEASED = "17b4e94"


@pytest.fixture(scope="session")
def released_root(build_once):
    """The checkout of 0.2.0."""
    found = run("git", "cat-file", "-e", RELEASED, cwd=PROJECT_ROOT)
    need(found.returncode == 0, f"This clone lacks the commit {RELEASED}")
    unpack = f'git archive {RELEASED} | tar -x -C "$0"'
    return build_once("release", lambda path: run("sh", "-c", unpack, path.parent, cwd=PROJECT_ROOT)).database.parent
