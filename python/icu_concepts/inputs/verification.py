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

from icu_concepts.inputs.csv_rows import LongRow, OpenQuote, check_rows
from icu_concepts.inputs.digests import BLOCK, file_digest, hashing, known_digest
from icu_concepts.inputs.shards import missing_shard
from icu_concepts.library.macros import Macros

CHECKSUMS = "SHA256SUMS.txt"
SHEET_ROWS = 1_048_576
_AT_ONCE = 2
_GZIP, _PARQUET = b"\x1f\x8b", b"PAR1"
# bgzip writes many members, marks each, and ends with this empty one.
_BGZIP, _LAST_BGZIP_MEMBER = b"\x06\x00BC\x02\x00", b"BC\x02\x00\x1b\x00\x03" + bytes(9)
_HOLE = bytes(64)
_WEB_PAGE = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype|!--|html|head|\?xml)", re.IGNORECASE)
_LISTED = re.compile(r"^([0-9a-f]{64}) [ *]?(?:\./)?(.+?)\s*$", re.MULTILINE)


class _Abandoned(Exception):
    """Another file was found damaged, so this one's verdict is not needed."""


def first_damaged_file(folder: str, files: Sequence[str]) -> str:
    """A message about a damaged one among these files of a data folder; empty if all are whole."""
    stop = Event()
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        try:
            paths = sorted(map(Path, files), key=os.path.getsize, reverse=True)
            checksums = {place: _checksums(place, Path(folder)) for place in sorted({path.parent for path in paths})}
            # These take no time, so nobody waits for chartevents to hear of them.
            for place, listed in checksums.items():
                if fault := missing_shard(place, [path.name for path in paths if path.parent == place], listed):
                    return f"{place} {fault}"
            for path in paths:
                if fault := _outward_fault(path):
                    return f"{path} {fault}"
            checks = {
                pool.submit(_inner_fault, path, checksums[path.parent].get(path.name.lower()), stop): path
                for path in paths
            }
            return next((f"{checks[done]} {done.result()}" for done in as_completed(checks) if done.result()), "")
        except OSError as error:
            return f"{error.filename or folder} cannot be read: {error.strerror}."
        finally:
            stop.set()


def _checksums(place: Path, top: Path) -> dict[str, str]:
    """By lower-case name, those of a folder's files, also if they were moved out of hosp/ or icu/.

    They come from the lists in it and in the folders above it, as far as `top`. The nearest list decides.
    """
    checksums: dict[str, str] = {}
    for folder in (*reversed(place.parents), place):
        lists = folder.glob("[Ss][Hh][Aa]256*") if folder.is_relative_to(top) else ()
        for file in (file for file in lists if file.name.lower() == CHECKSUMS.lower()):
            listed = _LISTED.findall(file.read_text(encoding="utf-8-sig", errors="replace").lower())
            below = place.relative_to(folder).as_posix().lower()
            for module in ("icu", "hosp", ""):
                wanted = Path(module, below)
                checksums |= {Path(name).name: digest for digest, name in listed if Path(name).parent == wanted}
    return checksums


def _outward_fault(path: Path) -> str | None:
    with path.open("rb") as file:
        start = file.read(512)
        file.seek(max(0, path.stat().st_size - len(_LAST_BGZIP_MEMBER)))
        end = file.read()
    kind = path.suffix.lower()
    if not start:
        return "is empty. Download it again."
    if _WEB_PAGE.match(start):
        return "is a web page, probably a login page, and not data. Sign in to PhysioNet and download it again."
    if kind == ".parquet" and not (start.startswith(_PARQUET) and end.endswith(_PARQUET)):
        return "is cut off, or is not a Parquet file. Copy or write it again."
    if kind == ".gz" and not start.startswith(_GZIP):
        return "is not a gzip file. If your browser unpacked it, take .gz off its name; if not, download it again."
    if kind == ".gz" and start[10:16] == _BGZIP and not end.endswith(_LAST_BGZIP_MEMBER):
        return "is cut off: it lacks the mark with which bgzip ends a file. Copy it again."
    if kind == ".gz" and end == bytes(len(end)):
        return "is cut off: it ends in zeros, as an unfinished download can. Download it again."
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
    lines = quotes = 0
    last_blocks: deque[bytes] = deque(maxlen=longest // BLOCK + 2)
    with hashing(path) as stored, nullcontext(stored) if is_plain else gzip.open(stored) as file:
        for block in _blocks(file, stop):
            if b"\0" in block and _HOLE in block:
                return "has a stretch of zeros, as an unfinished download can. Download it again."
            last_blocks.append(block)
            quotes += block.count(b'"')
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
    if quotes % 2 and (fault := _quote_fault(path, is_plain, longest)):
        return fault
    if lines == SHEET_ROWS:
        return (
            f"has exactly {SHEET_ROWS:,} lines, which is where a spreadsheet cuts a file off. Use the original file "
            "or, if this one is whole, add an empty line to it."
        )
    return None


def _quote_fault(path: Path, is_plain: bool, longest: int) -> str | None:
    """An odd number of quotes may be only an inch mark. Telling them apart is slow, so it has a pass of its own."""
    try:
        with path.open("rb") if is_plain else gzip.open(path) as file:
            check_rows(file, longest)
    except OpenQuote:
        return "has a quote that is not closed, so it may be cut short inside a cell. Download it again."
    except LongRow:
        return f"has a quote that is not closed, or a line longer than {longest:,} bytes. Download it again."
    return None


def _blocks(file: BufferedIOBase | RawIOBase, stop: Event) -> Iterator[bytes]:
    while not stop.is_set():
        if not (block := file.read(BLOCK)):
            return
        yield block
    raise _Abandoned
