"""What may leave the user's machine: no count from 1 to 10, none that gives one away, and no text of the source."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from icu_concepts.checking.statistics import wilson
from icu_concepts.library import catalogue

LEAST = 11


@dataclass(frozen=True)
class Share:
    """A count among others. If it is hidden, so is all that is computed from it."""

    count: int | None
    of: int | None
    percent: float | None = None
    interval: tuple[float, float] | None = None
    hidden: Literal["few", "nearly_all", "unsaid"] | None = None


UNSAID = Share(None, None, hidden="unsaid")


def is_small(count: int) -> bool:
    """0 is not: it tells of nobody, and a concept that covers no stay is what a check must show."""
    return 0 < count < LEAST


def shown(count: int) -> int | None:
    return None if is_small(count) else count


def share(count: int, of: int) -> Share:
    if is_small(of):
        return UNSAID
    if not (is_small(count) or is_small(of - count)):
        return Share(count, of, round(100 * count / of, 1), wilson(count, of)) if of else Share(0, 0)
    # Among 12, "nearly all" could only be 11.
    if of < 2 * LEAST:
        return Share(None, of, hidden="unsaid")
    return Share(None, of, hidden="few" if is_small(count) else "nearly_all")


def share_of_part(count: int, part: int, whole: int) -> Share:
    """Among a part of a whole that is shown elsewhere. Where the part's size is hidden, nothing is said."""
    return UNSAID if share(part, whole).hidden else share(count, part)


def own_label(label: str | None) -> str | None:
    """A label may be text that someone typed at the bedside. Only those that the project's seeds spell out pass."""
    return label if label and (label in _seed_texts() or {*label.split(": ")} <= _seed_texts()) else None


@cache
def _seed_texts() -> frozenset[str]:
    return frozenset(cell for name in catalogue.seed_paths() for row in catalogue.seed(name) for cell in row.values())
