"""M4Bench's metrics and strict pass, from the counts of a comparison."""

from fractions import Fraction
from statistics import fmean

from icu_concepts.scoring.comparison import ColumnCounts, Counts
from icu_concepts.scoring.result import Score
from icu_concepts.tasks import Contract

_DECIMALS = 8


def score_of(
    contract: Contract, as_run: bool, counts: Counts, diagnosis: list[str], exists: bool, complete: bool
) -> Score:
    """`exists` says that the answer's file does, and `complete` that it has every required column."""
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
