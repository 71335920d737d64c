"""Writes a campaign's public package: all of it, scanned, or nothing."""

import json
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from icu_concepts.bench.manifest import MANIFEST_FILE, MANIFEST_FORMAT, describe, read_manifest
from icu_concepts.bench.packaging.croissant import CROISSANT_FILE, croissant
from icu_concepts.bench.packaging.machine import machine_behind
from icu_concepts.bench.packaging.run_files import lines_of, transformation_of
from icu_concepts.bench.packaging.salt import salt_of
from icu_concepts.bench.packaging.scrubbing import Scrubber
from icu_concepts.bench.packaging.verification import Verification, verify
from icu_concepts.bench.stored import write_document
from icu_concepts.errors import IcuConceptsError, UsageError


def write_package(campaign: Path, out: Path, stated: Mapping[str, str] | None = None) -> Verification:
    """`stated` goes into the Croissant metadata: `license`, `url` and `creator`."""
    out = out.resolve()
    try:
        _check(campaign, out)
        out.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=out.parent, prefix=".partial-") as scratch:
            draft = Path(scratch, out.name)
            draft.mkdir()
            _write(campaign, draft, stated or {})
            verification = verify(draft)
            _stop_on(verification, "the scan found something that the redaction had left")
            draft.replace(out)
    except OSError as error:
        raise IcuConceptsError(f"No package was written: {error}") from None
    return verification


def _check(campaign: Path, out: Path) -> None:
    if out.is_relative_to(campaign.resolve()):
        raise UsageError(f"Write the package outside the campaign, not to {out}.")
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise UsageError(f"{out} already holds something. Name a new or empty folder.")
    if read_manifest(campaign)["kind"] == "package":
        raise UsageError(f"{campaign} is a package already. Check it with `icu-concepts bench verify`.")
    _stop_on(verify(campaign), f"{campaign} differs from its manifest")


def _stop_on(verification: Verification, cause: str) -> None:
    if verification.problems:
        raise IcuConceptsError("\n  ".join([f"No package was written, because {cause}:", *verification.problems]))


def _write(campaign: Path, draft: Path, stated: Mapping[str, str]) -> None:
    manifest = read_manifest(campaign)
    texts = (campaign / entry["path"] for entry in manifest["files"] if entry["path"].endswith((".json", ".jsonl")))
    scrubber = Scrubber(salt_of(campaign), machine_behind(line for file in texts for line in lines_of(file)))
    files: list[dict[str, Any]] = []
    withheld = []
    for source in manifest["files"]:
        transformation = transformation_of(source["path"])
        if transformation is None:
            withheld.append({"source_path": scrubber.withheld(source["path"]), "source_sha256": source["sha256"]})
            continue
        path = str(PurePosixPath(source["path"]).with_name(transformation.public_name))
        (draft / path).parent.mkdir(parents=True, exist_ok=True)
        with (draft / path).open("w", encoding="utf-8", newline="\n") as public:
            public.writelines(transformation.apply(campaign / source["path"], scrubber))
        origin = {"source_path": source["path"], "source_sha256": source["sha256"]}
        files.append({**describe(draft, path), **origin, "transformation": transformation.name})
    metadata = croissant(draft.name, manifest["runs"], files, stated)
    (draft / CROISSANT_FILE).write_text(json.dumps(metadata, indent=2) + "\n", encoding="utf-8")
    files.append({**describe(draft, CROISSANT_FILE), "transformation": "generated"})
    content = {"kind": "package", "runs": manifest["runs"], "files": files, "withheld": withheld}
    write_document(draft / MANIFEST_FILE, MANIFEST_FORMAT, content)
