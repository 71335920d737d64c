"""The files that make up an input, for those who must not harm or expose them. A build finds its own by the macros."""

# Path's own tests would raise on a recorded input that this user may not see.
# ruff: noqa: PTH113

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from icu_concepts.inputs.verification import CHECKSUMS
from icu_concepts.library.datasets import datasets
from icu_concepts.library.sources import published_names, source_tables

_TABLE_FILE = re.compile(r"(.+)\.(csv|csv\.gz|parquet)")
_DEEPEST = len(Path("downloads/physionet.org/files/mimiciv/3.1/icu/chartevents").parts)
_DOWNLOAD = ("physionet.org", "files", "mimic", "eicu")


def inputs_named_in(environment: Mapping[str, str]) -> list[Path]:
    places = (environment.get(dataset.variable) for dataset in datasets().values())
    return [Path(place).expanduser().absolute() for place in places if place]


def table_of(file: Path) -> str | None:
    """The source table that a file of this name would be read as."""
    named = _TABLE_FILE.fullmatch(file.name.lower())
    return named[1] if named and named[1] in source_tables() else None


def input_files(root: Path) -> list[Path]:
    """A DuckDB file and its log; or a folder's source tables, with the tables and checksums that lie beside them."""
    if os.path.isfile(root):
        return [file for file in (root, Path(f"{root}.wal")) if file.exists()]
    found = [root / CHECKSUMS]
    for folder, files in _folders(root):
        if _holds_shards(folder):
            found += files
        elif any(map(table_of, files)):
            found += [file for file in files if _TABLE_FILE.fullmatch(file.name.lower())]
            found += [place / CHECKSUMS for place in (folder, folder.parent) if place.is_relative_to(root)]
    return [file for file in dict.fromkeys(found) if os.path.isfile(file)]


def would_be_read(path: Path, root: Path, files: list[Path]) -> bool:
    """Whether a build from `root`, which has these files, would take a new file for a source table or a shard."""
    sharded = set(filter(_holds_shards, {file.parent for file in files}))
    homes = {file.parent.parent if file.parent in sharded else file.parent for file in files}
    tops = {root, *homes, *(home.parent for home in homes if home.parent.is_relative_to(root))}
    searched = {place.resolve() for top in tops for place in (top, *top.glob("*/"))}
    folder, real_tops = path.parent.resolve(), {top.resolve() for top in tops}
    searched |= {place for place in (folder, folder.parent) if place.parent in real_tops}  # They may not exist yet.
    return (
        any(folder.is_relative_to(shards.resolve()) for shards in sharded)
        or (table_of(path) is not None and folder in searched)
        or (path.suffix.lower() == ".parquet" and _is_named_as_table(folder) and folder.parent in searched)
    )


def _folders(root: Path) -> Iterator[tuple[Path, list[Path]]]:
    for parent, children, names in os.walk(root, followlinks=True):
        folder = Path(parent)
        below = folder.relative_to(root).parts
        # The tree may be huge, and only in a download does a build look deeper than `icu/chartevents/`.
        is_deepest = len(below) == (_DEEPEST if any(part.lower().startswith(_DOWNLOAD) for part in below) else 2)
        children[:] = [] if is_deepest else [name for name in children if not name.startswith(".")]
        yield folder, [folder / name for name in names if not name.startswith((".", "_"))]


def _is_named_as_table(folder: Path) -> bool:
    return folder.name.lower().removesuffix(".parquet") in published_names()


def _holds_shards(folder: Path) -> bool:
    files = list(folder.glob("*")) if _is_named_as_table(folder) else []
    return any(file.suffix.lower() == ".parquet" for file in files) and not any(map(table_of, files))
