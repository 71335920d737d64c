"""How many stays of the open demos have a variable. The figures were counted from the raw files."""

import pytest

from support.running import query

DAY_1 = "hour >= 0 and hour < 24"


@pytest.mark.parametrize(
    ("demo", "variable", "condition", "stays"),
    [
        ("mimic-iv-demo", "phosphate", DAY_1, 127),
        ("mimic-iv-demo", "triglycerides", DAY_1, 6),
        ("mimic-iv-demo", "troponin_t", DAY_1, 41),
        ("mimic-iv-demo", "troponin_t", f"{DAY_1} and comparator is null", 19),
        ("mimic-iv-demo", "pao2", DAY_1, 69),
        ("mimic-iv-demo", "delirium", f"{DAY_1} and value = 1", 27),
        ("eicu-demo", "phosphate", DAY_1, 669),
        ("eicu-demo", "neutrophils", DAY_1, 1139),
        ("eicu-demo", "rass", DAY_1, 514),
        ("eicu-demo", "heart_rate", "true", 2469),
    ],
)
def test_stays_with_a_variable(dataset_build, demo, variable, condition, stays):
    count = f"select count(distinct stay_id) from study.measurements where variable = '{variable}' and {condition}"

    assert query(dataset_build(demo).database, count) == [(stays,)]


@pytest.mark.parametrize(
    ("demo", "variable", "rows"),
    [("mimic-iv-demo", "heart_rate", 3), ("mimic-iv-demo", "cvp", 16), ("eicu-demo", "pain", 98)],
)
def test_readings_outside_the_limits_are_counted(dataset_build, demo, variable, rows):
    count = f"select sum(rejected_rows) from study.rejections where name = '{variable}' and reason like '% the limit'"

    assert query(dataset_build(demo).database, count) == [(rows,)]
