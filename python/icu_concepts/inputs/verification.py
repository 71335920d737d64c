"""Finds downloads that are cut off or damaged, which DuckDB could read as fewer or wrong rows."""

import gzip
import os
import re
import zlib
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import nullcontext
from io import BufferedIOBase, RawIOBase
from pathlib import Path
from threading import Event

from icu_concepts.inputs.digests import BLOCK, file_digest, hashing, known_digest
from icu_concepts.library.macros import Macros

CHECKSUMS = "SHA256SUMS.txt"
SHEET_ROWS = 1_048_576
_AT_ONCE = 2
_GZIP, _PARQUET = b"\x1f\x8b", b"PAR1"
_WEB_PAGE = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype|!--|html|head|\?xml)", re.IGNORECASE)
_LISTED = re.compile(r"^([0-9a-f]{64}) [ *]?(?:\./)?(.+?)\s*$", re.MULTILINE)


class _Abandoned(Exception):
    """Another file was found damaged, so this one's verdict is not needed."""


def first_damaged_file(folder: str, files: Sequence[str]) -> str:
    """A message about a damaged one among these files of a data folder; empty if all are whole."""
    stop = Event()
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        try:
            checksums = _checksums(Path(folder))
            paths = sorted(map(Path, files), key=os.path.getsize, reverse=True)
            for path in paths:  # These take no time, so nobody waits for chartevents to hear of them.
                if fault := _outward_fault(path):
                    return f"{path} {fault}"
            checks = {
                pool.submit(_inner_fault, path, _checksum_of(path, folder, checksums), stop): path for path in paths
            }
            return next((f"{checks[done]} {done.result()}" for done in as_completed(checks) if done.result()), "")
        except OSError as error:
            return f"{error.filename or folder} cannot be read: {error.strerror}."
        finally:
            stop.set()


def _checksums(folder: Path) -> dict[str, str]:
    lists = [path for path in folder.iterdir() if path.name.lower() == CHECKSUMS.lower()]
    text = lists[0].read_text(encoding="utf-8-sig", errors="replace").lower() if lists else ""
    return {name: digest for digest, name in _LISTED.findall(text)}


def _checksum_of(path: Path, folder: str, checksums: dict[str, str]) -> str | None:
    """The file's checksum, also if it was moved out of hosp/ or icu/."""
    name = path.relative_to(folder).as_posix().lower()
    return checksums.get(name) or checksums.get(f"hosp/{name}") or checksums.get(f"icu/{name}")


def _outward_fault(path: Path) -> str | None:
    with path.open("rb") as file:
        start = file.read(512)
        file.seek(max(0, path.stat().st_size - len(_PARQUET)))
        end = file.read()
    kind = path.suffix.lower()
    if not start:
        return "is empty. Download it again."
    if _WEB_PAGE.match(start):
        return "is a web page, probably a login page, and not data. Sign in to PhysioNet and download it again."
    if kind == ".parquet" and not (start.startswith(_PARQUET) and end == _PARQUET):
        return "is cut off, or is not a Parquet file. Copy or write it again."
    if kind == ".gz" and not start.startswith(_GZIP):
        return "is not a gzip file. If your browser unpacked it, take .gz off its name; if not, download it again."
    if kind == ".csv" and start.startswith(_GZIP):
        return "is a gzip file. Add .gz to its name."
    if kind == ".csv" and b"\0" in start:
        return "is not UTF-8 text. Save it as CSV in UTF-8, or use the original file."
    return None


def _inner_fault(path: Path, checksum: str | None, stop: Event) -> str | None:
    if checksum:
        if not known_digest(path):
            with hashing(path) as file:
                deque(_blocks(file, stop), maxlen=0)
        if file_digest(path) != checksum:
            return (
                f"does not match its checksum in {CHECKSUMS}: it is cut off, damaged or changed. Download it again. "
                f"If you changed it on purpose, delete its line from {CHECKSUMS}."
            )
    elif path.suffix.lower() != ".parquet":
        try:
            return _text_fault(path, stop)
        except (EOFError, gzip.BadGzipFile, zlib.error):
            return "is cut off or damaged: it fails gzip's own check. Download it again."
    return None


def _text_fault(path: Path, stop: Event) -> str | None:
    """Reading a gzip file to its end checks its checksum."""
    is_plain, longest = path.suffix.lower() == ".csv", Macros().call("longest_line")
    lines = 0
    last_blocks: deque[bytes] = deque(maxlen=longest // BLOCK + 2)
    with hashing(path) as stored, nullcontext(stored) if is_plain else gzip.open(stored) as file:
        for block in _blocks(file, stop):
            last_blocks.append(block)
            if lines <= SHEET_ROWS:
                lines += block.count(b"\n")
    end = b"".join(last_blocks)
    if not end:
        return "is empty. Download it again."
    # DuckDB refuses a long line anywhere else, but passes over a last one in silence.
    if len(end.rstrip(b"\r\n").replace(b"\r", b"\n").rpartition(b"\n")[2]) > longest:
        return f"ends in a line that is longer than {longest:,} bytes. Download it again."
    if not end.endswith((b"\r", b"\n")):
        return "does not end with a line break, so it may be cut short. Download it again or, if it is whole, add one."
    if lines == SHEET_ROWS:
        return (
            f"has exactly {SHEET_ROWS:,} lines, which is where a spreadsheet cuts a file off. Use the original file "
            "or, if this one is whole, add an empty line to it."
        )
    return None


def _blocks(file: BufferedIOBase | RawIOBase, stop: Event) -> Iterator[bytes]:
    while not stop.is_set():
        if not (block := file.read(BLOCK)):
            return
        yield block
    raise _Abandoned
