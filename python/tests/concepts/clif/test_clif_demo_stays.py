"""The demo's stays in CLIF, against the same patients' in MIMIC-IV."""

from icu_concepts.library.rebuilding import Rebuilder


def test_both_have_140_stays_and_137_have_the_same_bounds(clif_beside_mimic):
    counts = clif_beside_mimic.sql("""
        select count(ours.stay_id), count(theirs.stay_id), count(ours.stay_id + theirs.stay_id)
        from clif.helper.clif_stays as ours
        full join mimic.helper.stays as theirs
            on ours.hadm_id = theirs.hadm_id::text
            and ours.intime = theirs.intime + interval 5 hour and ours.outtime = theirs.outtime + interval 5 hour
    """)
    assert counts.fetchall() == [(140, 140, 137)]


def test_bridging_procedures_joins_two_stays(clif):
    tables = Rebuilder(clif).under("corrected", {"clif_bridge_procedures": "true"})
    assert tables.query("select count(*) from {{ ref('clif_stays') }}") == [(139,)]
