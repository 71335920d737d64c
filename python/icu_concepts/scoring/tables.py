"""Presents a CSV file, a Parquet file or a DataFrame to DuckDB as columns of text, in which only empty is NULL."""

import csv
import glob
import gzip
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from icu_concepts.database.opening import literal, quoted
from icu_concepts.inputs.csv_rows import LongRow, OpenQuote, check_rows
from icu_concepts.inputs.read_errors import read_error

if TYPE_CHECKING:
    import pandas as pd
    from duckdb import DuckDBPyConnection

_SEPARATORS = ",;\t|"
_LINES_SEARCHED_FOR_HEADER = 50
_LONGEST_HEADER = 100_000
_MOST_COLUMNS = 2_000
_LONGEST_LINE = 4_000_000


class Unreadable(Exception):
    """The message completes a sentence about the table, and quotes no cell."""


class NoFile(Unreadable):
    pass


@dataclass(frozen=True)
class Table:
    source: str
    """For a from clause."""
    header: list[str]
    fields: dict[str, str]
    """The SQL name of the first column of each name."""

    def text(self, name: str) -> str:
        return f"nullif({self.fields[name]}::varchar, '')" if name in self.fields else "null::varchar"

    def lacking(self, names: Sequence[str]) -> str:
        """Those of the names that it lacks, in words. Of its header, which may be a patient's row, only near misses."""
        near = {_loosely(name): name for name in self.header}
        return ", ".join(
            f"{name} (it has {near[_loosely(name)]!r}, but names must be exact)" if _loosely(name) in near else name
            for name in names
            if name not in self.fields
        )


def file_table(connection: "DuckDBPyConnection", path: Path, key: Sequence[str]) -> Table:
    # DuckDB would read the brackets and stars of a name as wildcards.
    pattern = literal(glob.escape(str(path)))
    try:
        if not path.is_file():
            raise NoFile("is not a regular file" if path.exists() else "does not exist")
        with path.open("rb") as file:
            signature = file.read(4)
        if signature == b"PAR1":
            source = f"read_parquet({pattern}, hive_partitioning = false)"
            header = connection.sql(f"from {source}").columns
            return Table(source, header, {name: quoted(name) for name in header})
        return _csv_table(connection, path, pattern, key, is_gzip=signature.startswith(b"\x1f\x8b"))
    except (EOFError, gzip.BadGzipFile, zlib.error):
        raise Unreadable("is a damaged or cut-off gzip file") from None
    except LongRow:
        raise Unreadable(f"has a line longer than {_LONGEST_LINE:,} bytes, or a quote that is not closed") from None
    except OpenQuote:
        raise Unreadable("has a quote that is not closed") from None
    except (UnicodeDecodeError, csv.Error):
        raise Unreadable("is neither Parquet nor CSV text in UTF-8") from None
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror}") from None


def frame_table(connection: "DuckDBPyConnection", frame: "pd.DataFrame", wanted: Sequence[str]) -> Table:
    """As pandas would write it to CSV: NaN is empty, and a named index is a column."""
    import numpy as np
    import pandas as pd

    levels = [name for name in frame.index.names if name in wanted and name not in frame.columns]
    frame = frame.reset_index(levels) if levels else frame
    header = list(map(str, frame.columns))
    fields = {name: f"field_{header.index(name)}" for name in wanted if name in header}
    columns = {}
    for name, field in fields.items():
        column = frame.iloc[:, header.index(name)].reset_index(drop=True)
        # DuckDB would guess the type of other columns from a sample of their cells.
        is_plain = isinstance(column.dtype, np.dtype) and column.dtype.kind in "biufM" and column.dtype != "float16"
        columns[field] = column if is_plain else column.astype(pd.StringDtype("python"))
    if columns:
        connection.register("frame", pd.DataFrame(columns, copy=False))
    return Table("frame", header, fields)


@contextmanager
def as_unreadable(scratch: str) -> Iterator[None]:
    """Blames the file for what goes wrong in reading it, but never for a fault of this program or this machine."""
    import duckdb

    try:
        yield
    except duckdb.Error as error:
        about_files = (duckdb.Error, duckdb.InvalidInputException, duckdb.ConversionException, duckdb.IOException)
        if type(error) not in about_files or scratch in str(error):
            raise
        # DuckDB's own message can quote a row.
        known = read_error(str(error), _LONGEST_LINE)
        raise Unreadable(f"cannot be read: {known}" if known else "is damaged or cut off") from None


def _csv_table(connection: "DuckDBPyConnection", path: Path, pattern: str, key: Sequence[str], is_gzip: bool) -> Table:
    with gzip.open(path) if is_gzip else path.open("rb") as stored:
        check_rows(stored, _LONGEST_LINE)  # This also checks gzip's checksum, which DuckDB does not.
    with (gzip.open if is_gzip else open)(path, "rt", encoding="utf-8-sig") as file:
        lines = [line[: _LONGEST_HEADER + 1] for line in islice(file, _LINES_SEARCHED_FOR_HEADER)]
    if not any(line.strip() for line in lines):
        raise Unreadable("is empty, without even a header")
    # The header is the first line that names the key. DuckDB's own guess can skip rows of a ragged file.
    readings = [
        (skipped, separator, next(csv.reader([line], delimiter=separator), []))
        for skipped, line in enumerate(lines)
        for separator in _SEPARATORS
    ]
    wanted = set(map(_loosely, key))
    skipped, separator, header = max(readings, key=lambda reading: len(wanted & set(map(_loosely, reading[2]))))
    if len(lines[skipped]) > _LONGEST_HEADER or len(header) > _MOST_COLUMNS:
        raise Unreadable(f"has a header of more than {_LONGEST_HEADER:,} characters or {_MOST_COLUMNS:,} columns")
    columns = ", ".join(f"'field_{position}': 'varchar'" for position in range(len(header)))
    settings = f"""
        {pattern}, auto_detect = false, columns = {{{columns}}}, delim = '{separator}', quote = '"', escape = '"',
        comment = '', strict_mode = true, hive_partitioning = false, compression = '{"gzip" if is_gzip else "none"}',
        max_line_size = {_LONGEST_LINE + 100}, buffer_size = {2 * _LONGEST_LINE}
    """
    if '"' in "".join(lines[:skipped]):
        skipped = _rows_above(connection, settings, header, skipped)
    source = f"read_csv({settings}, header = true, skip = {skipped})"
    return Table(source, header, {name: f"field_{header.index(name)}" for name in header})


def _rows_above(connection: "DuckDBPyConnection", settings: str, header: list[str], lines: int) -> int:
    """DuckDB skips rows, not lines, and quotes in a title can make one row of several lines."""
    for rows in range(lines, 0, -1):
        query = f"from read_csv({settings}, header = false, skip = {rows}, ignore_errors = true) limit 1"
        if [cell or "" for cell in connection.execute(query).fetchone() or ()] == header:
            return rows
    raise Unreadable("has a stray quote above its header")


def _loosely(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
