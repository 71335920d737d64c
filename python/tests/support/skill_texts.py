"""The skills' files, as their tests read them."""

from functools import cache

import yaml

from icu_concepts import skills

WITH_MODELS = [name for name in skills.names() if skills.models_of(name)]
OF_THE_PAPER = "describes the M4Bench paper's reference, which keeps known faults"

default_files = cache(skills.files)


def whole(files):
    return "\n".join(files.values())


def front_matter_and_body(files):
    """Those of SKILL.md."""
    _, header, body = files["SKILL.md"].split("---\n", 2)
    return yaml.safe_load(header), body


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in found}
