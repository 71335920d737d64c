"""The benchmark's JSON files, each of which names its format and version."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from icu_concepts.errors import IcuConceptsError

# The formats that are past version 1. Each only gained fields, which an earlier file leaves unknown.
_VERSIONS = {"icu-concepts bench campaign": 2, "icu-concepts bench run": 2, "icu-concepts bench report": 2}


def heading(format_name: str) -> dict[str, Any]:
    """The fields with which a file of that format starts."""
    return {"format": format_name, "format_version": _VERSIONS.get(format_name, 1)}


def write_document(path: Path, format_name: str, content: Mapping[str, Any]) -> None:
    """A kill leaves the old file or the new one, never a part."""
    partial = path.with_name(f".{path.name}.partial")
    with partial.open("w", encoding="utf-8") as file:
        json.dump({**heading(format_name), **content}, file, indent=2)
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
    if document.pop("format_version", None) not in range(1, _VERSIONS.get(format_name, 1) + 1):
        raise IcuConceptsError(f"{path} was written by a newer icu-concepts. Upgrade to use it.")
    return document
