"""The one data setting, and databases that are built once for the whole run, however many workers it has."""

import fcntl
import gc
import json
import os
import shutil
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import duckdb
import pytest

from icu_concepts.database.opening import attach
from support.browsing import start_chromium
from support.needing import need
from support.running import python_path, run_command, run_dbt
from tools.engines import postgres

USER_SETTINGS = ("MIMIC_IV_DIR", "EICU_DIR", "CLIF_DIR", "DBT_", "ICU_CONCEPTS_")
DATA_SETTING = "ICU_CONCEPTS_TEST_DATA"

# What the tests read under `mimic-code`. The builds under the default set have every table.
UNDER_MIMIC_CODE = {
    "mimic-iv-demo": (
        "tag:mimic_code elixhauser fluid_balance_hourly fluid_balance_daily outcomes rejected_measurements study.stays"
    ),
    "mimic-iv-edge": "tag:mimic_code elixhauser mimic_kdigo_48h study.diagnoses",
    "eicu-demo": "tag:eicu_code tag:reference eicu.kdigo_stages",
}


def pytest_configure():
    """No test may see the user's data or database."""
    for name in list(os.environ):
        if name.startswith(USER_SETTINGS) and name != DATA_SETTING:
            del os.environ[name]
    # Most objects live as long as the run, so searching them for garbage as often as Python would only costs time.
    gc.set_threshold(100_000, 20, 20)


@dataclass(frozen=True)
class Build:
    database: Path
    stdout: str
    stderr: str


@pytest.fixture
def usual_umask():
    """022, which must also be what the test leaves behind."""
    before = os.umask(0o022)
    yield
    assert os.umask(before) == 0o022


@pytest.fixture(scope="session")
def test_data():
    """The folder with data/, expected/ and tools/."""
    folder = os.environ.get(DATA_SETTING)
    need(
        folder and all(Path(folder, part).is_dir() for part in ("data", "expected", "tools")),
        f"{DATA_SETTING} must name the folder with data/, expected/ and tools/; it is {folder or 'not set'}",
    )
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """The same for every worker."""
    base = tmp_path_factory.getbasetemp()
    return base.parent if "PYTEST_XDIST_WORKER" in os.environ else base


@pytest.fixture(scope="session", autouse=True)
def shared_parses(shared_folder):
    """See support/startup/sitecustomize.py."""
    (folder := shared_folder / "parses").mkdir(exist_ok=True)
    os.environ.update(SHARED_DBT_PARSES=str(folder), PYTHONPATH=python_path())


@pytest.fixture(scope="session")
def build_once(shared_folder):
    """build_once(name, run) calls run(database) in the first worker that asks; the others wait for its outcome.

    The file then stays open read-only: opening it takes a tenth of a second, and a further connection next to nothing.
    """
    built, connections = {}, ExitStack()

    def build_once(name, run):
        if name in built:
            return built[name]
        folder = shared_folder / f"build-{name}"
        folder.mkdir(exist_ok=True)
        database, outcome = folder / "icu_concepts.duckdb", folder / "outcome.json"
        with (folder / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not outcome.exists():
                done = run(database)
                outcome.write_text(json.dumps([done.returncode, done.stdout, done.stderr]))
        code, stdout, stderr = json.loads(outcome.read_text())
        assert code == 0, f"The build of {name} failed:\n{stdout[-6000:]}\n{stderr[-6000:]}"
        if database.exists():
            connections.enter_context(duckdb.connect(database, read_only=True))
        built[name] = Build(database, stdout, stderr)
        return built[name]

    with connections:
        yield build_once


@pytest.fixture(scope="session")
def sample_build(build_once):
    """The sample by plain `dbt build`, so with every data test and unit test."""
    return build_once("sample", lambda database: run_dbt(database, "build"))


@pytest.fixture(scope="session")
def sample_database(sample_build):
    """Shared by all workers: open it read-only."""
    return sample_build.database


@pytest.fixture
def sample_copy(sample_database, tmp_path_factory):
    """A copy of the sample's database that a test may change. It keeps one path, so that dbt's parse cache holds."""
    folder = tmp_path_factory.getbasetemp() / "copy"
    folder.mkdir(exist_ok=True)
    (folder / f"{sample_database.name}.wal").unlink(missing_ok=True)
    return Path(shutil.copy(sample_database, folder))


@pytest.fixture(scope="session")
def dataset_build(build_once, test_data):
    """dataset_build("mimic-iv-demo") is that whole database, built by the command. Open it read-only.

    Without `definitions`, the build names no set. Under `mimic-code` it has only UNDER_MIMIC_CODE, unless it is
    `whole`, which is for slow tests.
    """

    def dataset_build(dataset, definitions=None, whole=False):
        flags = [f"--{dataset.rpartition('-')[0]}", test_data / "data" / dataset]
        flags += ["--definitions", definitions] if definitions else []
        name = f"{dataset}-{definitions or 'bare'}"
        if definitions == "mimic-code" and not whole:
            flags += ["--select", UNDER_MIMIC_CODE[dataset]]
            name += "-selected"
        return build_once(name, lambda path: run_command("build", "--database", path, *flags))

    return dataset_build


@pytest.fixture(scope="session")
def mimic(dataset_build):
    """The database of MIMIC-IV's open demo, under the default set."""
    return dataset_build("mimic-iv-demo").database


@pytest.fixture(scope="session")
def eicu(dataset_build):
    """The database of eICU's open demo, under the default set."""
    return dataset_build("eicu-demo").database


@pytest.fixture(scope="session")
def clif(dataset_build):
    """The database of MIMIC-IV's open demo in CLIF, under the default options."""
    return dataset_build("clif-demo").database


@pytest.fixture(scope="session")
def clif_beside_mimic(clif, mimic):
    """A connection in which the same patients are in the databases `clif` and `mimic`. CLIF's clock is 5 hours on."""
    with duckdb.connect() as connection:
        attach(connection, clif, "clif")
        attach(connection, mimic, "mimic")
        yield connection


@pytest.fixture(scope="session")
def browser(tmp_path_factory):
    """A selenium driver. Open a page with `browsing.show`."""
    with start_chromium(tmp_path_factory.mktemp("chromium")) as driver:
        yield driver


@pytest.fixture(scope="module")
def postgres_server():
    """A throwaway server, empty when the module starts."""
    need(postgres.programs(), "PostgreSQL is not installed")
    with postgres.empty_server() as server:
        yield server
