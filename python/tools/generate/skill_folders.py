"""Writes skills/, which holds nothing but what the templates give."""

import shutil
from pathlib import Path

from icu_concepts import skills


def write(folder: Path) -> None:
    # Rendered first, so that a faulty template leaves the folder as it was.
    texts = {folder / name / path: text for name in skills.names() for path, text in skills.files(name).items()}
    if folder.exists():
        shutil.rmtree(folder)
    for path, text in texts.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
