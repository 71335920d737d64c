"""Keeps cells out of dbt's log and artefacts, which repeat every error of DuckDB's. Those quote what they fail on."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import duckdb

from icu_concepts.inputs.read_errors import read_error
from icu_concepts.library.macros import MARKER, Macros

# These speak of the SQL or the machine. Any other kind may quote a value.
_WITHOUT_VALUES = re.compile(
    "(Binder|Catalog|Parser|Syntax|Dependency|IO|HTTP|Permission|Connection|TransactionContext|Out of Memory|INTERRUPT"
    "|FATAL|Extension Autoloading|Missing Extension|Invalid Configuration|Settings) Error: "
)
_OURS = re.compile("Invalid Input Error: " + re.escape(MARKER) + ".*")
_PATH = re.compile(r"""(?:file = |GZIP stream: )(.+)|[Ff]ile:? "(.+?)"|[Ff]ile:? '(.+?)'""")
_READER = re.compile(r"read_(?:csv|parquet)\(\s*\[?'((?:[^']|'')+)'")


class DiscreetCursor:
    """A DuckDB cursor whose errors hold no value."""

    def __init__(self, cursor: duckdb.DuckDBPyConnection) -> None:
        self._cursor, self._sql = cursor, ""

    def execute(self, sql: str, *parameters: Any) -> "DiscreetCursor":
        self._sql = sql
        self._call(self._cursor.execute, sql, *parameters)
        return self

    def interrupt(self) -> None:
        # dbt may cancel a thread that has just closed its cursor, and would end with a traceback.
        with suppress(duckdb.ConnectionException):
            self._cursor.interrupt()

    def __getattr__(self, name: str) -> Any:
        # Rows are streamed, so fetching them can fail too.
        found = getattr(self._cursor, name)
        return partial(self._call, found) if name.startswith("fetch") else found

    def _call(self, method: Callable[..., Any], *arguments: Any) -> Any:
        try:
            return method(*arguments)
        except duckdb.Error as error:
            discreet = type(error)(without_values(str(error), self._sql))
        raise discreet  # Out here, the first error is not even its context.


def without_values(error: str, sql: str) -> str:
    """DuckDB's error for this SQL: as it is if it can quote no value, and otherwise in our own words."""
    if _WITHOUT_VALUES.match(error):
        return error
    if ours := _OURS.match(error):
        return ours[0]
    kind = re.match(r"[A-Za-z ]{1,30} Error(?=: )", error)
    heading = kind[0] if kind else "Error"
    cause = read_error(error, Macros().call("longest_line"))
    if file := _file_read(error, sql):
        return f"Invalid Input Error: {MARKER}{file} cannot be read: {cause or 'it is damaged'}. Use the original file."
    return (
        f"{heading}: {cause or 'DuckDB could not go on'}. DuckDB's own words are left out, since they may quote a "
        "patient's data: run the compiled SQL in DuckDB to see them."
    )


def _file_read(error: str, sql: str) -> str | None:
    """The file that the error names, or else the only one that the SQL reads. A cell could pose as a name."""
    named = (path for match in _PATH.finditer(error) for path in match.groups() if path)
    read = {re.sub(r"\[([*?[])]", r"\1", path.replace("''", "'")) for path in _READER.findall(sql)}
    folders = {Path(path).parent for path in read}
    for path in named:
        if Path(path).parent in folders and Path(path).is_file():
            return path
    return read.pop() if len(read) == 1 and ".parquet', '" not in sql else None
