"""Looks for private content in a finished package.

It shares no pattern and no code with the redaction, so that one mistake cannot blind both.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path

_COLUMNS = "subject_id|hadm_id|stay_id|patientunitstayid|patienthealthsystemstayid|uniquepid"
_EVERYWHERE = {
    "a credential": r"\bsk-[a-zA-Z0-9_-]{16}|\b(AKIA|ASIA)[A-Z0-9]{16}|\b(gh[ops]|hf)_[a-zA-Z0-9]{20}|\bAIza[\w-]{30}"
    r"|BEGIN [A-Z ]*PRIVATE KEY|\b[Bb]earer [a-zA-Z0-9]|(?i:api_key|password)=[a-zA-Z0-9]|://\w+:\w+@",
    "a local path": r"/(home|Users)/\w|(^|[\s'\"=])/(root|tmp|mnt|var)/\w|\b[A-Z]:\\+Users",
    "an email address": r"\w@[a-z][a-z0-9-]*\.[a-z]{2}",
    "a shifted date": r"(^|\D)2[12][0-9]{2}-[01][0-9]-[0-3][0-9](\D|$)",
    "a named identifier": rf"(?i)({_COLUMNS})[\"']? *([=:]|in *\()? *[\"']?[0-9]+(?![0-9.])",
    "a MIMIC-IV identifier": r"(^|[^\w.@:-])[123][0-9]{7}\b",
}
_IN_TRACES = {
    "a date": r"\b[0-9]{1,2}/[0-9]{1,2}/[12][0-9]{3}\b|\b[12][0-9]{3}[-/][0-9]{2}[-/][0-9]{2}\b",
    "an age": r"(?i)\b[0-9]{2,3}[- ]years?[- ]old|\baged [0-9]",
    "an eICU patient": r"(^|[^0-9.-])0[0-9]{2}-[0-9]",
    "a row of a table": r"(?m)^ *[|│] *[0-9].*[|│]|^[0-9]{3,}[,;\t][^\s0-9]|^[0-9]{3,},[0-9.]+,[0-9.]+,",
}
_WHOLE_NUMBER = re.compile(r"(?<![\w.])[0-9]{5,9}\b(?!\.[0-9]*[1-9])")
_COUNT_WORDS = re.compile(r"(?i)\b(rows|records|stays|patients|admissions|keys|lines|count)\b")


def scan(package: Path) -> list[str]:
    """Where each finding is and of what kind, but never its text."""
    findings = []
    for file in sorted(package.rglob("*")):
        if file.is_file() and not file.is_symlink():
            name = file.relative_to(package).as_posix()
            findings += [f"{name}{place} holds {kind}." for place, kind in dict.fromkeys(_in_file(file))]
    return findings


def _in_file(file: Path) -> Iterator[tuple[str, str]]:
    if file.suffix not in (".json", ".jsonl", ".md"):
        yield "", "content of a kind that is never published"
        return
    content = file.read_bytes()
    for number, piece in enumerate(content.splitlines() if file.suffix == ".jsonl" else [content], start=1):
        place = f", line {number}," if file.suffix == ".jsonl" else ""
        try:
            value = piece.decode() if file.suffix == ".md" else json.loads(piece)
        except ValueError:
            yield place, "something that does not parse"
        else:
            yield from ((place, kind) for kind in _in_value(value, in_trace=file.name == "trace.jsonl"))


def _in_value(value: object, *, in_trace: bool) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            if re.fullmatch(_COLUMNS, key, re.IGNORECASE) and isinstance(item, int | str):
                yield "a named identifier"
            yield from _in_value([key, item], in_trace=in_trace)
    elif isinstance(value, list):
        for item in value:
            yield from _in_value(item, in_trace=in_trace)
    elif isinstance(value, str):
        yield from _in_text(value, in_trace=in_trace)
    elif in_trace and isinstance(value, int | float) and abs(value) >= 100:
        yield "a number that may be an identifier"


def _in_text(text: str, *, in_trace: bool) -> Iterator[str]:
    patterns = {**_EVERYWHERE, **_IN_TRACES} if in_trace else _EVERYWHERE
    yield from (kind for kind, pattern in patterns.items() if re.search(pattern, text))
    if in_trace and any(_may_identify(found) for found in _WHOLE_NUMBER.finditer(text)):
        yield "a number that may be an identifier"
    if text.lstrip().startswith(("{", "[", '"')):
        try:
            nested = json.loads(text)
        except ValueError:
            return
        yield from _in_value(nested, in_trace=in_trace)


def _may_identify(found: re.Match[str]) -> bool:
    number, text = int(found[0]), found.string
    if number % 100 == 0 and (number < 100_000 or number in (100_000, 1_000_000)):
        return False
    if (number < 100_000 or 220_000 <= number < 230_000) and re.search(r"(?i)item|icd_code", text[: found.start()]):
        return False
    return not _COUNT_WORDS.search(text[max(0, found.start() - 20) : found.end() + 40])
