"""What all pages share: numbers, axes and the writing of the file."""

import random

import pytest

from icu_concepts.database.writing import Sources
from icu_concepts.errors import IcuConceptsError
from icu_concepts.pages import number, write_page
from icu_concepts.pages.charts import axis_for


def test_zero_is_a_number_without_a_sign_and_none_is_not_reported():
    shown = [number(value, signed=True) for value in (0.1356, -0.04, -0.0001, 0, None)]
    assert shown == ["+0.136", "\N{MINUS SIGN}0.040", "0.000", "0.000", "not reported"]


def test_an_axis_holds_zero_and_every_value_in_a_few_ticks():
    chance = random.Random(1)
    samples = [[chance.uniform(-1, 1) * 10 ** chance.randrange(-4, 7) for _ in range(2)] for _ in range(500)]
    for values in [[], [0], [-1], [0.6], *samples]:
        axis = axis_for(values)
        assert all(0 <= axis.percent(value) <= 100 for value in [0, *values])
        assert 2 <= len({number(tick, axis.decimals) for tick in axis.ticks}) == len(axis.ticks) <= 6


def test_a_page_replaces_the_earlier_one_and_a_folder_is_refused(tmp_path):
    page = tmp_path / "new" / "page.html"
    write_page(page, "first", Sources())
    write_page(page, "größer", Sources())
    with pytest.raises(IcuConceptsError, match="is a folder"):
        write_page(page.parent, "third", Sources())
    assert [path for path in tmp_path.rglob("*") if path != page.parent] == [page]
    assert page.read_text(encoding="utf-8") == "größer"
