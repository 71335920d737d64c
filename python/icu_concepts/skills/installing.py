"""Writes the skills to a folder, without losing a file of the user's."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

from icu_concepts.database.overwriting import check_outputs
from icu_concepts.errors import IcuConceptsError
from icu_concepts.library.options import OptionValue
from icu_concepts.skills.rendering import files
from icu_concepts.skills.side_files import MAIN_FILE, SIDE_FOLDER
from icu_concepts.skills.templating import names

_SEAL = "\n<!-- Installed by icu-concepts. SHA-256 of the text above: {} -->\n"


def install(
    folder: Path,
    definitions: str | None = None,
    overrides: Mapping[str, OptionValue] | None = None,
    *,
    force: bool = False,
) -> list[Path]:
    """Write every skill into `<folder>/<name>/`, and return the path of each SKILL.md.

    Each file ends with a checksum, by which the next install knows its own.
    """
    folders = [folder.expanduser() / name for name in names()]
    texts = {own / path: text for own in folders for path, text in files(own.name, definitions, overrides).items()}
    try:
        check_outputs(texts)
        theirs = [str(path) for path, text in texts.items() if path.exists() and not _is_ours(path, text)]
        if theirs and not force:
            raise IcuConceptsError(
                f"Nothing was installed. icu-concepts did not install these files, or they were edited since: "
                f"{', '.join(theirs)}. Move them, or give --force to replace them."
            )
        others = [path for own in folders for path in (own / SIDE_FOLDER).glob("*.md") if path not in texts]
        outdated = [path for path in others if path.is_file() and _is_ours(path)]
        _write_sealed(texts)
        for path in outdated:
            path.unlink()
    except OSError as error:
        raise IcuConceptsError(f"Cannot install into {folder}: {error}") from None
    return [own / MAIN_FILE for own in folders]


def _write_sealed(texts: Mapping[Path, str]) -> None:
    for path in texts:
        path.parent.mkdir(parents=True, exist_ok=True)
    for path, text in texts.items():
        # Renaming leaves no half-written file, and does not write through a link into another.
        partial = path.with_name(f".{path.name}.partial")
        partial.unlink(missing_ok=True)
        partial.write_text(_sealed(text), encoding="utf-8", newline="\n")
        partial.replace(path)


def _sealed(text: str) -> str:
    return text + _SEAL.format(hashlib.sha256(text.encode()).hexdigest())


def _is_ours(path: Path, new_text: str | None = None) -> bool:
    found = path.read_text(encoding="utf-8-sig", errors="replace")
    return found in (new_text, _sealed(found[: -len(_sealed(""))]))
