"""Bootstrap intervals and the sign-flip test, with the random draws of the M4Bench paper."""

import random
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from icu_concepts.bench.reporting.report import Interval, SignFlip

TASK_SEED = 20260504
EXPLORATORY_SEED = 20260505
FAMILY_SEED = OPERATIONAL_SPEC_SEED = 20260506
BOOTSTRAP_DRAWS = 20_000
SIGN_FLIP_DRAWS = 200_000
TIE = 1e-12

_WORDS_AT_ONCE = 1 << 17


def bootstrap(values: Sequence[float], seed: int) -> Interval:
    return cluster_bootstrap([[value] for value in values], seed)


def cluster_bootstrap(clusters: Sequence[Sequence[float]], seed: int) -> Interval:
    """Each draw is the mean of all the values of the drawn clusters."""
    drawn = picks(seed, len(clusters), BOOTSTRAP_DRAWS * len(clusters)).reshape(BOOTSTRAP_DRAWS, -1)
    sums, sizes = np.array([sum(cluster) for cluster in clusters]), np.array([len(cluster) for cluster in clusters])
    means = np.sort(sums[drawn].sum(axis=1) / sizes[drawn].sum(axis=1))
    tail = BOOTSTRAP_DRAWS // 40
    return Interval(float(means[tail]), float(means[-tail]))


def sign_flip(values: Sequence[float], seed: int) -> SignFlip:
    kept = picks(seed, 2, SIGN_FLIP_DRAWS * len(values)).reshape(SIGN_FLIP_DRAWS, -1)
    means = (2 * np.einsum("ij,j->i", kept, np.array(values)) - sum(values)) / len(values)
    # Without the margin, rounding would decide whether the draw that keeps every sign is a hit.
    hits = int(np.count_nonzero(np.abs(means) >= abs(sum(values) / len(values)) - TIE))
    return SignFlip(hits, SIGN_FLIP_DRAWS, (hits + 1) / (SIGN_FLIP_DRAWS + 1))


@lru_cache(maxsize=16)
def picks(seed: int, below: int, count: int) -> NDArray[np.uint32]:
    """What `count` calls of `random.Random(seed).randrange(below)` return, without the seconds that they take.

    `randrange` takes the top bits of one 32-bit word after another, until they give a number that is small enough.
    """
    generator, found, parts = random.Random(seed), 0, []
    while found < count:
        numbers = np.frombuffer(generator.randbytes(4 * _WORDS_AT_ONCE), "<u4") >> (32 - below.bit_length())
        parts.append(numbers.compress(numbers < below))
        found += len(parts[-1])
    return np.concatenate(parts, dtype=np.uint32)[:count]
