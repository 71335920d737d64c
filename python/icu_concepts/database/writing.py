"""Writing a set of files so that a failure leaves the earlier ones whole, and nobody new can read their rows."""

import json
import os
import warnings
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from icu_concepts.database.access import PRIVATE, Access, withhold
from icu_concepts.database.overwriting import check_outputs, starts_with
from icu_concepts.database.record import SAMPLE, Built, Record
from icu_concepts.errors import IcuConceptsError


@dataclass(frozen=True)
class Sources:
    """What an output is made from."""

    access: Access = field(default_factory=Access)
    inputs: tuple[Path, ...] = ()
    """The files and data folders that it must leave as they are."""

    @classmethod
    def of(cls, *records: Record) -> "Sources":
        named = {built.input for record in records for built in record.tables.values()}
        inputs = [Path(name).absolute() for name in named if name and name != SAMPLE]
        databases = [record.path for record in records]
        return cls(Access(*databases), (*databases, *sorted(inputs)))


@contextmanager
def all_or_none(
    folder: Path,
    sources: Sources,
    names: Sequence[str],
    *,
    ours: Collection[str] = (),
    force: bool = True,
    stale: Collection[str] = (),
) -> Iterator[Path]:
    """Gives a private folder to write `names` in. Once all is written they move to `folder`, the manifests last.

    `ours` are the names of earlier outputs. Without `force`, no others are replaced. Those that are `stale` are
    removed. A name may lie in a folder below.
    """
    import duckdb

    try:
        touched = [folder / name for name in (*names, *stale)]
        check_outputs(touched, sources.inputs, ours=[folder / name for name in ours])
        if not force and (theirs := [name for name in names if name not in ours and os.path.lexists(folder / name)]):
            raise IcuConceptsError(
                f"Nothing was written. No manifest of ours lists these files in {folder}: {', '.join(theirs)}. "
                "Move them, use another folder, or give --force to replace them."
            )
        sources.access.make_folder(folder)
        with TemporaryDirectory(dir=folder, prefix=".partial-") as partial:
            yield Path(partial)
            _move_in(Path(partial), folder, sources.access, stale)
    except (OSError, duckdb.IOException) as error:
        raise IcuConceptsError(f"Cannot write to {folder}: {error}") from None


def _move_in(partial: Path, folder: Path, access: Access, stale: Collection[str]) -> None:
    """All that can fail is tried before the first file is replaced."""
    access.narrow(list(partial.iterdir()))
    files = [file for file in partial.rglob("*") if file.is_file()]
    written = sorted((file.relative_to(partial) for file in files), key=lambda name: (name.suffix == ".json", name))
    folders = {each.relative_to(partial) for each in partial.rglob("*") if each.is_dir()}  # Empty ones too.
    for below in sorted(folders | {parent for name in (*written, *map(Path, stale)) for parent in name.parents}):
        access.make_folder(folder / below)
        if not os.access(folder / below, os.W_OK) or (folder / below).stat().st_dev != partial.stat().st_dev:
            raise OSError(f"{folder / below} is read-only, or on another disk")
    for name in written:
        if (folder / name).is_file():
            withhold(partial / name, PRIVATE & ~(folder / name).stat().st_mode)
    for earlier in stale:
        (folder / earlier).unlink()
    for name in written:
        (partial / name).replace(folder / name)


def write_file(path: Path, text: str, sources: Sources, start: str) -> None:
    """A file that the user named. An earlier one of its kind is known by its `start`."""
    ours = [path.name] if starts_with(path, start.encode()) else []
    with all_or_none(path.parent, sources, [path.name], ours=ours) as folder:
        (folder / path.name).write_text(text, encoding="utf-8", newline="")


def warn_if_identifying(record: Record, datasets: Collection[str], written: Path) -> None:
    if any(map(record.may_identify, datasets)):
        warnings.warn(
            f"{written} comes from your site's own records. Nothing is de-identified: ids and dates are as the site "
            "gave them. Keep it where its rules allow such records.",
            stacklevel=3,
        )


def build_facts(record: Record) -> dict[str, Any]:
    """What a manifest says of the whole database."""
    return {"definitions": record.latest.definitions, "options": record.latest.options, "input": record.inputs}


def table_facts(built: Built) -> dict[str, Any]:
    """What a manifest says of how one table was built."""
    return {
        "definitions": built.definitions,
        "changed_options": built.changed_options,
        "conforms_to": built.conforms_to,
        **({"outdated": built.outdated, "input": built.input} if built.outdated else {}),
        **({"partial_input": True} if built.partial_input else {}),
        "built_at": built.built_at.isoformat(timespec="seconds"),
        "version": built.version,
    }


def write_manifest(path: Path, manifest: dict[str, Any]) -> None:
    path.write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")


def own_manifest(path: Path, format_name: str, newest_version: int) -> dict[str, Any]:
    """That of a folder which is about to be written to. Empty if there is none, or it is another program's."""
    try:
        manifest: dict[str, Any] = json.loads(path.read_bytes()) if path.is_file() else {}
        if manifest["format"] != format_name:
            return {}
        if manifest["format_version"] > newest_version:
            raise IcuConceptsError(f"{path} was written by a newer icu-concepts. Upgrade, or use another folder.")
    except (OSError, ValueError, KeyError, TypeError):
        return {}
    return manifest
