"""Urine, weight, kidney injury and diagnoses on the demo in CLIF, against the same patients' in MIMIC-IV.

CLIF's demo lacks the urine from theatre, the results that name no admission, and intermittent dialysis.
"""

import pytest

from support.borrowing import MIMIC_STAYS, Borrowing

PEERS = {"corrected": "mimic", "mimic-code": "mimic_code"}


def urine_beside(peer):
    return f"""(
        select stay_id, charttime, ours.urineoutput as ours, theirs.urineoutput as theirs
        from (select * replace (charttime - interval 5 hour as charttime)
              from {{{{ ref('clif_common_urine_output') }}}}) as ours
        full join {peer}.mimiciv_derived.urine_output as theirs using (stay_id, charttime)
    )"""


def test_under_mimic_code_every_volume_of_urine_is_the_same(same_stays):
    counts = f"select count(*), count(*) filter (ours = theirs) from {urine_beside('mimic_code')}"
    assert same_stays.under("mimic-code").query(counts) == [(7317, 7317)]


def test_but_for_the_urine_from_theatre_only_two_volumes_around_an_irrigation_differ(same_stays):
    counts = f"""
        select
            count(*) filter (ours = theirs),
            list((ours, theirs) order by charttime) filter (ours is distinct from theirs)
        from {urine_beside("mimic")}
        anti join (
            select stay_id, counts_at as charttime from mimic.helper.urine_volumes where item in (226627, 226631)
        ) using (stay_id, charttime)
    """
    assert same_stays.under("corrected").query(counts) == [(7308, [(0, 15), (200, 0)])]


@pytest.mark.parametrize(("definitions", "expected"), [("mimic-code", (124, 129)), ("corrected", (130, 136))])
def test_the_weight_nearest_entry_is_within_a_kilogram_of_the_admission_weight(same_stays, definitions, expected):
    counts = f"""
        select count(*) filter (abs(ours.weight - theirs.weight_admit) <= 1), count(theirs.weight_admit)
        from {{{{ ref('clif_weight_readings') }}}} as ours
        inner join {PEERS[definitions]}.mimiciv_derived.first_day_weight as theirs using (stay_id)
        where ours.weight_type = 'admit'
    """
    assert same_stays.under(definitions).query(counts) == [expected]


def test_the_urine_rates_differ_a_little_since_clif_has_more_weights(same_stays):
    [(both, close, on_the_same_side)] = same_stays.under("corrected").query("""
        select
            count(*),
            count(*) filter (abs(ours.uo_mlkghr_6hr - theirs.uo_mlkghr_6hr) <= 0.1 * theirs.uo_mlkghr_6hr),
            count(*) filter ((ours.uo_mlkghr_6hr < 0.5) = (theirs.uo_mlkghr_6hr < 0.5))
        from {{ ref('clif_urine_output_rate') }} as ours
        inner join mimic.mimiciv_derived.urine_output_rate as theirs
            on ours.stay_id = theirs.stay_id and ours.charttime = theirs.charttime + interval 5 hour
        where ours.uo_mlkghr_6hr is not null and theirs.uo_mlkghr_6hr is not null
    """)
    assert both >= 6795
    assert close / both > 0.95
    assert on_the_same_side / both > 0.99


def test_the_same_five_stays_have_continuous_dialysis(same_stays):
    tables = same_stays.under("corrected")
    ours = tables.query("select distinct stay_id from {{ ref('clif_dialysis_signs') }} where is_continuous order by 1")
    assert len(ours) == 5
    assert ours == tables.query("select distinct stay_id from mimic.mimiciv_derived.crrt order by 1")


def worst_creatinine_stages(tables):
    """How many stays have a creatinine in the ICU in either, and in how many the worst stage is the same."""
    return tables.query("""
        with ours as (
            select stay_id, max(aki_stage_creat) as stage
            from {{ ref('clif_kdigo_stages') }} inner join {{ ref('clif_stays') }} using (stay_id)
            where charttime >= intime and creat is not null group by stay_id
        ),
        theirs as (
            select stay_id, max(aki_stage_creat) as stage
            from mimic.mimiciv_derived.kdigo_stages inner join mimic.helper.stays using (stay_id)
            where charttime >= intime and creat is not null group by stay_id
        )
        select count(*), count(*) filter (ours.stage = theirs.stage) from ours full join theirs using (stay_id)
    """)[0]


def test_the_worst_creatinine_stage_is_the_same_in_135_of_137_stays(same_stays):
    assert worst_creatinine_stages(same_stays.under("corrected")) == (137, 135)


def test_with_mimic_ivs_creatinines_it_is_the_same_in_all(clif, mimic):
    results = """(
        select subject_id::text as subject_id, charttime + interval 5 hour as charttime, creatinine
        from mimic.helper.creatinine_results
    )"""
    tables = Borrowing(clif, mimic, clif_stays=MIMIC_STAYS, clif_creatinine_results=results).under("corrected")
    assert worst_creatinine_stages(tables) == (137, 137)


def test_the_baselines_differ_only_where_the_lowest_result_names_no_admission(clif_beside_mimic):
    counts = clif_beside_mimic.sql("""
        with filed as (
            select hadm_id, min(creatinine) as scr_min from mimic.mimiciv_derived.chemistry group by hadm_id
        )
        select
            count(*),
            count(*) filter ((ours.gender, ours.ckd, ours.mdrd_est) = (theirs.gender, theirs.ckd, theirs.mdrd_est)),
            count(*) filter (ours.scr_min is not distinct from filed.scr_min),
            count(*) filter (ours.scr_baseline is not distinct from theirs.scr_baseline)
        from clif.clif_derived.creatinine_baseline as ours
        full join mimic.mimiciv_derived.creatinine_baseline as theirs on ours.hospitalization_id = theirs.hadm_id::text
        left join filed on theirs.hadm_id = filed.hadm_id
    """)
    assert counts.fetchall() == [(275, 275, 275, 246)]


@pytest.mark.parametrize(
    ("ours", "theirs", "rows"),
    [
        (
            "select hadm_id, icd_version, icd_code, is_primary from clif.helper.clif_diagnosis_codes",
            "select hadm_id::text, icd_version, icd_code, seq_num = 1 from mimic.staging.stg_diagnoses_icd",
            4506,
        ),
        (
            "from clif.clif_derived.charlson",
            "select subject_id::text, hadm_id::text, * exclude (subject_id, hadm_id)"
            " from mimic.mimiciv_derived.charlson",
            275,
        ),
    ],
    ids=["diagnoses", "charlson"],
)
def test_the_rows_are_identical(clif_beside_mimic, ours, theirs, rows):
    for query in (ours, theirs, f"({ours}) intersect all ({theirs})"):
        assert clif_beside_mimic.sql(f"select count(*) from ({query})").fetchall() == [(rows,)]
