"""A real fall in mortality is marked, and noise is not."""

import random

import pytest

from icu_concepts.checking.findings import Fall
from icu_concepts.checking.mortality import Level, Score, mortality_tables
from icu_concepts.checking.statistics import chance_of_fall, wilson


def score(deaths, stays=1000, worst="highest"):
    rows = [Level(level, died, stays - died, 0, died, stays - died) for level, died in enumerate(deaths)]
    return Score("made_up", "stage", worst, rows)


def falls(*scores):
    return mortality_tables(scores)[0].falls


def test_wilsons_interval_is_the_textbooks():
    assert wilson(81, 263) == (25.5, 36.6)
    assert wilson(0, 20) == (0, 16.1)


def test_fishers_test_is_that_of_the_tea_tasting():
    assert chance_of_fall((4, 0), (0, 4)) == pytest.approx(1 / 70)
    assert chance_of_fall((3, 1), (1, 3)) == pytest.approx(17 / 70)


def test_a_fall_is_marked_at_its_level():
    [table] = mortality_tables([score([50, 150, 80, 250])])

    assert table.falls == [Fall("2", below="1")]
    assert [band.has_fall for band in table.levels] == [False, False, True, False]


def test_a_slow_decline_is_a_fall_although_no_single_step_is():
    assert falls(score([200, 180])) == falls(score([180, 160])) == falls(score([160, 140])) == []
    assert falls(score([200, 180, 160, 140])) == [Fall("3", below="0")]


def test_a_level_without_deaths_is_marked_although_it_is_pooled():
    [table] = mortality_tables([score([20, 50, 200, 0])])

    assert table.falls == [Fall("3", below="2")]
    assert [(band.level, band.has_fall) for band in table.levels] == [("0", False), ("1", False), ("2 or more", True)]


def test_a_score_whose_lowest_is_worst_runs_the_other_way():
    assert falls(score([300, 50], worst="lowest")) == []
    assert falls(score([50, 300], worst="lowest")) == [Fall("0", below="1")]


def test_more_comparisons_ask_for_more_evidence():
    slight = score([120, 90])

    assert falls(slight) and not falls(slight, score([50, 100, 150, 200]))


def test_noise_is_seldom_marked_and_a_real_fall_mostly():
    chance = random.Random(1)

    def is_marked(risks):
        scores = [score([sum(chance.random() < risk for _ in range(200)) for risk in row], 200) for row in risks]
        return any(table.falls for table in mortality_tables(scores))

    flat = [[0.2] * 4] * 4
    assert sum(is_marked(flat) for _ in range(200)) <= 10
    assert sum(is_marked([*flat, [0.1, 0.3, 0.1, 0.4]]) for _ in range(40)) >= 36
