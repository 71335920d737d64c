"""Looks through what a run left for signs of contamination. A finding names no path and quotes nothing."""

import gzip
import hashlib
import os
import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from icu_concepts.database.hashes import file_sha256

_SECRET = re.compile(
    rb"\b(sk-[\w-]{20,}|AKIA[0-9A-Z]{16}|AIza[\w-]{35}|gh[pousr]_\w{30,}|hf_\w{30,}|eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.)"
    rb"|-----BEGIN [A-Z ]*PRIVATE KEY-----|Bearer [\w.~+/-]{20,}"
)
_BLOCK = 1 << 22
_OVERLAP = 1 << 12


def lint(
    workspace: Path, database: Path, trace: Path, hidden: Mapping[Path, str], other_runs: Collection[str]
) -> list[str]:
    telltales = {
        **{os.fsencode(path): f"mentions the location of {what}" for path, what in hidden.items()},
        **{run_id.encode(): "mentions another run" for run_id in other_runs},
    }
    findings = {f"The trace {finding}." for finding in _in_text(trace, telltales)}
    for file in _plain_files(workspace):
        with file.open("rb") as content:
            start = content.read(_OVERLAP)
        if start[8:12] == b"DUCK" or start.startswith(b"SQLite format 3\0"):
            findings |= {"The working folder holds a further database file."} if file != database else set()
        elif b"\0" not in start:
            findings |= {f"A file in the working folder {finding}." for finding in _in_text(file, telltales)}
    return sorted(findings)


def is_copy(answer: Path, reference: Path) -> bool:
    """Of the reference as it is stored, or decompressed."""
    with gzip.open(reference) as rows:
        plain = hashlib.file_digest(rows, "sha256").hexdigest()
    return file_sha256(answer) in (plain, file_sha256(reference))


def _plain_files(folder: Path) -> Iterator[Path]:
    files = (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)
    return (file for file in files if not file.is_symlink() and file.is_file())


def _in_text(file: Path, telltales: Mapping[bytes, str]) -> Iterator[str]:
    longest_first = sorted(telltales, key=len, reverse=True)
    mention = re.compile(b"(?:" + b"|".join(map(re.escape, longest_first)) + rb")(?![\w-])")
    with file.open("rb") as content:
        text = b""
        while block := content.read(_BLOCK):
            text = text[-_OVERLAP:] + block
            yield from (telltales[found] for found in mention.findall(text))
            if _SECRET.search(text):
                yield "holds something shaped like a secret"
