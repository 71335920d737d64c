"""study.drugs on the open demos, against figures that were counted from the raw files."""

import pytest

from support.running import query

IN_ICU = """
    from study.drugs join study.stays using (source, stay_id)
    where start_hour >= 0 and start_hour < icu_exit_hour
"""


@pytest.mark.parametrize(
    ("rows", "stays", "total"),
    [
        ("drug = 'propofol' and evidence = 'infusion' and start_hour < 24", 43, 90410),
        ("drug = 'red_cells' and start_hour < 24", 24, 20816),
    ],
)
def test_what_was_begun_on_the_first_day(mimic, rows, stays, total):
    assert query(mimic, f"select count(distinct stay_id), round(sum(dose)) {IN_ICU} and {rows}") == [(stays, total)]


def test_a_dose_in_several_tablets_is_one_row(mimic):
    given = f"{IN_ICU} and drug = 'atorvastatin' and evidence = 'administration'"

    assert query(mimic, f"select count(distinct stay_id), count(*), sum(dose) {given}") == [(14, 61, 3180)]


@pytest.mark.parametrize(
    ("drug", "evidence", "stays"), [("methylprednisolone", "order", 186), ("propofol", "infusion", 161)]
)
def test_eicu_s_stays_with_a_drug_begun_in_the_icu(eicu, drug, evidence, stays):
    begun = f"{IN_ICU} and drug = '{drug}' and evidence = '{evidence}'"

    assert query(eicu, f"select count(distinct stay_id) {begun}") == [(stays,)]


def test_a_stay_whose_doses_are_charted_has_no_orders(mimic):
    counts = """
        select count(*), count(*) filter (stay_id in (select stay_id from study.drugs where evidence = 'order'))
        from study.stays where doses_charted = 1
    """

    assert query(mimic, counts) == [(46, 0)]


def test_the_hospitals_that_chart_blood(eicu):
    assert query(eicu, "select count(distinct hospital_id) from study.stays where hospital_charts_blood = 1") == [(97,)]


def test_no_two_of_eicu_s_infusions_of_a_drug_overlap(eicu):
    overlaps = """
        select count(*), count(*) filter (next_start < end_hour) from (
            select end_hour, lead(start_hour) over (partition by stay_id, drug order by nth) as next_start
            from study.drugs where evidence = 'infusion'
        )
    """
    [(infusions, overlapping)] = query(eicu, overlaps)

    assert infusions > 20_000
    assert overlapping == 0
