"""Writes what a solver gets, and what it must not see. docs/bench/tasks.md is the manual."""

from icu_concepts.bench.preparing.fingerprints import contract_sha256, skills_sha256
from icu_concepts.bench.preparing.folder import prepare
from icu_concepts.bench.preparing.renaming import NAME_MAP_FORMAT, name_map
from icu_concepts.bench.preparing.wording import (
    MODE_SENTENCES,
    SPEC_HEADING,
    has_operational_spec,
    instruction,
    operational_spec,
    schemas_of,
    skill_names,
)

__all__ = [
    "MODE_SENTENCES",
    "NAME_MAP_FORMAT",
    "SPEC_HEADING",
    "contract_sha256",
    "has_operational_spec",
    "instruction",
    "name_map",
    "operational_spec",
    "prepare",
    "schemas_of",
    "skill_names",
    "skills_sha256",
]
