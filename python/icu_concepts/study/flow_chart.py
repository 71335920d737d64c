"""Draws a cohort's attrition as the flow chart of a paper."""

import textwrap
from html import escape
from typing import TYPE_CHECKING

from icu_concepts.words import counted

if TYPE_CHECKING:
    import pandas as pd

_WIDTH, _LINE, _GAP, _SIDE = 300, 18, 66, 230


def flow_chart(attrition: "pd.DataFrame") -> str:
    """As SVG, with a box for each criterion, and beside the arrow to it those that it excluded."""
    shapes, top, middle = list[str](), 10, 10 + _WIDTH // 2
    for name, row in attrition.iterrows():
        if shapes:
            unknown = [f"of which unknown: {row['stays_unknown']:,}"] if row["stays_unknown"] else []
            excluded = [f"Excluded: {counted(row['stays_excluded'], 'stay')}", *unknown]
            arrow = f"M{middle} {top}v{_GAP}m-5 -8l5 8l5 -8M{middle} {top + _GAP // 2}H{_WIDTH + 30}"
            shapes += [
                f'<path d="{arrow}" fill="none" stroke="black"/>',
                _box(excluded, _WIDTH + 30, top + (_GAP - _height(excluded)) // 2, _SIDE),
            ]
            top += _GAP
        lines = [
            *textwrap.wrap(str(name), 38),
            f"{counted(row['stays'], 'stay')} of {counted(row['patients'], 'patient')}",
        ]
        shapes.append(_box(lines, 10, top, _WIDTH))
        top += _height(lines)
    size = f'width="{_WIDTH + _SIDE + 40}" height="{top + 10}"'
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="14" text-anchor="middle">'
    )
    return "\n".join([opening, f'<rect {size} fill="white"/>', *shapes, "</svg>\n"])


def _height(lines: list[str]) -> int:
    return _LINE * len(lines) + 12


def _box(lines: list[str], left: int, top: int, width: int) -> str:
    texts = (
        f'<text x="{left + width // 2}" y="{top + 1 + _LINE * nth}">{escape(line)}</text>'
        for nth, line in enumerate(lines, 1)
    )
    frame = f'<rect x="{left}" y="{top}" width="{width}" height="{_height(lines)}" fill="white" stroke="black"/>'
    return frame + "".join(texts)
