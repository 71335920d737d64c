"""The hashes by which runs are known to have had the same inputs."""

from dataclasses import asdict
from pathlib import Path

from icu_concepts.database.hashes import facts_sha256, file_sha256
from icu_concepts.tasks import Contract


def skills_sha256(folder: Path) -> str:
    files = (file for file in folder.rglob("*") if file.is_file())
    return facts_sha256({file.relative_to(folder).as_posix(): file_sha256(file) for file in files})


def contract_sha256(contract: Contract) -> str:
    return facts_sha256(asdict(contract))
