"""Pools a score's levels until none has a small count, and finds the falls in mortality."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, combinations

from icu_concepts.checking.findings import Band, Fall, Mortality
from icu_concepts.checking.hiding import LEAST, is_small, share
from icu_concepts.checking.statistics import CHANCE, chance_of_fall

MOST_POOLS = 13


@dataclass(frozen=True)
class Level:
    """A row of check_mortality.sql."""

    level: float | None
    deaths: int
    survivors: int
    without_outcome: int
    tested_deaths: int
    tested_survivors: int


Pool = list[Level]


@dataclass(frozen=True)
class Score:
    concept: str
    column: str
    worst: str
    rows: list[Level]

    @property
    def has_few_without_outcome(self) -> bool:
        return is_small(sum(row.without_outcome for row in self.rows))

    def levels(self) -> tuple[Pool, Pool]:
        """Those with a value, from the mildest, and the one without."""
        rows = self.rows
        if self.has_few_without_outcome:  # Left out, they would be all stays less the table's.
            rows = [replace(row, survivors=row.survivors + row.without_outcome) for row in rows]
        rows = [row for row in rows if row.deaths + row.survivors]
        rows.sort(key=lambda row: row.level or 0, reverse=self.worst == "lowest")
        return [row for row in rows if row.level is not None], [row for row in rows if row.level is None]


def mortality_tables(scores: Sequence[Score]) -> list[Mortality]:
    """Of one database, whose tests all share one `CHANCE`.

    The tests pool by stays alone. Pooled by deaths, as for showing, a level at which nobody dies would vanish.
    """
    tested = [_pooled(score.levels()[0], lambda pool: sum(_tested(pool)) >= LEAST) for score in scores]
    chance = CHANCE / max(1, sum(math.comb(len(pools), 2) for pools in tested))
    return [_table(score, pools, _falls(pools, chance)) for score, pools in zip(scores, tested, strict=True)]


def _pooled(levels: Pool, is_large: Callable[[Pool], bool]) -> list[Pool]:
    """Neighbours are joined until each pool is large. There are none unless there can be two."""
    pools: list[Pool] = []
    rest: Pool = []
    for level in levels:
        rest.append(level)
        if is_large(rest):
            pools, rest = [*pools, rest], []
    if len(pools) < 2:
        return []
    pools[-1] += rest
    width = math.ceil(len(pools) / MOST_POOLS)
    return [list(chain(*pools[start : start + width])) for start in range(0, len(pools), width)]


def _outcomes(pool: Pool) -> tuple[int, int]:
    return sum(level.deaths for level in pool), sum(level.survivors for level in pool)


def _tested(pool: Pool) -> tuple[int, int]:
    return sum(level.tested_deaths for level in pool), sum(level.tested_survivors for level in pool)


def _falls(pools: list[Pool], chance: float) -> dict[int, int]:
    """For each pool that falls, the nearest milder one that it falls below."""
    return {
        worse: milder
        for (milder, before), (worse, after) in combinations(enumerate(map(_tested, pools)), 2)
        if after[0] * sum(before) < before[0] * sum(after) and chance_of_fall(before, after) < chance
    }


def _table(score: Score, tested: list[Pool], falls: dict[int, int]) -> Mortality:
    scored, unscored = score.levels()

    def may_be_shown(pool: Pool) -> bool:
        # A prevalence may give the stays of the mildest level, and with them those of the rest of its pool.
        return min(_outcomes(pool)) >= LEAST and not (pool[0] == scored[0] and is_small(sum(_outcomes(pool[1:]))))

    pools = _pooled(scored, may_be_shown)
    names, tested_names = _names(pools), _names(tested)
    if pools and any(map(is_small, _outcomes(unscored))):  # Left out, they would be another table's total less this.
        pools[0], unscored = pools[0] + unscored, []
        names[0] += ", or none"
    fallen = {level for worse in falls for level in tested[worse]}
    *deaths, of_unscored = (share(died, died + lived) for died, lived in map(_outcomes, (*pools, unscored)))
    return Mortality(
        concept=score.concept,
        score=score.column,
        worst=score.worst,
        levels=[
            Band(name, died, bool(fallen & {*pool})) for name, died, pool in zip(names, deaths, pools, strict=True)
        ],
        unscored=of_unscored if pools and unscored else None,
        falls=[Fall(tested_names[worse], tested_names[falls[worse]]) for worse in sorted(falls)] if tested else None,
    )


def _names(pools: list[Pool]) -> list[str]:
    """A pool of several levels is open at the scale's end, since its last level may be one patient's."""
    spans = [sorted(level.level or 0 for level in pool) for pool in pools]
    names = []
    for span in spans:
        low, high = f"{span[0]:zg}", f"{span[-1]:zg}"
        if low == high:
            names.append(low)
        elif span == min(spans):
            names.append(f"up to {high}")
        else:
            names.append(f"{low} or more" if span == max(spans) else f"{low} to {high}")
    return names
