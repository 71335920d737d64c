"""Writing a set of files so that a failure leaves the earlier ones whole."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from icu_concepts.errors import IcuConceptsError


@contextmanager
def all_or_none(folder: Path) -> Iterator[Path]:
    """Gives a folder to write in. Once all is written its files move to `folder`, the manifests last."""
    import duckdb

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder, prefix=".partial-") as partial:
            yield Path(partial)
            for file in sorted(Path(partial).iterdir(), key=lambda file: file.suffix == ".json"):
                file.replace(folder / file.name)
    except (OSError, duckdb.IOException) as error:
        raise IcuConceptsError(f"Cannot write to {folder}: {error}") from None


def write_manifest(path: Path, manifest: dict[str, Any]) -> None:
    path.write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
