"""One prepared task of the sample, and a right answer to it."""

import gzip
import shutil

import pytest

from icu_concepts.bench.prepared import read_prepared
from icu_concepts.bench.running import matrix
from support.campaigns import TASK, bench, reference
from support.needing import need


@pytest.fixture(scope="session")
def prepared(sample_database, tmp_path_factory):
    need(
        shutil.which("bwrap") and shutil.which("tinyproxy"),
        "bwrap and tinyproxy must be on PATH (Debian: bubblewrap and tinyproxy-bin)",
    )
    folder = tmp_path_factory.mktemp("bench") / "prepared"
    conditions = [f"--condition={name}" for name in ("no-skill", "with-skill", "with-skill-rawsql")]
    bench("prepare", TASK, "--out", folder, "--database", sample_database, *conditions)
    return read_prepared(folder)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The canary looks for credentials in the home folder, so it gets one of the test's own."""
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def campaign(tmp_path):
    return tmp_path / "campaign"


@pytest.fixture
def agent(prepared, tmp_path):
    """The folder that solvers get. answer.csv is a right answer, so any lower score comes from a failure."""
    folder = tmp_path / "agent"
    folder.mkdir()
    (folder / "answer.csv").write_bytes(gzip.decompress(reference(prepared).read_bytes()))
    return folder


@pytest.fixture
def without_preflight(monkeypatch):
    """It takes longer than a run, and has tests of its own."""
    monkeypatch.setattr(matrix, "preflight", lambda *inputs, **choices: [])
