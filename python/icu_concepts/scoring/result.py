"""What scoring returns."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from icu_concepts.database.references import Origin
from icu_concepts.errors import IcuConceptsError

FORMAT = "icu-concepts score"
FORMAT_VERSION = 2

DifferenceKind = Literal["different values", "missing key", "extra key", "repeated key", "different unscored values"]


class BrokenReferenceError(IcuConceptsError):
    """The reference is at fault, so there is no score."""


@dataclass(frozen=True)
class Difference:
    """One row in which the two differ. This is patient data."""

    kind: DifferenceKind
    answer_row: int | None
    """Counted from 1, without the header."""
    key: dict[str, str | None]
    cells: dict[str, dict[str, str | None]]
    """For each column that differs, its `answer` and its `reference`."""

    def __str__(self) -> str:
        def shown(cell: str | None) -> str:
            return "empty" if cell is None else repr(cell)

        key = ", ".join(f"{name} {shown(cell)}" for name, cell in self.key.items())
        row = f" (row {self.answer_row})" if self.answer_row else ""
        cells = [f"{name} is {shown(c['answer'])}, not {shown(c['reference'])}" for name, c in self.cells.items()]
        return "; ".join([f"{self.kind}{row}: {key}", *cells])


@dataclass(frozen=True, kw_only=True)
class Score:
    task: str | None = None
    scored_set: Literal["declared", "as-run"]
    status: Literal["scored", "invalid"]
    reward: float
    identical: bool
    """Every required column agrees within its tolerance, and no row is missing, extra or repeated."""
    differing_unscored_columns: list[str]
    """Required columns that the reward ignores, and that are absent or differ for a shared key."""
    match_rates: dict[str, float]
    strict_pass: bool
    checks: dict[str, bool]
    """The strict pass needs them all."""
    key_precision: float
    key_recall: float
    key_f1: float
    nmae: float | None
    reference_rows: int
    candidate_rows: int
    candidate_keys: int
    missing_keys: int
    extra_keys: int
    repeated_rows: int
    diagnosis: list[str]
    """What is wrong, in sentences that quote no cell."""
    reference: Origin | None = None
    differences: list[Difference] = field(default_factory=list)
    """Empty unless they were asked for."""

    def to_dict(self) -> dict[str, Any]:
        """What `icu-concepts score --json` prints."""
        return {"format": FORMAT, "format_version": FORMAT_VERSION, **asdict(self)}

    def __str__(self) -> str:
        failed = [name for name, passed in self.checks.items() if not passed]
        unscored = ", ".join(self.differing_unscored_columns)
        facts = {
            "Task": self.task,
            "Reference": self.reference,
            "Scored columns": self.scored_set,
            "Reward": _rate(self.reward) + (" (invalid answer)" if self.status == "invalid" else ""),
            "Identical": "yes" if self.identical else "no" + (unscored and f"; unscored columns differ: {unscored}"),
            "Strict pass": f"no, {len(failed)} of {len(self.checks)} checks failed" if failed else "yes",
            "Keys": f"precision {_rate(self.key_precision)}, recall {_rate(self.key_recall)}, F1 {_rate(self.key_f1)}",
            "Rows": f"{self.candidate_rows:,} in the answer, {self.reference_rows:,} in the reference",
            "nMAE": "undefined" if self.nmae is None else _rate(self.nmae),
        }
        width = max(map(len, self.match_rates))
        rates = [
            f"  {name:<{width}}  {_rate(rate):<10}  {'below the threshold' if f'match:{name}' in failed else ''}"
            for name, rate in self.match_rates.items()
        ]
        blocks = [
            [f"{label:<15} {fact}" for label, fact in facts.items() if fact],
            ["Match rates", *map(str.rstrip, rates)],
            self.diagnosis,
            list(map(str, self.differences)),
        ]
        return "\n\n".join("\n".join(block) for block in blocks if block)


def upgraded_score(stored: dict[str, Any]) -> dict[str, Any]:
    """What `Score.to_dict` gave in any release, in today's format. Version 1 never compared unscored columns."""
    if stored["format_version"] == 1:
        return {**stored, "format_version": 2, "identical": None, "differing_unscored_columns": None}
    if stored["format_version"] != FORMAT_VERSION:
        raise IcuConceptsError("A score was written by a newer icu-concepts. Upgrade to use it.")
    return stored


def _rate(value: float) -> str:
    """All 8 decimals where they matter, so that one wrong row in millions does not look like 1."""
    return f"{value:.8f}".rstrip("0").rstrip(".")
