"""Installed from a wheel or a git URL, outside the checkout, the README's example runs and dbt finds the package."""

import os
import re
import shutil
import sys
import sysconfig

import pytest
import yaml

from icu_concepts.database.record import RELEASE
from icu_concepts.library import catalogue
from icu_concepts.paths import PROJECT_ROOT
from support.running import query, run, succeeded

pytestmark = pytest.mark.slow

DBT_PROJECT = ("analyses", "macros", "models", "sample", "seeds", "skills", "tests", "dbt_project.yml", "profiles.yml")


def checkout_files(*paths):
    """With those that are not committed yet, so that changes are tried before they are."""
    listed = succeeded(run("git", "ls-files", "--cached", "--others", "--exclude-standard", *paths, cwd=PROJECT_ROOT))
    return [name for name in listed.stdout.splitlines() if (PROJECT_ROOT / name).is_file()]


def wheel(folder):
    """`build` makes it from the sdist, so both are tried."""
    succeeded(run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder / "dist", PROJECT_ROOT))
    return str(next((folder / "dist").glob("*.whl")))


def git_url(folder):
    repository = folder / "repository"
    for name in checkout_files():
        (repository / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(PROJECT_ROOT / name, repository / name)
    commit = ["-c", "user.name=test", "-c", "user.email=", "commit", "-m", "Test"]
    for words in (["init"], ["add", "."], commit, ["tag", RELEASE]):
        succeeded(run("git", *words, cwd=repository))
    return f"git+{repository.as_uri()}"


class Installation:
    """A new virtual environment. It borrows the dependencies from this one, so that no network is needed."""

    def __init__(self, venv, source):
        self.venv, self.source = venv, source
        succeeded(run(sys.executable, "-m", "venv", venv))
        [packages] = venv.glob("lib/*/site-packages")
        (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
        self.package = packages / "icu_concepts"
        self.shell(f"pip install --no-deps --no-build-isolation --ignore-installed '{source}'", venv)

    def shell(self, line, home):
        inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        activated = {**inherited, "PATH": f"{self.venv / 'bin'}{os.pathsep}{os.environ['PATH']}", "HOME": str(home)}
        return succeeded(run("bash", "-ec", line, cwd=home, env=activated)).stdout

    def files(self):
        return {file.relative_to(self.package).as_posix() for file in self.package.rglob("*") if file.is_file()}


@pytest.fixture(scope="module", params=[wheel, git_url])
def installed(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    return Installation(folder / "venv", request.param(folder))


def test_every_file_of_the_package_and_the_dbt_project_ships(installed, tmp_path):
    expected = {name.removeprefix("python/icu_concepts/") for name in checkout_files("python/icu_concepts")}
    expected |= {f"project/{name}" for name in checkout_files(*DBT_PROJECT)}

    assert {name for name in installed.files() if "__pycache__" not in name} == expected
    assert installed.shell("icu-concepts --version", tmp_path) == f"icu-concepts {RELEASE}\n"


def test_the_readme_s_example_runs(installed, test_data, tmp_path):
    """The tutorial's test has the download."""
    readme, before = (PROJECT_ROOT / "README.md").read_text(encoding="utf-8"), installed.files()
    [build] = re.findall(r"^icu-concepts build .*mimic-iv-demo.*", readme, re.MULTILINE)
    [session] = re.findall(r"```python\n(.*?)```", readme, re.DOTALL)
    (tmp_path / "mimic-iv-demo").symlink_to(test_data / "data" / "mimic-iv-demo")
    (tmp_path / "session.txt").write_text(session, encoding="utf-8")

    summary = installed.shell(build, tmp_path)
    checked = installed.shell("python -m doctest -v -o NORMALIZE_WHITESPACE session.txt", tmp_path)

    expected = [model for model in catalogue.concepts() if model.is_study_table or model.dataset == "mimic-iv"]
    assert f"{len(expected)} concepts" in summary
    assert f"{session.count('>>>')} passed" in checked
    written = {path.name for path in tmp_path.iterdir()} - {"mimic-iv-demo", "session.txt"}
    assert written == {"icu_concepts.duckdb", "icu_concepts.duckdb.dbt"}
    assert installed.files() == before


def test_a_project_that_installs_it_as_a_dbt_package_builds_the_sample(installed, tmp_path):
    """With the tutorial's project and profile, and each address that it gives."""
    tutorial = (PROJECT_ROOT / "docs" / "study" / "tutorial.md").read_text(encoding="utf-8")
    for name in ("dbt_project.yml", "profiles.yml"):
        [text] = re.findall(rf"Save as `{name}`[^`]*```yaml\n(.*?)```", tutorial, re.DOTALL)
        (tmp_path / name).write_text(text, encoding="utf-8")
    root = installed.shell("python -c 'from icu_concepts.paths import PROJECT_ROOT; print(PROJECT_ROOT)'", tmp_path)
    assert root == f"{installed.package / 'project'}\n"
    address = installed.source.removeprefix("git+")
    package = {"local": root.strip()} if address.endswith(".whl") else {"git": address, "revision": RELEASE}
    (tmp_path / "packages.yml").write_text(yaml.safe_dump({"packages": [package]}))

    dbt = "python -c 'from dbt.cli.main import cli; cli()'"
    installed.shell(f"{dbt} deps; {dbt} build --select +age", tmp_path)

    built = "select input, row_count > 0 from meta.built where model = 'age'"
    assert query(tmp_path / "my_study.duckdb", built) == [("sample", True)]
