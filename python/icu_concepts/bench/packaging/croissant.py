"""Describes a package in Croissant 1.0, with the responsible-AI fields."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from pathlib import PurePosixPath
from typing import Any

CROISSANT_FILE = "croissant.json"

_TERMS = (
    *("citeAs", "column", "equivalentProperty", "extract", "field", "fileObject", "fileProperty", "fileSet", "format"),
    *("includes", "isLiveDataset", "jsonPath", "key", "md5", "parentField", "path", "recordSet", "references", "regex"),
    *("repeated", "replace", "samplingRate", "separator", "source", "subField", "transform"),
)
# Validators want the whole standard context, also the terms that we do not use.
_CONTEXT = {
    "@language": "en",
    "@vocab": "https://schema.org/",
    "sc": "https://schema.org/",
    "cr": "http://mlcommons.org/croissant/",
    "rai": "http://mlcommons.org/croissant/RAI/",
    "dct": "http://purl.org/dc/terms/",
    "conformsTo": "dct:conformsTo",
    "data": {"@id": "cr:data", "@type": "@json"},
    "examples": {"@id": "cr:examples", "@type": "@json"},
    "dataType": {"@id": "cr:dataType", "@type": "@vocab"},
    **{term: f"cr:{term}" for term in _TERMS},
}
_MEDIA_TYPES = {".json": "application/json", ".jsonl": "application/jsonlines", ".md": "text/markdown"}
_RUN_FIELDS = {
    **dict.fromkeys(("run_id", "task", "condition", "schema", "model", "status"), "sc:Text"),
    **dict.fromkeys(("trial", "attempt"), "sc:Integer"),
}
_RESPONSIBLE_AI = {
    "rai:dataCollection": "An agent ran tasks of M4Bench on a local database, and a program scored its answers.",
    "rai:dataCollectionType": "Experiments",
    "rai:dataCollectionMissingData": "Failed runs score 0. Superseded and excluded attempts stay in manifest.json.",
    "rai:dataPreprocessingProtocol": (
        "Answers are replaced by summaries, and all of a trace but the agent's messages, SQL and code by placeholders. "
        "Credentials, paths, user names, dates, ages and rows are removed from the rest, and identifiers pseudonymised."
    ),
    "rai:personalSensitiveInformation": (
        "The tasks are posed on MIMIC-IV and eICU, whose full releases are credentialed. The package is built to hold "
        "none of their rows, but the redaction works by patterns, and an agent's prose may still describe data."
    ),
    "rai:dataUseCases": "Recomputing the benchmark's report, and studying how an agent worked. For research, not care.",
    "rai:dataLimitations": "Answers are withheld, so scores can be aggregated again but not recomputed.",
    "rai:dataBiases": "A reference records a convention, not clinical truth. Both databases come from US hospitals.",
    "rai:dataSocialImpact": "A high score does not show that an agent is fit for clinical use.",
}


def croissant(
    name: str, runs: Sequence[Mapping[str, Any]], files: Sequence[Mapping[str, Any]], stated: Mapping[str, str]
) -> dict[str, Any]:
    """`stated` holds what only the publisher knows: `license`, `url` and `creator`."""
    finished = [run for run in runs if run["status"] != "excluded"]
    today = datetime.now(UTC).date()
    citation = (
        stated.get("creator"),
        f"{name}: an agent's runs on M4Bench",
        f"Data set, {today.year}",
        stated.get("url"),
    )
    return {
        "@context": _CONTEXT,
        "@type": "sc:Dataset",
        "conformsTo": ["http://mlcommons.org/croissant/1.0", "http://mlcommons.org/croissant/RAI/1.0"],
        "name": name,
        "description": "The redacted evidence of an agent's runs on the tasks of M4Bench, written by icu-concepts.",
        "version": "1.0.0",
        "datePublished": today.isoformat(),
        "citeAs": ". ".join(filter(None, citation)),
        **{
            key: {"@type": "sc:Organization", "name": text} if key == "creator" else text
            for key, text in stated.items()
        },
        **_RESPONSIBLE_AI,
        "distribution": [
            {
                "@type": "cr:FileObject",
                "@id": file["path"],
                "name": file["path"],
                "contentUrl": file["path"],
                # In bytes, the scan could take a size for an identifier.
                "contentSize": f"{file['bytes'] / 1000:,.3f} kB",
                "encodingFormat": _MEDIA_TYPES[PurePosixPath(file["path"]).suffix],
                "sha256": file["sha256"],
            }
            for file in files
        ],
        # Croissant forbids a set without records.
        "recordSet": [_record_set(finished)] if finished else [],
    }


def _record_set(runs: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    return {
        "@type": "cr:RecordSet",
        "@id": "runs",
        "name": "runs",
        "description": "One record for each attempt that was not excluded. Its id names its folder under runs/.",
        "key": {"@id": "runs/run_id"},
        "field": [
            {"@type": "cr:Field", "@id": f"runs/{field}", "name": field, "dataType": kind}
            for field, kind in _RUN_FIELDS.items()
        ],
        "data": [{f"runs/{field}": run[field] for field in _RUN_FIELDS} for run in runs],
    }
