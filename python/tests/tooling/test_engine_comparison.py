from datetime import date, datetime
from decimal import Decimal

import pytest

from tools.engines.comparison import Table, difference

COLUMNS = ["stay_id", "day", "dose", "drug"]
FIRST, SECOND = (1, date(2150, 1, 1), 0.3, "a"), (2, None, None, None)
EXPECTED = Table(COLUMNS, [FIRST, SECOND, SECOND])


@pytest.mark.parametrize("dose", [0.1 + 0.2, Decimal("0.30")])
def test_row_order_number_types_and_last_bits_are_no_difference(dose):
    assert difference(EXPECTED, Table(COLUMNS, [SECOND, (1, datetime(2150, 1, 1), dose, "a"), SECOND])) is None


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ([FIRST, SECOND], "has 2 rows, not 3"),
        ([FIRST, FIRST, SECOND], "differs in 1 of 3 rows, in stay_id, day, dose, drug"),
        ([(1, date(2150, 1, 1), 0.30000001192092896, "a"), SECOND, SECOND], "differs in 1 of 3 rows, in dose"),
        ([(1, date(2150, 1, 1), 0.3, "a "), SECOND, SECOND], "differs in 1 of 3 rows, in drug"),
        ([FIRST, SECOND, (2, None, 0.0, "")], "differs in 1 of 3 rows, in dose, drug"),
    ],
)
def test_other_rows_are_a_difference(rows, said):
    assert difference(EXPECTED, Table(COLUMNS, rows)) == said


def test_columns_in_another_order_are_a_difference():
    assert difference(EXPECTED, Table(COLUMNS[::-1], EXPECTED.rows)).startswith("has the columns drug, dose")
