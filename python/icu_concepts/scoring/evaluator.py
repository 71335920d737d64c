"""From an answer and a reference to a score."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from icu_concepts.database.opening import PathLike
from icu_concepts.database.references import reference_file
from icu_concepts.errors import IcuConceptsError, UsageError
from icu_concepts.scoring.comparison import Comparison, Counts
from icu_concepts.scoring.diagnosis import diagnose
from icu_concepts.scoring.metrics import score_of
from icu_concepts.scoring.result import BrokenReferenceError, Score
from icu_concepts.scoring.tables import NoFile, Unreadable, as_unreadable, file_table, frame_table
from icu_concepts.tasks import Contract, Task, find_task

if TYPE_CHECKING:
    import pandas as pd
    from duckdb import DuckDBPyConnection

# With these the whole process stays within 2 GB. What does not fit goes to a private temporary folder.
_MEMORY_LIMIT = "1200MB"
_MOST_THREADS = 4


def score(
    task: str | Task,
    answer: "PathLike | pd.DataFrame",
    *,
    database: PathLike | None = None,
    references: PathLike | None = None,
    as_run: bool = False,
    show: int = 0,
) -> Score:
    """Score a CSV, gzipped CSV or Parquet file, or a DataFrame, as the answer to a task.

    The reference comes from `database`, or from `references`, a folder that `write_references` filled.
    `as_run` scores the wider set of columns behind the paper's rewards. `show` asks for that many differing rows.
    An answer that cannot be read scores 0, with the status "invalid". A fault of the reference raises an error.
    """
    chosen = find_task(task) if isinstance(task, str) else task
    with reference_file(chosen.reference, database=database, folder=references) as (reference, origin):
        name = f"{origin.table} in {references or database or 'the database'}"
        result = _score(chosen.contract, answer, reference, name, as_run, show)
    return replace(result, task=chosen.name, reference=origin)


def score_files(
    contract: Contract, answer: "PathLike | pd.DataFrame", reference: PathLike, *, as_run: bool = False, show: int = 0
) -> Score:
    """As `score`, for any contract and any reference file."""
    return _score(contract, answer, _absolute(reference), str(reference), as_run, show)


def _score(
    contract: Contract, answer: "PathLike | pd.DataFrame", reference: Path, reference_name: str, as_run: bool, show: int
) -> Score:
    if show < 0:
        raise UsageError("The number of rows to show cannot be negative.")
    with _workspace() as (connection, scratch):
        comparison = Comparison(connection, contract, as_run)
        try:
            with as_unreadable(scratch):
                comparison.load_reference(file_table(connection, reference, contract.key))
        except Unreadable as fault:
            raise BrokenReferenceError(f"There is no score: the reference {reference_name} {fault}.") from None
        try:
            with as_unreadable(scratch):
                if isinstance(answer, str | os.PathLike):
                    table = file_table(connection, _absolute(answer), contract.key)
                else:
                    table = frame_table(connection, answer, list(contract.columns))
                comparison.load_answer(table)
        except Unreadable as fault:
            name = answer if isinstance(answer, str | os.PathLike) else "the DataFrame"
            reason, exists = f"The answer is invalid: {name} {fault}.", not isinstance(fault, NoFile)
            nothing = score_of(contract, as_run, Counts(comparison.reference_rows), [reason], exists, complete=False)
            return replace(nothing, status="invalid")
        counts = comparison.count()
        complete = all(name in table.fields for name in contract.columns)
        result = score_of(contract, as_run, counts, diagnose(contract, table, counts), exists=True, complete=complete)
        return replace(result, differences=comparison.differences(min(show, 2**31))) if show else result


def _absolute(path: PathLike) -> Path:
    return Path(path).expanduser().absolute()


@contextmanager
def _workspace() -> Iterator[tuple["DuckDBPyConnection", str]]:
    import duckdb

    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    with (
        TemporaryDirectory(prefix="icu-concepts-") as scratch,
        duckdb.connect(config={"memory_limit": _MEMORY_LIMIT, "temp_directory": scratch, "threads": threads}) as db,
    ):
        db.execute("set enable_progress_bar = false")
        # This optimizer copies the parsing of a cell into each count that reads it, which doubles the time.
        if db.execute("from duckdb_optimizers() where name = 'partial_aggregate_pushdown'").fetchall():
            db.execute("set disabled_optimizers = 'partial_aggregate_pushdown'")
        try:
            yield db, scratch
        except (duckdb.OutOfMemoryException, duckdb.IOException) as error:
            raise IcuConceptsError(
                f"There is no score: {str(error).splitlines()[0]}. TMPDIR says where scoring keeps its working files."
            ) from None
