"""The folder that `bench prepare` writes and `bench run` reads."""

from dataclasses import dataclass
from pathlib import Path

from icu_concepts.bench.stored import read_document
from icu_concepts.database.references import Origin

PREPARED_FILE = "prepared.json"
PREPARED_FORMAT = "icu-concepts bench inputs"


@dataclass(frozen=True)
class Setting:
    """One task under one condition and schema. Paths are relative to the prepared folder."""

    task: str
    condition: str
    schema: str
    instruction: str
    skills: str
    """A folder with one folder for each skill. It is empty where the condition gives none."""
    database: str
    """Settings that withhold the same tables share one file."""
    database_bytes: int
    reference: Origin
    hashes: dict[str, str]
    """SHA-256 of the `instruction`, `skills`, `database`, `contract` and `reference`."""


@dataclass(frozen=True)
class Prepared:
    folder: Path
    source_database: Path
    settings: list[Setting]

    @property
    def references(self) -> Path:
        """As `icu-concepts references` writes them."""
        return self.folder / "hidden" / "references"

    @property
    def name_map(self) -> Path:
        return self.folder / "hidden" / "name-map.json"


def read_prepared(folder: Path) -> Prepared:
    document = read_document(folder / PREPARED_FILE, PREPARED_FORMAT)
    settings = [Setting(**{**entry, "reference": Origin(**entry["reference"])}) for entry in document["settings"]]
    return Prepared(folder.resolve(), Path(document["source_database"]), settings)
