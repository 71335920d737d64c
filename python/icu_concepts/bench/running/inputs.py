"""Holds the prepared files to the hashes that each run will record."""

from functools import cache
from pathlib import Path

from icu_concepts.bench.prepared import Prepared, Setting
from icu_concepts.bench.preparing import contract_sha256, skills_sha256
from icu_concepts.database.hashes import file_sha256
from icu_concepts.errors import IcuConceptsError
from icu_concepts.tasks import find_task


def require_unchanged(prepared: Prepared, setting: Setting) -> None:
    found = {
        "instruction": file_sha256(prepared.folder / setting.instruction),
        "skills": skills_sha256(prepared.folder / setting.skills),
        "database": _large_file_sha256(prepared.folder / setting.database),
        "contract": contract_sha256(find_task(setting.task).contract),
        "reference": _large_file_sha256(prepared.references / f"{setting.reference.table}.csv.gz"),
    }
    if changed := [name for name, sha256 in found.items() if sha256 != setting.hashes[name]]:
        raise IcuConceptsError(
            f"The {' and '.join(changed)} of {setting.task} ({setting.condition}, {setting.schema}) changed after "
            f"{prepared.folder} was prepared. Undo that, or prepare a new folder for a new campaign."
        )


def _large_file_sha256(file: Path) -> str:
    """Read again only once the file was touched."""
    now = file.stat()
    return _sha256_when(file, (now.st_ino, now.st_size, now.st_ctime_ns))


@cache
def _sha256_when(file: Path, _stamp: tuple[int, ...]) -> str:
    return file_sha256(file)
