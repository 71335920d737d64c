"""Where the marks of a timeline fall. page.html.j2 draws them."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta

HOUR = timedelta(hours=1)
MOST_TICKS = 7
ROUND_HOURS = (1, 2, 3, 6, 12, 24, 48)


@dataclass(frozen=True)
class Mark:
    """A moment, or with an `endtime` a period. One with a `value` is drawn at that height."""

    lane: str
    starttime: datetime
    endtime: datetime | None = None
    value: float | None = None
    label: str | None = None
    decisive: bool = False


@dataclass(frozen=True)
class Lane:
    name: str
    marks: list[Mark]
    low: float | None
    high: float | None

    def depth(self, mark: Mark) -> float:
        """The distance from the lane's top, in percent."""
        if mark.value is None or self.low is None or self.high is None or self.low == self.high:
            return 50
        return round(85 - 70 * (mark.value - self.low) / (self.high - self.low), 1)


class Timeline:
    """Its hours count from the start of the first mark, which is the stay or admission itself."""

    def __init__(self, marks: list[Mark]) -> None:
        self.origin = marks[0].starttime
        times = [time for mark in marks for time in (mark.starttime, mark.endtime) if time]
        self._start = min(times)
        self._span = max(max(times) - self._start, HOUR)
        self.lanes = [_lane(name, marks) for name in dict.fromkeys(mark.lane for mark in marks)]

    def percent(self, time: datetime) -> float:
        return round(100 * ((time - self._start) / self._span), 2)

    @property
    def ticks(self) -> dict[int, float]:
        """Round numbers of hours, with their places."""
        least = self._span / HOUR / MOST_TICKS
        step = next((hours for hours in ROUND_HOURS if hours >= least), 24 * math.ceil(least / 24))
        first = (self._start - self.origin) / HOUR
        steps = range(math.ceil(first / step), math.floor((first + self._span / HOUR) / step) + 1)
        return {index * step: self.percent(self.origin + index * step * HOUR) for index in steps}


def _lane(name: str, marks: list[Mark]) -> Lane:
    """Decisive marks come last, so that they are drawn on top."""
    own = sorted((mark for mark in marks if mark.lane == name), key=lambda mark: (mark.decisive, mark.starttime))
    values = [mark.value for mark in own if mark.value is not None]
    return Lane(name, own, min(values, default=None), max(values, default=None))
