"""From an answer and a reference to a score."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from icu_concepts.database.opening import PathLike
from icu_concepts.database.references import reference_file
from icu_concepts.errors import IcuConceptsError, UsageError
from icu_concepts.scoring.comparison import ColumnCounts, Comparison, Counts
from icu_concepts.scoring.diagnosis import diagnose
from icu_concepts.scoring.result import BrokenReferenceError, Score
from icu_concepts.scoring.tables import NoFile, Unreadable, cause, file_table, frame_table
from icu_concepts.tasks import Contract, Task, find_task

if TYPE_CHECKING:
    import pandas as pd
    from duckdb import DuckDBPyConnection

# With these the whole process stays within 2 GB. What does not fit goes to a private temporary folder.
_MEMORY_LIMIT = "1200MB"
_MOST_THREADS = 4
_DECIMALS = 8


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
            with _read_errors(scratch):
                comparison.load_reference(file_table(connection, reference, contract.key))
        except Unreadable as fault:
            raise BrokenReferenceError(f"There is no score: the reference {reference_name} {fault}.") from None
        try:
            with _read_errors(scratch):
                if isinstance(answer, str | os.PathLike):
                    table = file_table(connection, _absolute(answer), contract.key)
                else:
                    table = frame_table(connection, answer, list(contract.columns))
                comparison.load_answer(table)
        except Unreadable as fault:
            name = answer if isinstance(answer, str | os.PathLike) else "the DataFrame"
            reason, exists = f"The answer is invalid: {name} {fault}.", not isinstance(fault, NoFile)
            nothing = _metrics(contract, as_run, Counts(comparison.reference_rows), [reason], exists, complete=False)
            return replace(nothing, status="invalid")
        counts = comparison.count()
        complete = all(name in table.fields for name in contract.columns)
        result = _metrics(contract, as_run, counts, diagnose(contract, table, counts), exists=True, complete=complete)
        return replace(result, differences=comparison.differences(min(show, 2**31))) if show else result


def _metrics(
    contract: Contract, as_run: bool, counts: Counts, diagnosis: list[str], exists: bool, complete: bool
) -> Score:
    columns = {name: counts.scored.get(name, ColumnCounts()) for name in contract.scored_columns(as_run)}
    compared = counts.reference_rows + counts.extra_keys + counts.repeated_rows
    rates = {name: Fraction(column.matching, compared) for name, column in columns.items()}
    recall = Fraction(counts.shared_keys, counts.reference_rows)
    errors = [column.error_sum / counts.shared_keys for column in columns.values() if column.error_sum is not None]
    checks = {
        "file_exists": exists,
        "has_rows": counts.answer_rows > 0,
        "required_columns": complete,
        "coverage": recall >= contract.coverage_threshold,
        **{f"match:{name}": rate >= contract.match_threshold for name, rate in rates.items()},
    }
    return Score(
        scored_set="as-run" if as_run else "declared",
        status="scored",
        reward=_rounded(fmean(map(_rounded, rates.values()))),
        identical=all(rate == 1 for rate in rates.values()) and not counts.differing_unscored_columns,
        differing_unscored_columns=counts.differing_unscored_columns,
        match_rates={name: _rounded(rate) for name, rate in rates.items()},
        strict_pass=all(checks.values()),
        checks=checks,
        key_precision=_rounded(counts.shared_keys / counts.answer_keys) if counts.answer_keys else 0.0,
        key_recall=_rounded(recall),
        key_f1=_rounded(2 * counts.shared_keys / (counts.answer_keys + counts.reference_rows)),
        nmae=_rounded(fmean(errors)) if errors else None,
        reference_rows=counts.reference_rows,
        candidate_rows=counts.answer_rows,
        candidate_keys=counts.answer_keys,
        missing_keys=counts.missing_keys,
        extra_keys=counts.extra_keys,
        repeated_rows=counts.repeated_rows,
        diagnosis=diagnosis,
    )


def _rounded(value: float | Fraction) -> float:
    return round(float(value), _DECIMALS)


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


@contextmanager
def _read_errors(scratch: str) -> Iterator[None]:
    """Blames the file for what goes wrong in reading it, but never for a fault of this program or this machine."""
    import duckdb

    try:
        yield
    except duckdb.Error as error:
        about_files = (duckdb.Error, duckdb.InvalidInputException, duckdb.ConversionException, duckdb.IOException)
        if type(error) not in about_files or scratch in str(error):
            raise
        raise Unreadable(cause(str(error))) from None
