"""What an hour knows of CLIF's infusions is the same when every later row and weight is deleted."""

import random

from support.clif_patients import ClifStay
from support.patients import Cohort
from support.source_rows import SourceRebuilder

AT_EACH_HOUR = """
    select stay_id, now, drug, vaso_rate, now < held_until, now < doubted_until, least(ended, now)
    from {{ ref('clif_study_infusions') }}, range(CUT + 1) as hours (now) where hour <= now order by all
"""
IN_HINDSIGHT = "from {{ ref('clif_vasoactive_infusions') }} where endtime < timestamp '2150-01-11' order by all"


def charted_up_to(cut):
    cohort, chance = Cohort(), random.Random(22)
    for _ in range(60):
        stay = ClifStay(cohort, length=80, weight=None)
        for _ in range(2):
            weight, at = chance.choice([15, 50, 100]), chance.randrange(80) / 2
            if at <= cut:
                stay.vital("weight_kg", weight, at)
        for _ in range(14):
            dose, unit = chance.choice([(0.15, "mcg/kg/min"), (10, "mcg/min"), (400, "mcg/min"), (None, None)])
            action, order = chance.choice(["start", "verify", "stop"]), chance.choice([None, "a", "b", "c"])
            if (at := chance.randrange(24) * 1.5) <= cut:
                stay.infusion("norepinephrine", dose, at, unit, action, med_order_id=order)
    return SourceRebuilder(cohort.rows).under("corrected")


def test_no_later_row_or_weight_changes_an_hour():
    whole, truncated, query = charted_up_to(80), charted_up_to(18), AT_EACH_HOUR.replace("CUT", "18")

    assert len(whole.query(query)) > 1000
    assert whole.query(query) == truncated.query(query)
    assert whole.query(IN_HINDSIGHT) != truncated.query(IN_HINDSIGHT), "The concept does use later rows."
