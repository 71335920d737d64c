"""Follows dbt's log, and keeps of it what a user needs: progress, notices, counts and short errors."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from icu_concepts.building.dbt_process import Event, log_file
from icu_concepts.database.opening import LOCK_ERROR, in_use
from icu_concepts.inputs.read_errors import read_error
from icu_concepts.library.macros import MARKER, Macros

_MARKED = re.compile(r"^\s*(?:Invalid Input Error: )?" + re.escape(MARKER) + r"(.*\S)", re.MULTILINE)
_UNMATCHED = re.compile(r"The selection criterion '[+@]?(.*)' does not match")
_WRAPPING = re.compile(r"(Encountered an error:|(\w+ )?(Runtime|Database|Compilation|Parsing) Error( in .*)?)$")
_SOURCE_FILE = re.compile(r'(?:file = |file "|GZIP stream: )(.+\.(?:csv|gz|parquet))\b', re.IGNORECASE)
_LOCKED_FILE = re.compile(r'lock on file "(.+?)":')
_NO_DATABASE = re.compile(r'The file "(.+)" exists, but it is not a valid DuckDB')
_RELATIONSHIP = re.compile(r"(stg_\w+)_belongs_to_(stg_\w+)")
_TOLD = re.compile(r"\[icu-concepts (\w+)\] (.*)")
"""What the macro `report_to_command` logs: a subject, and its facts as JSON."""
_FINISHED = {"LogModelResult", "LogSeedResult", "LogTestResult", "SkippingDetails"}


@dataclass
class Report:
    database: Path
    hide: Callable[[str], str] = str
    """Takes passwords out of what dbt says."""
    total: int | None = None
    finished: int = 0
    current: str = "reading the project"
    built: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    """Those of `built` that were current, and stayed."""
    tests: dict[str, str] = field(default_factory=dict)
    """Each one's status in dbt: pass, warn, fail, error or skipped."""
    skipped: list[str] = field(default_factory=list)
    """The models that a failure kept from being built."""
    notices: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    unmatched: str | None = None
    """A selector that matched nothing."""
    last_plain_line: str = ""
    absent: dict[str, Any] = field(default_factory=dict)
    """The `dataset`, `title` and `place` of a database that the server lacks, and whether it `may_be_left_out`."""
    row_counts: dict[str, int] = field(default_factory=dict)
    """By dbt name."""
    again: dict[str, Any] = field(default_factory=dict)
    """What the run must also have, if it stopped for want of it."""
    held_variables: dict[str, Any] = field(default_factory=dict)
    """The vars that a target was built with, if the run stopped for want of them."""

    def count_tests(self, status: str) -> int:
        return list(self.tests.values()).count(status)

    def add(self, event: Event) -> None:
        node = event.data.get("node_info", {})
        if event.name in _FINISHED and node.get("resource_type") != "operation":
            self._finish(event, node["node_name"])
        elif event.name == "ConcurrencyLine":
            self.current = "checking the input"
        elif event.name == "LogStartLine":
            self.total = event.data.get("total")
            self.current = "testing" if node["resource_type"] == "test" else node["node_name"]
        elif event.name == "JinjaLogInfo" and (told := _TOLD.fullmatch(event.data["msg"])):
            self._note(told[1], json.loads(told[2]))
        elif event.name in ("JinjaLogInfo", "JinjaLogWarning"):
            self.notices += [line for line in _MARKED.findall(event.data["msg"]) if line not in self.notices]
        elif event.name == "MainEncounteredError":
            self._fail(event.data.get("exc", ""), None)
        elif event.name == "RunResultError" and not event.message.lstrip().startswith("Got "):
            self._fail(event.message, node.get("node_name"))  # "Got N results" is a test's, and a notice says more.
        elif not event.name and event.message:
            self.last_plain_line = self.hide(event.message)

    def _note(self, subject: str, facts: dict[str, Any]) -> None:
        match subject:
            case "rows":
                self.row_counts = facts
            case "definitions":
                self.held_variables = facts
            case "again":
                self.again = facts
            case "absent":
                self.absent = facts

    def _finish(self, event: Event, name: str) -> None:
        self.finished += 1
        if event.name == "LogTestResult":
            self.tests[name] = event.data["status"]
            if event.data["status"] == "warn" and (tables := _RELATIONSHIP.fullmatch(name)):
                self.notices.append(
                    f"Warning: {tables[1]} has rows that belong to nothing in {tables[2]} "
                    f"({event.data['num_failures']} of them). Is a file cut short, or from another release?"
                )
        elif event.name == "SkippingDetails" and event.data["resource_type"] == "test":
            self.tests[name] = "skipped"
        elif event.name == "SkippingDetails":
            self.skipped += [name] if event.data["resource_type"] == "model" else []
        elif event.data["status"] != "error":
            self.built.append(name)
            self.unchanged += [name] if event.data["status"] == "UNCHANGED" else []

    def _fail(self, text: str, node: str | None) -> None:
        if unmatched := _UNMATCHED.search(text):
            self.unmatched = unmatched[1]
        text = text if _MARKED.search(text) else self.hide(text)
        self.errors += [line for line in explain(text, node, self.database) if line not in self.errors]


def explain(text: str, node: str | None, database: Path) -> list[str]:
    """One of dbt's errors in a line, or in the project's own words where it has any."""
    if marked := _MARKED.findall(text):
        return marked
    if LOCK_ERROR.search(text):
        locked = _LOCKED_FILE.search(text)
        return [in_use(Path(locked[1]) if locked else database)]
    if other_file := _NO_DATABASE.search(text):
        return [f"{other_file[1]} is neither a folder nor a DuckDB database. Give the folder that holds the files."]
    if file := _SOURCE_FILE.search(text):
        subject = f"{file[1]} cannot be read"
    elif node and node.startswith("stg_"):
        subject = f"The source of {node.removeprefix('stg_')} cannot be read"
    else:
        subject = f"{node or 'dbt'} failed"
    return [f"{subject}: {_cause(text)}. The log is {log_file(database)}"]


def _cause(text: str) -> str:
    if cause := read_error(text, longest_line=Macros().call("longest_line")):
        return cause
    lines = (line.strip() for line in text.splitlines())
    return next((line for line in lines if line and not _WRAPPING.match(line)), "no cause was given")[:300].rstrip(".")
