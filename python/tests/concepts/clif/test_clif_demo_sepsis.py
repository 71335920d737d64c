"""SOFA and sepsis on the demo in CLIF, against the same patients' in MIMIC-IV.

CLIF's demo lacks the results and cultures that name no admission, and has drugs only in the ICU.
"""

import pytest

from support.borrowing import Borrowing

MIMIC_ORDERS = {
    "clif_antimicrobial_spans": "(select * replace (hadm_id::text as hadm_id) from mimic.helper.antimicrobial_spans)"
}
MIMIC_CULTURES = {
    "clif_blood_cultures": "(select * replace (subject_id::text as subject_id) from mimic.helper.blood_cultures)"
}


def overlap(tables, ours, theirs):
    """How many different rows each query has, and how many both have."""
    return tables.query(
        f"select (select count(*) from (select distinct * from ({ours}))),"
        f" (select count(*) from (select distinct * from ({theirs}))), count(*) from ({ours} intersect {theirs})"
    )[0]


@pytest.mark.parametrize(
    ("variable", "table", "column", "results"),
    [
        ("creatinine", "chemistry", "creatinine", 2366),
        ("platelets", "complete_blood_count", "platelet", 2202),
        ("bilirubin", "enzyme", "bilirubin_total", 803),
    ],
)
def test_every_result_that_names_an_admission_is_in_both(clif_beside_mimic, variable, table, column, results):
    counts = clif_beside_mimic.sql(f"""
        with ours as (
            select hadm_id, charttime, round(reading, 3) from clif.helper.clif_lab_readings
            where variable = '{variable}' and reading is not null
        ),
        theirs as (
            select hadm_id::text, charttime + interval 5 hour, round({column}, 3) from mimic.mimiciv_derived.{table}
            where hadm_id is not null and {column} is not null
        )
        select (select count(*) from ours), (select count(*) from theirs), count(*)
        from (from ours intersect all from theirs)
    """)
    assert counts.fetchall() == [(results,) * 3]


def test_every_gcs_total_is_mimic_codes(same_stays):
    counts = overlap(
        same_stays.under("mimic-code"),
        "select stay_id, charttime, gcs from {{ ref('clif_gcs_assessments') }}",
        "select stay_id, charttime + interval 5 hour, gcs from mimic_code.mimiciv_derived.gcs",
    )
    assert counts == (3279, 3279, 3279)


@pytest.mark.parametrize(
    ("score", "within", "stays"),
    [
        ("sofa", 0, 122),
        ("sofa", 1, 133),
        ("respiration", 0, 130),
        ("renal", 0, 134),
        ("cardiovascular", 0, 140),
        ("liver", 0, 139),
        ("coagulation", 0, 139),
        ("cns", 0, 140),
    ],
)
def test_the_first_day_has_the_same_points_in_most_of_140_stays(same_stays, score, within, stays):
    [(agreeing,)] = same_stays.under("corrected").query(f"""
        select count(*) from {{{{ ref('clif_first_day_sofa') }}}} as ours
        join mimic.mimiciv_derived.first_day_sofa as theirs using (stay_id)
        where abs(coalesce(ours.{score}, 0) - coalesce(theirs.{score}, 0)) <= {within}
    """)
    assert agreeing >= stays


@pytest.mark.parametrize(
    ("table", "condition", "database", "counts"),
    [
        ("suspicion_of_infection", "suspected_infection = 1", "mimic", (80, 72, 66)),
        ("suspicion_of_infection", "suspected_infection = 1", "mimic_code", (80, 82, 75)),
        ("sepsis3", "sepsis3", "mimic", (67, 56, 51)),
        ("sepsis3", "sepsis3", "mimic_code", (67, 62, 57)),
        ("septic_shock", "septic_shock = 1", "mimic", (22, 20, 19)),
    ],
)
def test_most_infected_stays_are_shared(same_stays, table, condition, database, counts):
    stays = f"select stay_id from %s where stay_id is not null and {condition}"
    tables = same_stays.under("mimic-code" if database == "mimic_code" else "corrected")
    assert overlap(tables, stays % tables[f"clif_{table}"], stays % f"{database}.mimiciv_derived.{table}") == counts


@pytest.mark.parametrize(
    ("borrowed", "counts"),
    [({}, (27, 52, 26)), (MIMIC_ORDERS, (40, 52, 40)), (MIMIC_ORDERS | MIMIC_CULTURES, (46, 52, 46))],
    ids=["doses in the ICU", "with all orders", "and all cultures"],
)
def test_most_adult_sepsis_events_that_are_missed_lack_drugs_or_cultures(clif, mimic, borrowed, counts):
    tables = Borrowing(clif, mimic, **borrowed).under("corrected", {"clif_timezone": "Etc/GMT+5"})
    ours = "select hospitalization_id from {{ ref('clif_adult_sepsis_event') }} where ase = 1"
    theirs = "select hadm_id::text from mimic.mimiciv_derived.adult_sepsis_event where ase = 1"
    assert overlap(tables, ours, theirs) == counts
