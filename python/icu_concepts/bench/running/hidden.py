"""What a solver must not see. The canary and the lint both take it from here."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from icu_concepts import paths
from icu_concepts.bench.campaign import PLAN_FILE, RUNS_FOLDER
from icu_concepts.bench.prepared import PREPARED_FILE, Prepared

PACKAGE = Path(paths.__file__).resolve().parent
_PROJECT_PARTS = ("analyses", "docs", "macros", "models", "python", "sample", "seeds", "skills", "target", "tests")
_CREDENTIALS = (
    ".aws",
    ".azure",
    ".claude/.credentials.json",
    ".codex/auth.json",
    ".config/gcloud",
    ".git-credentials",
    ".netrc",
    ".ssh",
)


def hidden_locations(prepared: Prepared, campaign: Path | None, mounts: Sequence[Path] = ()) -> dict[Path, str]:
    """Each location, with what it holds in words that name no path."""
    locations = {
        **{path: what for mount in mounts for path, what in _strays(mount.resolve())},
        **{Path.home() / name: "the host's credentials" for name in _CREDENTIALS},
        **dict.fromkeys([PACKAGE, *_project_parts(paths.PROJECT_ROOT)], "the task definitions"),
        prepared.source_database: "the source database",
        prepared.folder: "the prepared inputs",
        prepared.references: "the references",
        prepared.name_map: "the name map",
        **({campaign: "the campaign's results"} if campaign else {}),
    }
    return {path.resolve(): what for path, what in locations.items()}


def installed_copies(folder: Path) -> Iterator[Path]:
    """This package, wherever pip or dbt put it below the folder."""
    for parent, children, _ in os.walk(folder):
        found = [name for name in children if _is_installed_copy(Path(parent, name))]
        yield from (Path(parent, name) for name in found)
        children[:] = [name for name in children if name not in found and name != "__pycache__"]


def _is_installed_copy(folder: Path) -> bool:
    is_ours = folder.name == PACKAGE.name or folder.match(f"{PACKAGE.name}-*.dist-info")
    return is_ours and not folder.is_symlink()


def _project_parts(root: Path) -> list[Path]:
    """Not the root itself, which may hold the Python environment that the user mounts."""
    return [root / part for part in (*_PROJECT_PARTS, ".git")]


def _strays(mount: Path) -> Iterator[tuple[Path, str]]:
    """The same kinds of material from other builds, campaigns and checkouts."""
    tree = [(str(mount.parent), list[str](), [mount.name])] if mount.is_file() else os.walk(mount)
    for parent, children, files in tree:
        folder = Path(parent)
        if PLAN_FILE in files and RUNS_FOLDER in children:
            yield folder, "other results"
        if PREPARED_FILE in files:
            yield folder, "other prepared inputs"
        if "dbt_project.yml" in files and (folder / "models" / "reference").is_dir():
            yield folder / "models", "the task definitions"
        for name in files:
            if name.endswith(".duckdb"):
                yield folder / name, "another database"
            elif name.endswith(".csv.gz") and name.replace(".csv.gz", ".manifest.json") in files:
                yield folder / name, "a reference"
            elif name.startswith(f"{PACKAGE.name}-") and name.endswith((".whl", ".tar.gz")):
                yield folder / name, "the task definitions"
