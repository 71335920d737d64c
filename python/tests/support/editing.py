"""A copy of the dbt project that a test may edit."""

import shutil

from icu_concepts.paths import PROJECT_ROOT


def copy_project(folder):
    """Its macros, models and seeds, without the unit tests."""
    for part in ("macros", "models", "seeds"):
        shutil.copytree(PROJECT_ROOT / part, folder / part, ignore=shutil.ignore_patterns("unit_tests"))
    return folder


def replace(file, old, new):
    text = file.read_text()
    assert old in text
    file.write_text(text.replace(old, new))
