"""The one guard on every path that is written: never a database or an input, whatever is forced."""

# Path's own tests would raise on a recorded input that this user may not see.
# ruff: noqa: PTH110, PTH112, PTH113

import os
from collections.abc import Collection, Iterable
from pathlib import Path

from icu_concepts.errors import UsageError
from icu_concepts.inputs.files import input_files, inputs_named_in, table_of, would_be_read
from icu_concepts.paths import PROJECT_ROOT


def check_outputs(
    paths: Iterable[Path], inputs: Iterable[Path] = (), *, ours: Collection[Path] = (), is_build: bool = False
) -> None:
    """`inputs` are files and data folders; the sample and those that the environment names count too.

    `ours` are known to be earlier outputs, though they may lie among an input's tables. A build's path is a database.
    """
    roots = {
        root: input_files(root) for root in (*inputs, *inputs_named_in(os.environ), *PROJECT_ROOT.glob("sample/*/"))
    }
    read = {_identity(file) for files in roots.values() for file in files}
    for path in paths:
        exists = os.path.isfile(path)
        is_earlier_output = path in ours and exists and not path.is_symlink() and path.stat().st_nlink == 1
        if os.path.isdir(path):
            raise UsageError(f"{path} is a folder. Name a file.")
        if os.path.exists(path) and not exists:
            raise UsageError(f"{path} is a device or a pipe. Name a file.")
        if _is_log_of_database(path) or (not is_build and _is_database(path)):
            raise UsageError(f"{path} is a database, or part of one, and is never written over. Name another place.")
        if exists and not is_earlier_output and (_identity(path) in read or table_of(path.resolve())):
            raise UsageError(
                f"{path} would be both the input and the output. An input is only read: name another place."
            )
        for root, files in roots.items():
            if os.path.isdir(root) and would_be_read(path, root, files):
                raise UsageError(f"{path} would be taken for a part of the input {root}. Name another place.")


def starts_with(path: Path, start: bytes, offset: int = 0) -> bool:
    # Even a look into a database would end the lock that this process, say a notebook, has on it.
    if path.resolve().suffix == ".duckdb" or not (os.path.isfile(path) and os.access(path, os.R_OK)):
        return False
    with path.open("rb") as file:
        return file.read(offset + len(start))[offset:] == start


def _identity(file: Path) -> tuple[int, int]:
    """The same through any symbolic or hard link."""
    found = file.stat()
    return found.st_dev, found.st_ino


def _is_database(path: Path) -> bool:
    is_named_so = path.resolve().suffix == ".duckdb" and os.path.isfile(path)
    return is_named_so or starts_with(path, b"DUCK", offset=8) or starts_with(path, b"SQLite format 3\0")


def _is_log_of_database(path: Path) -> bool:
    real = path.resolve()
    return real.suffix == ".wal" and _is_database(real.with_suffix(""))
