"""The page that `icu-concepts compare --html` writes."""

from collections import Counter
from typing import Any

from icu_concepts.comparing import text
from icu_concepts.comparing.concepts import Level, Levels
from icu_concepts.comparing.result import Findings
from icu_concepts.pages import render_page

MOST_GRID_LEVELS = 7
"""A grid of more levels does not fit a phone."""


def comparison_page(comparison: Findings) -> str:
    helpers = {"text": text, "grid_levels": grid_levels, "shifts": shifts}
    return render_page("comparing/page.html.j2", comparison=comparison, **helpers)


def grid_levels(levels: Levels) -> list[Level]:
    """The rows and columns of the grid from level to level; none if there are too many."""
    found = sorted({level for move in levels.stays for level in move}, key=lambda level: (level is None, level))
    return found if len(found) <= MOST_GRID_LEVELS else []


def shifts(levels: Levels) -> list[dict[str, Any]]:
    """Bars of the stays that moved, by how far."""
    by_distance: Counter[float] = Counter()
    for (a, b), count in levels.moves.items():
        if a is not None and b is not None:
            by_distance[round(b - a, 1)] += count
    bars = {
        f"{'Higher' if distance > 0 else 'Lower'} by {abs(distance):g}": count
        for distance, count in sorted(by_distance.items())
    }
    bars |= {"A level only in B": levels.going("gained"), "A level only in A": levels.going("lost")}
    return [{"label": label, "value": count} for label, count in bars.items() if count]
