"""The demo's infusions in CLIF, against the same patients' in MIMIC-IV."""

INFUSIONS = """
    with ours as (
        select hadm_id, drug, starttime - interval 5 hour as starttime, endtime - interval 5 hour as endtime, vaso_rate
        from clif.helper.clif_vasoactive_infusions join clif.helper.clif_stays using (stay_id)
    ),
    theirs as (
        select hadm_id::text as hadm_id, drug, starttime, endtime, vaso_rate
        from mimic.helper.vasoactive_infusions join mimic.helper.stays using (stay_id)
    )
"""


def test_the_vasoactive_intervals_are_mimic_iv_s(clif_beside_mimic):
    # CLIF's files hold doses in single precision.
    counts = clif_beside_mimic.sql(f"""
        {INFUSIONS}
        select
            count(*),
            count(*) filter (where abs(ours.vaso_rate / theirs.vaso_rate - 1) < 1e-6),
            count(*) filter (where ours.drug = theirs.drug and coalesce(ours.vaso_rate, theirs.vaso_rate) is null)
        from ours full join theirs using (hadm_id, drug, starttime, endtime)
    """)
    assert counts.fetchall() == [(1750, 1748, 2)]


def test_known_doses_run_for_3824_hours_in_52_stays(clif_beside_mimic):
    totals = clif_beside_mimic.sql("""
        select round(sum(epoch(endtime - starttime)) / 3600), count(distinct stay_id)
        from clif.helper.clif_vasoactive_infusions where vaso_rate is not null
    """)
    assert totals.fetchall() == [(3824, 52)]


def test_two_doses_are_rejected(clif_beside_mimic):
    rejected = clif_beside_mimic.sql("""
        select label, reason, rejected_rows from clif.clif_derived.rejected_measurements
        where source_table = 'medication_admin_continuous' and reason <> 'unknown category'
    """)
    assert rejected.fetchall() == [("norepinephrine", "implausible", 2)]


def test_the_equivalent_dose_is_mimic_iv_s_in_every_segment(clif_beside_mimic):
    counts = clif_beside_mimic.sql("""
        with ours as (
            select
                hadm_id, starttime - interval 5 hour as starttime, endtime - interval 5 hour as endtime,
                norepinephrine_equivalent_dose as dose, dose_unknown
            from clif.clif_derived.norepinephrine_equivalent_dose join clif.helper.clif_stays using (stay_id)
        ),
        theirs as (
            select hadm_id::text as hadm_id, starttime, endtime, norepinephrine_equivalent_dose as dose
            from mimic.mimiciv_derived.norepinephrine_equivalent_dose join mimic.helper.stays using (stay_id)
        )
        select
            count(*),
            count(*) filter (where abs(ours.dose - theirs.dose) <= 0.0001),
            count(*) filter (where dose_unknown = 1 and theirs.hadm_id is not null and theirs.dose is null)
        from ours full join theirs using (hadm_id, starttime, endtime)
    """)
    assert counts.fetchall() == [(1746, 1744, 2)]


def test_rate_times_duration_gives_the_amounts_that_mimic_iv_charts(clif_beside_mimic):
    ratios = clif_beside_mimic.sql("""
        with ours as (
            select drug, sum(amount) as amount from clif.helper.clif_study_drugs_given
            where evidence = 'infusion' and rejection is null group by drug
        ),
        theirs as (
            select drug, sum(amount) as amount from mimic.helper.study_drugs_given
            where evidence = 'infusion' and rejection is null group by drug
        )
        select drug, round(ours.amount / theirs.amount, 2) from ours join theirs using (drug)
        where drug in ('albumin', 'heparin', 'midazolam', 'propofol')
    """)
    # Propofol is dosed by weight, and CLIF lacks the weight that the pump was given.
    assert dict(ratios.fetchall()) == {"albumin": 1, "heparin": 1, "midazolam": 1, "propofol": 1.04}
