"""Writes the skills to a folder, without losing a file of the user's."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

from icu_concepts.database.overwriting import check_outputs
from icu_concepts.errors import IcuConceptsError
from icu_concepts.library.options import OptionValue
from icu_concepts.skills.rendering import render
from icu_concepts.skills.templating import names

_SEAL = "\n<!-- Installed by icu-concepts. SHA-256 of the text above: {} -->\n"


def write(
    folder: Path, definitions: str | None = None, overrides: Mapping[str, OptionValue] | None = None
) -> list[Path]:
    """Write every skill as `<folder>/<name>/SKILL.md`, or none if one cannot be rendered."""
    return _write_files(_files(folder, definitions, overrides))


def install(
    folder: Path,
    definitions: str | None = None,
    overrides: Mapping[str, OptionValue] | None = None,
    *,
    force: bool = False,
) -> list[Path]:
    """As `write`, for a user's folder: each file ends with a checksum, by which the next install knows its own."""
    texts = _files(folder.expanduser(), definitions, overrides)
    try:
        check_outputs(texts)
        theirs = [str(path) for path, text in texts.items() if path.exists() and not _is_ours(path, text)]
        if theirs and not force:
            raise IcuConceptsError(
                f"Nothing was installed. icu-concepts did not install these files, or they were edited since: "
                f"{', '.join(theirs)}. Move them, or give --force to replace them."
            )
        return _write_files({path: _sealed(text) for path, text in texts.items()})
    except OSError as error:
        raise IcuConceptsError(f"Cannot install into {folder}: {error}") from None


def _files(folder: Path, definitions: str | None, overrides: Mapping[str, OptionValue] | None) -> dict[Path, str]:
    return {folder / name / "SKILL.md": render(name, definitions, overrides) for name in names()}


def _write_files(texts: Mapping[Path, str]) -> list[Path]:
    for path in texts:
        path.parent.mkdir(parents=True, exist_ok=True)
    for path, text in texts.items():
        # Renaming leaves no half-written skill, and does not write through a link into another file.
        partial = path.with_name(".SKILL.md.partial")
        partial.unlink(missing_ok=True)
        partial.write_text(text, encoding="utf-8", newline="\n")
        partial.replace(path)
    return list(texts)


def _sealed(text: str) -> str:
    return text + _SEAL.format(hashlib.sha256(text.encode()).hexdigest())


def _is_ours(path: Path, new_text: str) -> bool:
    found = path.read_text(encoding="utf-8-sig", errors="replace")
    return found in (new_text, _sealed(found[: -len(_sealed(""))]))
