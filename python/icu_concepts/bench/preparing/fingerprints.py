"""The hashes by which runs are known to have had the same inputs."""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from icu_concepts.database.hashes import file_sha256
from icu_concepts.tasks import Contract


def skills_sha256(folder: Path) -> str:
    files = (file for file in folder.rglob("*") if file.is_file())
    return _sha256({file.relative_to(folder).as_posix(): file_sha256(file) for file in files})


def contract_sha256(contract: Contract) -> str:
    return _sha256(asdict(contract))


def _sha256(facts: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(facts, sort_keys=True, default=str).encode()).hexdigest()
