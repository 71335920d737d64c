"""What is rejected among urine, weights and gases is counted."""

from support.patients import FOLEY, GAS_ITEMS, SPO2, Cohort
from support.source_rows import SourceRebuilder

FLOOD, VENOUS = "more than 20 L in a day", "venous, though labelled arterial"


def chart_urine(stay):
    stay.urine(7746, 1)
    stay.urine(40_000, 8)
    stay.urine(-50, 9)
    stay.urine(80, 29)
    stay.urine(3000, *range(30, 38))


def test_they_are_counted_by_item_and_reason():
    cohort = Cohort()
    stay = cohort.stay()
    chart_urine(stay)
    stay.gas(at=3, po2=28)
    stay.chart(SPO2, 100, at=3)
    rebuilder = SourceRebuilder(cohort.rows)
    counts = "select itemid, reason, rejected_rows from {{ ref('rejected_measurements') }} order by all"

    assert rebuilder.under("mimic-code").query(counts) == []
    assert rebuilder.under("corrected").query(counts) == [
        (GAS_ITEMS["po2"], VENOUS, 1),
        (FOLEY, "implausible", 1),
        (FOLEY, FLOOD, 8),
        (FOLEY, "negative", 1),
    ]


def test_they_are_counted_on_eicu():
    cohort = Cohort()
    stay = cohort.eicu_stay()
    chart_urine(stay)
    stay.urine(1, 12)
    stay.flowsheet("Weight|Bodyweight (kg)", 176, at=2)
    stay.lab("paO2", 28, at=3)
    stay.chart("O2 Saturation", "100", at=3)
    counts = "select label, reason, rejected_rows from {{ ref('eicu_rejected_measurements') }} order by all"

    assert SourceRebuilder(cohort.rows).under("corrected").query(counts) == [
        ("Urine", "implausible", 1),
        ("Urine", FLOOD, 8),
        ("Urine", "negative", 1),
        ("Urine", "not measured", 1),
        ("daily weight", "contradicted", 1),
        ("paO2", VENOUS, 1),
    ]
