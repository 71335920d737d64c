"""Installed from a wheel or a git URL, the command builds the sample in an empty folder."""

import os
import shutil
import sys
import sysconfig
from pathlib import Path

import pytest

from icu_concepts.library import catalogue
from icu_concepts.paths import PROJECT_ROOT
from support.running import query, run, succeeded

pytestmark = pytest.mark.slow


def wheel(tmp_path):
    """`build` makes it from the sdist, so both are tried."""
    succeeded(run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path / "dist", PROJECT_ROOT))
    return next((tmp_path / "dist").glob("*.whl"))


def git_url(tmp_path):
    """A repository of the working tree, so that changes are tried before they are committed."""
    repository = tmp_path / "repository"
    listed = succeeded(run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=PROJECT_ROOT))
    for name in listed.stdout.splitlines():
        if (PROJECT_ROOT / name).exists():
            (repository / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(PROJECT_ROOT / name, repository / name)
    for words in (["init"], ["add", "."], ["-c", "user.name=test", "-c", "user.email=", "commit", "-m", "Test"]):
        succeeded(run("git", *words, cwd=repository))
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_command_builds_in_an_empty_folder(tmp_path, source):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    venv, empty = tmp_path / "venv", tmp_path / "empty"
    empty.mkdir()
    succeeded(run(sys.executable, "-m", "venv", venv))
    # The dependencies are borrowed from this environment, so that the test needs no network.
    [packages] = venv.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    flags = ("--no-deps", "--no-build-isolation", "--ignore-installed")
    succeeded(run(venv / "bin" / "pip", "install", *flags, source(tmp_path), env=environment))
    installed = set(Path(packages, "icu_concepts").rglob("*"))

    done = succeeded(run(venv / "bin" / "icu-concepts", "build", cwd=empty, env=environment))

    assert f"{len(catalogue.concepts())} concepts" in done.stdout and "made-up sample" in done.stderr
    assert query(empty / "icu_concepts.duckdb", "select count(*) > 0 from reference.mimic_sepsis3") == [(True,)]
    assert {path.name for path in empty.iterdir()} == {"icu_concepts.duckdb", "icu_concepts.duckdb.dbt"}
    assert set(Path(packages, "icu_concepts").rglob("*")) == installed
    assert succeeded(run(venv / "bin" / "icu-concepts", "--version", env=environment)).stdout.startswith(
        "icu-concepts 0"
    )
