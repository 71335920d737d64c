"""What is rejected is counted, by item and reason."""

from support.patients import CREATININE, DAILY_WEIGHT, DRUGS, FOLEY, GAS_ITEMS, SPO2, Cohort
from support.source_rows import SourceRebuilder

FLOOD, VENOUS = "more than 20 L in a day", "venous, though labelled arterial"


def chart_urine(stay):
    stay.urine(7746, 1)
    stay.urine(40_000, 8)
    stay.urine(-50, 9)
    stay.urine(80, 29)
    stay.urine(3000, *range(30, 38))


def test_urine_and_gases_are_counted():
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


def test_urine_weights_and_gases_are_counted_on_eicu():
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


def test_doses_weights_and_results_are_counted():
    cohort = Cohort()
    stay, eicu_stay = cohort.stay(), cohort.eicu_stay()
    for start, rate, unit in ((1, 359, None), (2, 6, None), (3, 0.1, None), (4, 2, "mL/hour")):
        stay.infusion("norepinephrine", rate, start, start + 1, unit)
    stay.chart(DAILY_WEIGHT, 800, at=2)
    stay.lab(CREATININE, 51, at=2)
    stay.lab(CREATININE, 50, at=3)
    eicu_stay.lab("chloride", 201, at=2)
    rebuilder = SourceRebuilder(cohort.rows)
    counts = "select itemid, rejected_rows from {{ ref('rejected_measurements') }} order by all"
    eicu_counts = "select label, rejected_rows from {{ ref('eicu_rejected_measurements') }}"

    before, after = rebuilder.under("mimic-code"), rebuilder.under("corrected")
    assert before.query(counts) == before.query(eicu_counts) == []
    drug = DRUGS["norepinephrine"]
    assert after.query(counts) == [(CREATININE, 1), (drug, 1), (drug, 2), (DAILY_WEIGHT, 1)]
    assert after.query(eicu_counts) == [("chloride", 1)]
