"""Hourly and daily fluid balance."""

from support.cases import example
from support.patients import IRRIGANT_IN, IRRIGANT_OUT

HOURLY, DAILY = "fluid_balance_hourly", "fluid_balance_daily"


@example([(1, 50), (2, 100), (3, 100), (4, 50)], amount=300, start="08:30", end="11:30")
@example([(1, 300)], amount=300, start="09:00", end="09:01")
@example([(2, 300)], amount=300, start="09:01", end="08:00")
@example([(1, 300)], amount=300, start=0, end=0)
@example([], amount=300, start="07:59", end="08:00")
@example([(48, 100)], amount=300, start=47, end=50)
def test_infusions_are_spread_and_boluses_fall_at_their_start(stay, amount, start, end):
    stay.intake(amount, start, end)
    return stay.values(HOURLY, "icu_hour, crystalloid_ml", "intake_ml > 0")


@example((500, 120, 380))
def test_an_hour_includes_its_end(stay):
    stay.intake(500, "08:59", "09:00")
    stay.urine(120, "09:00")
    return stay.value(HOURLY, "intake_ml, output_ml, balance_ml", "icu_hour = 1")


@example(30)
def test_only_a_drug_s_carrier_counts(stay):
    stay.intake(2, -1, 1, "01-Drips", unit="mg", itemid=221906)
    stay.intake(60, -1, 1, "01-Drips")
    return stay.value(HOURLY, "medication_ml", "icu_hour = 1")


@example(2000, unit="L")
@example(2, unit="cm3")
@example(0.002, unit="uL")
@example(59.147, unit="ounces")
def test_units_of_volume(stay, unit):
    stay.intake(2, 1, 1, unit=unit)
    return stay.value(HOURLY, "sum(intake_ml)")


@example([(2, 0), (3, 100)], returned=1100, at=3)
@example([(2, 0), (3, 0)], returned=900, at=3)
@example([(2, 0), (26, 1100)], returned=1100, at=26)
def test_irrigation_is_netted_over_a_day(stay, returned, at):
    stay.output(IRRIGANT_IN, 1000, 2)
    stay.output(IRRIGANT_OUT, returned, at)
    return stay.values(HOURLY, "icu_hour, urine_ml", "irrigation = 1")


@example((0, 400))
def test_an_instillation_is_no_intake_and_is_subtracted_once(stay):
    stay.intake(1000, 1, 5, itemid=226401)
    stay.output(226566, 1100, 2)
    stay.output(IRRIGANT_OUT, 300, 3)
    return stay.value(HOURLY, "sum(intake_ml), sum(urine_ml)")


@example([(1, 24, 1440, 1440), (2, 6, 360, 1800)], outtime=30)
@example([], outtime=None)
@example([], outtime=0)
def test_days_follow_the_icu_clock(stay, outtime):
    stay.amend("icustays", outtime=stay.time(outtime))
    stay.intake(3000, 0, 30)
    stay.urine(40, *range(1, 31))
    return stay.values(DAILY, "icu_day, hours, balance_ml, cumulative_balance_ml")


@example((100, 500, 100, 200))
@example((600, 700, 100, 200), {"fluid_include_non_icu": "true"})
@example((100, 100, 100, 200), {"fluid_include_dialysis": "false"})
def test_what_the_totals_include(stay):
    stay.intake(100, 1, 2, "14-Oral/Gastric Intake")
    stay.intake(500, 1, 2, "16-Pre Admission/Non-ICU")
    stay.intake(900, 1, 2, itemid=225162)
    for itemid, volume in {226569: 60, 226588: 40, 226629: 200, 227510: 900, 224458: 900}.items():
        stay.output(itemid, volume, 1)
    for itemid, volume in {225807: 1400, 225806: 1000, 224191: 900}.items():
        stay.chart(itemid, volume, 1)
    return stay.value(DAILY, "intake_ml, output_ml, enteral_ml, non_icu_out_ml", "icu_day = 1")


@example((20000, 0), volume=20000)
@example((0, 2), volume=20001)
@example((0, 2), volume=-1)
@example((0, 2), {"fluid_max_row_ml": 500}, volume=501)
def test_implausible_rows_are_only_counted(stay, volume):
    stay.urine(volume, 1)
    stay.intake(volume, 1, 4)
    return stay.value(HOURLY, "sum(urine_ml), sum(rejected_rows)")
