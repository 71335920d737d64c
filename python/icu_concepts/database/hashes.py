"""SHA-256 of what a built table was made from. What has changed since the build gets no hash, but a reason."""

import hashlib
import json
import posixpath
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from icu_concepts.database.record import SAMPLE, Built, Record
from icu_concepts.inputs.digests import file_digest
from icu_concepts.library import catalogue
from icu_concepts.library.lineage import SqlHashes, lineage
from icu_concepts.paths import PROJECT_ROOT

AS_BUILT = "as built"
CHANGED = "changed since the build"
OF_OTHER_RELEASE = "that of another release"
GONE = "missing or unreadable"
ABSENT = "optional, and absent from the build"


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def facts_sha256(facts: Mapping[str, Any]) -> str:
    return hashlib.sha256(json.dumps(facts, sort_keys=True, default=str).encode()).hexdigest()


class Hashes:
    def __init__(self, record: Record) -> None:
        self._record = record
        own = {"own_variables": record.own_variables}
        self._sql_hashes = cache(lambda variables: cache(SqlHashes(dict(variables) | own).of))

    def of_sql(self, model: catalogue.Model) -> dict[str, Any]:
        """Over the text of the model, its ancestors and their seeds and macros, and the options that they read."""
        built = self._record.require(model)
        if not built.is_of_this_release:
            return {"sha256": None, "state": OF_OTHER_RELEASE}
        made_from = lineage(built.made_from)
        todays = self._sql_hashes(tuple(built.chosen.variables.items()))
        if not all(todays(name).startswith(own.partition(":")[0]) for name, own in built.fingerprints.items()):
            return {"sha256": None, "state": CHANGED}
        options = {name: built.options[name] for name in built.options_used}
        return {"sha256": facts_sha256({**asdict(made_from), "options": options}), "state": AS_BUILT}

    def of_source_data(self, model: catalogue.Model) -> dict[str, Any]:
        """Of each source table's file, and over them all."""
        built = self._record.require(model)
        files = {
            table: self._of_source(self._record.tables.get(staging), built)
            for staging, table in sorted(lineage(built.made_from).sources.items())
        }
        digests = {table: about["sha256"] for table, about in files.items()}
        return {"sha256": facts_sha256(digests) if all(digests.values()) else None, "files": files}

    def _of_source(self, staged: Built | None, built: Built) -> dict[str, Any]:
        """A table in several files, such as shards, gets one hash over theirs."""
        gone = {"file": None, "sha256": None, "state": GONE}
        if staged is None or staged.file_stamp is None:
            return gone
        root = PROJECT_ROOT / "sample" / str(staged.dataset) if staged.input == SAMPLE else Path(str(staged.input))
        folder = root.parent if root.is_file() else root
        stamps = {stamp["file"]: stamp for stamp in json.loads(staged.file_stamp)}
        if not stamps:
            return {"file": None, "sha256": facts_sha256({}), "state": ABSENT} if built.fits(staged) else gone
        name = posixpath.commonpath(list(stamps)) or min(stamps)
        try:
            if not built.fits(staged) or not all(is_as_read(folder / file, stamps[file], staged) for file in stamps):
                return {"file": name, "sha256": None, "state": CHANGED}
            digests = {file: file_digest(folder / file) for file in stamps}
        except OSError:
            return gone
        return {
            "file": name,
            "sha256": digests[name] if len(digests) == 1 else facts_sha256(digests),
            "state": AS_BUILT,
        }


def is_as_read(file: Path, stamp: Mapping[str, Any], staged: Built) -> bool:
    """Whether a file is still the one that an entry of a staging table's stamp describes."""
    if "sha256" in stamp:
        return _has_same_size(file, stamp) and bool(file_digest(file) == stamp["sha256"])
    # Every install gives the sample's files new times.
    return _has_same_size(file, stamp) if staged.input == SAMPLE else is_unchanged(file, stamp)


def is_unchanged(file: Path, stamp: Mapping[str, Any]) -> bool:
    # DuckDB rounds the time to the nearest millisecond.
    return _has_same_size(file, stamp) and bool(abs(file.stat().st_mtime_ns - stamp["modified_ms"] * 10**6) < 10**6)


def _has_same_size(file: Path, stamp: Mapping[str, Any]) -> bool:
    return bool(file.stat().st_size == stamp["bytes"])
