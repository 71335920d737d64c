"""Where values fall on a chart's axis. The macros in charts.html.j2 do the drawing."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

MOST_STEPS = 4


@dataclass(frozen=True)
class Axis:
    ticks: list[float]
    decimals: int

    def percent(self, value: float) -> float:
        """The distance from the first tick, as a share of the axis."""
        return round(100 * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]), 2)


def axis_for(values: Iterable[float], least_step: float = 0.001) -> Axis:
    """Round ticks that span the values and zero. Counts want a `least_step` of 1."""
    spanned = [0, *values]
    low, high = min(spanned), max(spanned)
    rough = max((high - low) / MOST_STEPS, least_step)
    power = 10 ** math.floor(math.log10(rough))
    step = next(factor * power for factor in (1, 2, 5, 10) if factor * power >= rough)
    first = math.floor(round(low / step, 9))
    last = max(math.ceil(round(high / step, 9)), first + 1)
    return Axis([index * step for index in range(first, last + 1)], max(0, -math.floor(math.log10(step))))
