"""The public form of each file of a campaign."""

import csv
import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from icu_concepts.bench.campaign import (
    ANSWER,
    EGRESS,
    EXCLUSION_FILE,
    EXCLUSION_FORMAT,
    INSTRUCTION,
    PLAN_FILE,
    PLAN_FORMAT,
    RESULT_FILE,
    RUNS_FOLDER,
    TRACE,
)
from icu_concepts.bench.packaging.patients import IDENTIFIER_NAME
from icu_concepts.bench.packaging.scrubbing import Scrubber
from icu_concepts.bench.packaging.traces import TraceRedactor
from icu_concepts.bench.stored import heading, read_document
from icu_concepts.database.hashes import file_sha256
from icu_concepts.scoring.result import upgraded_score

SUMMARY_FORMAT = "icu-concepts bench answer summary"
# The report reads these, so they stay as they are. The scan still reads them.
_KEPT = ("format", "run_id", "task", "condition", "schema", "model", "scores", "started_at")
_COLUMN_NAME = re.compile(r"[A-Za-z_](?!.*\d{3})\w*")
_CONNECTION = {
    "time": r"20\d\d-[\d:T.+Z-]+",
    "method": "CONNECT|GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS",
    "port": "80|443",
    "allowed": "True|False",
}


class Transformation(NamedTuple):
    public_name: str
    name: str
    apply: Callable[[Path, Scrubber], Iterator[str]]


def transformation_of(path: str) -> Transformation | None:
    """None for a file that we do not know, and therefore withhold."""
    match path.split("/"):
        case [name] if name == PLAN_FILE:
            return Transformation(name, "scrubbed", partial(_own_document, PLAN_FORMAT))
        case [top, _, name] if top == RUNS_FOLDER:
            return {
                RESULT_FILE: Transformation(name, "scrubbed", _result),
                EXCLUSION_FILE: Transformation(name, "scrubbed", partial(_own_document, EXCLUSION_FORMAT)),
                INSTRUCTION: Transformation(name, "scrubbed", _instruction),
                ANSWER: Transformation("output_summary.json", "summarised", _summary),
                TRACE: Transformation(name, "redacted", _trace),
                EGRESS: Transformation(name, "redacted", _egress),
            }.get(name)
    return None


def _own_document(format_name: str, file: Path, scrubber: Scrubber) -> Iterator[str]:
    read_document(file, format_name)  # This refuses a later version, whose fields we could not judge.
    yield _document(_scrubbed(json.loads(file.read_bytes()), scrubber))


def _result(file: Path, scrubber: Scrubber) -> Iterator[str]:
    result = json.loads(file.read_bytes())
    result["scores"] = {scored_set: upgraded_score(score) for scored_set, score in result["scores"].items()}
    for score in result["scores"].values():
        # A diagnosis names the answer's columns, which are a row of data if the answer has no header.
        score["diagnosis"] = [scrubber.withheld(sentence) for sentence in score.get("diagnosis", [])]
        score["differences"] = []
        if score.get("reference"):
            score["reference"]["input"] = scrubber.own_value(score["reference"]["input"])
    if usage := result.get("token_usage"):  # Its names come from the trace.
        result["token_usage"] = {name: count for name, count in usage.items() if re.fullmatch("[a-z_]*tokens", name)}
    result["lint_findings"] = [scrubber.agent_text(finding) for finding in result.get("lint_findings", [])]
    yield _document(_scrubbed(result, scrubber))


def _scrubbed(document: dict[str, Any], scrubber: Scrubber) -> dict[str, Any]:
    kept = {name: document[name] for name in _KEPT if name in document}
    if "agent" in document:  # A command may start with a path, and be more than one.
        kept["agent"] = scrubber.own_text(document["agent"])
    return {**scrubber.own_value(document), **kept}


def _instruction(file: Path, scrubber: Scrubber) -> Iterator[str]:
    yield scrubber.own_text(file.read_text(encoding="utf-8", errors="replace"))


def _summary(file: Path, scrubber: Scrubber) -> Iterator[str]:
    try:
        with file.open(encoding="utf-8-sig", errors="replace", newline="") as text:
            records = filter(None, csv.reader(text))
            header = next(records, [])
            rows: int | None = sum(1 for _ in records)
    except csv.Error:
        header, rows = [], None
    is_header = any(re.fullmatch(IDENTIFIER_NAME, name, re.IGNORECASE) for name in header)
    columns = [
        scrubber.own_text(name) if is_header and _COLUMN_NAME.fullmatch(name) else scrubber.withheld(name)
        for name in header
    ]
    summary = {"columns": columns, "rows": rows, "source_sha256": file_sha256(file)}
    yield _document({**heading(SUMMARY_FORMAT), **summary})


def _trace(file: Path, scrubber: Scrubber) -> Iterator[str]:
    redactor = TraceRedactor(scrubber)
    return (json.dumps(redactor.line(line)) + "\n" for line in lines_of(file))


def _egress(file: Path, scrubber: Scrubber) -> Iterator[str]:
    """The agent chooses the name and port of a host that is refused, and can spell data with them."""
    for line in lines_of(file):
        try:
            attempt = dict(json.loads(line))
        except (ValueError, TypeError):
            yield json.dumps({"withheld": scrubber.withheld(line)}) + "\n"
            continue
        public = {name: attempt.get(name) for name in ("time", "method", "host", "port", "allowed")}
        for name, value in public.items():
            if name in ("host", "port") and attempt.get("allowed") is True:
                public[name] = scrubber.own_value(value)
            elif name not in _CONNECTION or not re.fullmatch(_CONNECTION[name], str(value)):
                public[name] = scrubber.withheld(value)
        yield json.dumps(public) + "\n"


def lines_of(file: Path) -> Iterator[str]:
    with file.open(encoding="utf-8", errors="replace", newline="\n") as lines:
        yield from (line.rstrip("\r\n") for line in lines)


def _document(content: Any) -> str:
    return json.dumps(content, indent=2) + "\n"
