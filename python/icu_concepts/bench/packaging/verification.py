"""Whether a campaign or a package is what its manifest says, and whether a package is fit to publish."""

from dataclasses import dataclass
from pathlib import Path

from icu_concepts.bench.campaign import read_results
from icu_concepts.bench.manifest import hash_problems, read_manifest
from icu_concepts.bench.packaging.scan import scan
from icu_concepts.errors import IcuConceptsError


@dataclass(frozen=True)
class Verification:
    kind: str
    """`campaign` or `package`."""
    runs: int
    files: int
    problems: list[str]


def verify(folder: Path) -> Verification:
    try:
        manifest = read_manifest(folder)
        problems = hash_problems(folder, manifest)
        if not problems:
            read_results(folder)  # This raises if a result cannot be read.
        if manifest["kind"] == "package":
            problems += scan(folder)
    except OSError as error:
        raise IcuConceptsError(f"Cannot read {error.filename}: {error.strerror}.") from None
    return Verification(manifest["kind"], len(manifest["runs"]), len(manifest["files"]), problems)
