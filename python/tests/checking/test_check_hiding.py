"""No count from 1 to 10 is shown, or can be worked out from what is."""

import random
from collections import defaultdict

import pytest

from icu_concepts.checking.hiding import own_label, share, share_of_part
from icu_concepts.checking.mortality import Level, Score, mortality_tables

SMALL = range(1, 11)


def test_a_hidden_count_could_be_any_small_number():
    """Whoever knows the rule and the total can try every count, and see which give what was shown."""
    for of in range(80):
        counts_behind = defaultdict(set)
        for count in range(of + 1):
            counts_behind[share(count, of)].add(count)
        for shown, counts in counts_behind.items():
            for side in (counts, {of - count for count in counts}):
                assert of in SMALL or side.isdisjoint(SMALL) or side >= {*SMALL}, (shown, of)
            assert len(counts) == 1 or (shown.count, shown.percent, shown.interval) == (None, None, None)
    assert {share(count, of) for of in SMALL for count in range(of + 1)} == {share(1, 1)}


@pytest.mark.parametrize(
    ("count", "shown", "hidden"),
    [(0, 0, None), (1, None, "few"), (10, None, "few"), (11, 11, None), (89, 89, None), (90, None, "nearly_all")],
)
def test_both_sides_of_the_limit(count, shown, hidden):
    assert (share(count, 100).count, share(count, 100).hidden) == (shown, hidden)


def test_a_part_does_not_give_away_the_small_rest_of_its_whole():
    assert share_of_part(50, 90, 100).of is None
    assert share_of_part(50, 89, 100).of == 89


def random_levels(chance):
    def count():
        return chance.choice([0, chance.randrange(12), chance.randrange(30), chance.randrange(300)])

    levels = [*range(chance.choice([2, 4, 5, 30])), None]
    unknown = chance.choice([0, 1, 5])
    return [Level(level, count(), count(), chance.randint(0, unknown), 0, 0) for level in levels]


def test_no_row_of_a_mortality_table_nor_what_the_totals_leave_is_small():
    chance, tables = random.Random(1), 0
    for _ in range(1000):
        rows = random_levels(chance)
        [table] = mortality_tables([Score("made_up", "score", "highest", rows)])
        shares = [band.deaths for band in table.levels] + ([table.unscored] if table.unscored else [])
        if not shares:
            continue
        tables += 1
        stays, deaths = sum(row.deaths + row.survivors + row.without_outcome for row in rows), 0
        for shown in shares:
            assert shown.count not in SMALL and shown.of - shown.count not in SMALL
            stays, deaths = stays - shown.of, deaths + shown.count
        assert stays not in SMALL
        assert deaths == sum(row.deaths for row in rows)
        assert 2 <= len(table.levels) <= 13
    assert tables > 400


def table_of(*rows, worst="highest"):
    levels = [Level(level, deaths, survivors, 0, deaths, survivors) for level, deaths, survivors in rows]
    [table] = mortality_tables([Score("made_up", "score", worst, levels)])
    return [(band.level, band.deaths.count, band.deaths.of) for band in table.levels]


def test_levels_are_pooled_only_as_far_as_need_be():
    rows = [(0, 10, 90), (1, 1, 19), (2, 11, 11), (3, 5, 20), (4, 6, 20), (5, 20, 20), (6, 30, 10)]

    assert table_of(*rows) == [("up to 1", 11, 120), ("2", 11, 22), ("3 to 4", 11, 51), ("5 or more", 50, 80)]
    assert table_of(*rows[:2]) == []


def test_a_few_deaths_without_a_level_join_the_mildest():
    rows = [(3, 20, 20), (15, 20, 100), (None, 2, 50)]

    assert table_of(*rows, worst="lowest") == [("15, or none", 22, 172), ("3", 20, 40)]


def test_a_prevalence_does_not_split_a_small_level_from_the_mildest():
    """With 110 stays known to be at 0, a pool of 113 would leave 3 at level 1."""
    assert table_of((0, 10, 100), (1, 1, 2), (2, 20, 20), (3, 20, 20)) == [("up to 2", 31, 153), ("3", 20, 40)]


def test_only_a_label_that_a_seed_spells_out_is_shown():
    assert own_label("Heart Rate: Heart Rate") and own_label("Dopamine ()")
    assert not own_label("Dopamine for Mr Doe (ml/hr)") and not own_label("Heart Rate: ask Jo")
