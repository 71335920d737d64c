"""The benchmark's JSON files, each of which names its format and version."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from icu_concepts.errors import IcuConceptsError

FORMAT_VERSION = 1


def write_document(path: Path, format_name: str, content: Mapping[str, Any]) -> None:
    """A kill leaves the old file or the new one, never a part."""
    partial = path.with_name(f".{path.name}.partial")
    with partial.open("w", encoding="utf-8") as file:
        json.dump({"format": format_name, "format_version": FORMAT_VERSION, **content}, file, indent=2)
        file.write("\n")
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)


def read_document(path: Path, format_name: str) -> dict[str, Any]:
    """The content, without the format's name and version."""
    try:
        document = json.loads(path.read_bytes())
    except OSError as error:
        raise IcuConceptsError(f"Cannot read {path}: {error.strerror}.") from None
    except ValueError:
        raise IcuConceptsError(f"{path} is not valid JSON.") from None
    if not isinstance(document, dict) or document.pop("format", None) != format_name:
        raise IcuConceptsError(f"{path} is not of the format '{format_name}'.")
    if document.pop("format_version", None) not in range(1, FORMAT_VERSION + 1):
        raise IcuConceptsError(f"{path} was written by a newer icu-concepts. Upgrade to use it.")
    return document
