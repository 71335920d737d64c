"""The list of a campaign's runs and files, with their hashes."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from icu_concepts.bench.campaign import RESULT_FILE, RUNS_FOLDER, canonical, exclusion_reason, read_results
from icu_concepts.bench.stored import read_document, write_document
from icu_concepts.database.hashes import file_sha256
from icu_concepts.errors import IcuConceptsError

MANIFEST_FILE = "manifest.json"
MANIFEST_FORMAT = "icu-concepts bench manifest"


def write_manifest(campaign: Path) -> None:
    """A finished run keeps the hashes that it was first listed with, so resuming does not vouch for later edits."""
    sealed: set[str] = set()
    files: dict[str, dict[str, Any]] = {}
    if (campaign / MANIFEST_FILE).exists():
        earlier = read_manifest(campaign)
        sealed = {run["run_id"] for run in earlier["runs"] if run["status"] != "excluded"}
        files = {entry["path"]: entry for entry in earlier["files"] if _run_of(entry["path"]) in sealed}
    for path in _files_in(campaign):
        if not _is_private(path) and _run_of(path) not in sealed and _is_plain(campaign / path):
            files[path] = describe(campaign, path)
    content = {"kind": "campaign", "runs": _runs(campaign), "files": [files[path] for path in sorted(files)]}
    write_document(campaign / MANIFEST_FILE, MANIFEST_FORMAT, content)


def read_manifest(folder: Path) -> dict[str, Any]:
    file = folder / MANIFEST_FILE
    if not file.exists():
        raise IcuConceptsError(
            f"{folder} has no {MANIFEST_FILE}, so it is neither a package nor a campaign that has ended. "
            "If a campaign was killed, finish it with `icu-concepts bench run --resume`."
        )
    manifest = read_document(file, MANIFEST_FORMAT)
    if not (
        manifest.get("kind") in ("campaign", "package")
        and _all_have(manifest.get("runs"), run_id=str, status=str)
        and _all_have(manifest.get("files"), path=str, bytes=int, sha256=str)
    ):
        raise IcuConceptsError(f"{file} lacks a part of a manifest.")
    return manifest


def describe(folder: Path, path: str) -> dict[str, Any]:
    return {"path": path, "bytes": (folder / path).stat().st_size, "sha256": file_sha256(folder / path)}


def hash_problems(folder: Path, manifest: Mapping[str, Any]) -> list[str]:
    """Each missing, surplus or altered file."""
    listed = {entry["path"]: entry for entry in manifest["files"]}
    found = {path for path in _files_in(folder) if manifest["kind"] == "package" or not _is_private(path)}
    problems = []
    for path in sorted(found | set(listed)):
        if path not in found:
            problems.append(f"{path} is missing.")
        elif path not in listed:
            problems.append(f"{path} is not in the manifest.")
        elif not _is_plain(folder / path) or not describe(folder, path).items() <= listed[path].items():
            problems.append(f"{path} was altered.")
    return problems


def _runs(campaign: Path) -> list[dict[str, Any]]:
    results = read_results(campaign)
    latest = {result.run_id for result in canonical(results)}
    finished = [
        {
            "run_id": result.run_id,
            **result.identity._asdict(),
            "attempt": result.attempt,
            "status": "canonical" if result.run_id in latest else "superseded",
        }
        for result in results
    ]
    unfinished = [
        {"run_id": folder.name, "status": "excluded", "reason": exclusion_reason(folder)}
        for folder in sorted((campaign / RUNS_FOLDER).glob("*/"))
        if not (folder / RESULT_FILE).exists()
    ]
    return [*finished, *unfinished]


def _files_in(folder: Path) -> Iterable[str]:
    paths = (
        file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_symlink() or not file.is_dir()
    )
    return (path for path in paths if path != MANIFEST_FILE)


def _is_plain(file: Path) -> bool:
    return file.is_file() and not file.is_symlink()


def _is_private(path: str) -> bool:
    """A campaign's lock, salt and scratch folders are no evidence."""
    return path.startswith(".")


def _run_of(path: str) -> str | None:
    top, _, rest = path.partition("/")
    return rest.partition("/")[0] if top == RUNS_FOLDER else None


def _all_have(entries: object, **fields: type) -> bool:
    return isinstance(entries, list) and all(
        isinstance(entry, dict) and all(isinstance(entry.get(name), kind) for name, kind in fields.items())
        for entry in entries
    )
