"""Quick SOFA. Hour 4 ends at 12:00."""

from support.cases import example
from support.patients import RESPIRATORY_RATE

SYSTOLIC = 220050


@example(2, rate=22, pressure=100, verbal=5)
@example(2, rate=21.99996, pressure=100.00004, verbal=5)
@example(1, rate=21.5, pressure=101, verbal=4)
@example(0, {"qsofa_gcs_max": 13}, rate=21.5, pressure=101, verbal=4)
def test_cut_offs(stay, rate, pressure, verbal):
    stay.chart(RESPIRATORY_RATE, rate, 4)
    stay.chart(SYSTOLIC, pressure, 4)
    stay.gcs(4, verbal, 6, 4)
    return stay.value("qsofa", "qsofa", f"endtime = '{stay.time(4)}'")


@example([(4, 30, 1), (5, 16, 0)])
def test_the_worst_value_counts_and_the_latest_is_carried(stay):
    stay.chart(RESPIRATORY_RATE, 30, "11:10")
    stay.chart(RESPIRATORY_RATE, 16, "11:50")
    return stay.values("qsofa", "endtime, resp_rate, qsofa", f"endtime in ('{stay.time(4)}', '{stay.time(5)}')")


@example((1, 1, 1), end=4)
@example((0, None, 0), end=5)
@example((1, 1, 1), {"qsofa_vital_carry_hours": 5}, end=5)
def test_a_vital_sign_is_carried_for_a_limited_time(stay, end):
    stay.chart(SYSTOLIC, 90, 0)
    return stay.value("qsofa", "qsofa, sbp_score, components_measured", f"endtime = '{stay.time(end)}'")


@example((7, 1), end=4)
@example((15, 0), {"gcs_untestable": "normal"}, end=4)
@example((11, 1), {"gcs_untestable": "verbal_1"}, end=4)
@example((7, 1), end=12)
@example((None, 0), end=13)
@example((None, 0), {"qsofa_gcs_carry_hours": 3}, end=4)
def test_an_untestable_gcs(stay, end):
    stay.gcs(2, 2, 3, 0)
    stay.gcs(4, None, 6, "11:30")
    return stay.value("qsofa", "gcs, qsofa", f"endtime = '{stay.time(end)}'")
