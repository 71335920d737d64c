"""The interval of a share, and the test of a fall."""

import math
from statistics import NormalDist

CHANCE = 0.05
"""Of an interval that misses, and of any mark at all in a database whose mortality never truly falls."""
_Z = NormalDist().inv_cdf(1 - CHANCE / 2)


def wilson(count: int, of: int) -> tuple[float, float]:
    """In percent."""
    middle = count + _Z**2 / 2
    reach = _Z * math.sqrt(count * (of - count) / of + _Z**2 / 4)
    return abs(round(100 * (middle - reach) / (of + _Z**2), 1)), round(100 * (middle + reach) / (of + _Z**2), 1)


def chance_of_fall(milder: tuple[int, int], worse: tuple[int, int]) -> float:
    """Fisher's exact test, one-sided: of so few deaths at the worse level. Each pair is deaths and survivors."""
    deaths, survivors, stays = milder[0] + worse[0], milder[1] + worse[1], sum(worse)
    every_way = _log_ways(deaths + survivors, stays)
    return math.fsum(
        math.exp(_log_ways(deaths, died) + _log_ways(survivors, stays - died) - every_way)
        for died in range(max(0, stays - survivors), worse[0] + 1)
    )


def _log_ways(among: int, chosen: int) -> float:
    return math.lgamma(among + 1) - math.lgamma(chosen + 1) - math.lgamma(among - chosen + 1)
