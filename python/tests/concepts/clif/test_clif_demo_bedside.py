"""Ventilation and the bedside concepts of the demo in CLIF, against the same stays' in MIMIC-IV."""

import pytest

# Each stay in CLIF with the one that it overlaps in MIMIC-IV.
PAIRS = """
    select ours.stay_id as our_id, theirs.stay_id as their_id, ours.intime, ours.outtime,
        ours.intime = theirs.intime + interval 5 hour and ours.outtime = theirs.outtime + interval 5 hour as is_same
    from clif.helper.clif_stays as ours
    join mimic.helper.stays as theirs
        on ours.hadm_id = theirs.hadm_id::text
        and ours.intime < theirs.outtime + interval 5 hour and ours.outtime > theirs.intime + interval 5 hour
"""


@pytest.fixture
def beside(clif_beside_mimic):
    """Asks of the rows of a table in both databases, as `ours` and `theirs`. `{}` in `rows` is the table."""

    def ask(table, select, on="true", where="true", rows="from {}", schemas=("clif_derived.", "mimiciv_derived.")):
        ours, theirs = rows.format(f"clif.{schemas[0]}{table}"), rows.format(f"mimic.{schemas[1]}{table}")
        return clif_beside_mimic.sql(f"""
            with pairs as ({PAIRS})
            select {select}
            from (from pairs join ({ours}) on stay_id = our_id) as ours
            full join (from pairs join ({theirs}) on stay_id = their_id) as theirs
                on ours.our_id = theirs.our_id and {on}
            where {where} group by all order by all
        """).fetchall()

    return ask


def test_invasive_ventilation_is_within_2_hours_in_53_of_61_stays(beside):
    rows = """
        select stay_id, sum(epoch(endtime - starttime)) / 3600 as hours from {}
        where ventilation_status = 'InvasiveVent' group by stay_id
    """
    counts = "count(ours.hours), count(theirs.hours), count(ours.hours + theirs.hours)"
    hours = "floor(sum(ours.hours)), floor(sum(theirs.hours)), count_if(abs(ours.hours - theirs.hours) <= 2)"
    assert beside("ventilation", f"{counts}, {hours}", rows=rows) == [(61, 62, 61, 4767, 4747, 53)]


def test_most_ratios_in_the_icu_are_equal(beside):
    """CLIF has more, since it files venous gases as arterial, and it lacks the FiO2 that is sent with a gas."""
    found = beside(
        "arterial_pf_ratios",
        "count(ours.stay_id), count(theirs.stay_id), count_if(ours.pao2fio2ratio = theirs.pao2fio2ratio)",
        on="ours.charttime = theirs.charttime + interval 5 hour",
        where="""
            coalesce(ours.charttime, theirs.charttime + interval 5 hour)
            between coalesce(ours.intime, theirs.intime) and coalesce(ours.outtime, theirs.outtime)
        """,
        schemas=("helper.clif_", "helper."),
    )
    assert found == [(526, 487, 471)]


def test_the_last_period_of_ventilation_ends_alike(beside):
    last = "from {} qualify extubation_time = max(extubation_time) over (partition by stay_id)"
    near = "abs(epoch(ours.extubation_time - theirs.extubation_time) / 3600 - 5) <= 2"
    assert beside("extubation", f"ours.kind, theirs.kind, count(*), count(*) filter ({near})", rows=last) == [
        ("death_or_comfort", "death_or_comfort", 9, 5),
        ("discharged_ventilated", "discharged_ventilated", 3, 3),
        ("unspecified", "planned", 48, 40),
        ("unspecified", None, 1, 0),
    ]


def test_the_four_early_reintubations_are_too_quick_to_be_seen(beside):
    found = beside(
        "extubation",
        "count(*), max(theirs.reintubation_hours) < 2, sum(ours.reintubated_48h)",
        where="theirs.reintubated_48h = 1",
    )
    assert found == [(4, True, 0)]


def test_no_stay_loses_its_ards_and_few_gain_it(beside):
    """The three that gain Berlin's criteria do so by venous gases."""
    found = beside(
        "ards",
        "coalesce(ours.definition, theirs.definition), ours.oxygenation_met, theirs.oxygenation_met, count(*)",
        on="ours.definition = theirs.definition",
        where="coalesce(ours.oxygenation_met, theirs.oxygenation_met) is not null",
    )
    assert found == [
        ("berlin", 0, 0, 31),
        ("berlin", 0, None, 2),
        ("berlin", 1, 0, 2),
        ("berlin", 1, 1, 21),
        ("berlin", 1, None, 1),
        ("global", 0, 0, 21),
        ("global", 0, None, 2),
        ("global", 1, 0, 1),
        ("global", 1, 1, 39),
        ("global", 1, None, 1),
    ]


def test_mechanics_are_equal_wherever_both_have_them(beside):
    """CLIF has more rows, since spontaneous breaths count as observed there."""
    results = "({0}.tidal_volume_per_kg, {0}.driving_pressure, {0}.mechanical_power)"
    equal = f"theirs.stay_id is not null and {results.format('ours')} is not distinct from {results.format('theirs')}"
    found = beside(
        "ventilation_mechanics",
        f"count(ours.stay_id), count(theirs.stay_id), count_if({equal})",
        on="ours.charttime = theirs.charttime + interval 5 hour",
    )
    assert found == [(1479, 1370, 1369)]


def test_news2_is_equal_in_nine_of_ten_hours_that_both_score(beside):
    counts = "count(ours.news2), count(theirs.news2), count(ours.news2 + theirs.news2)"
    found = beside(
        "news2", f"{counts}, count_if(ours.news2 = theirs.news2)", "ours.icu_hour = theirs.icu_hour", "ours.is_same"
    )
    assert found == [(9273, 11083, 9270, 8397)]


def test_news2_differs_in_oxygen_only_on_room_air(beside):
    """The demo has no row of `Room Air`."""
    found = beside(
        "news2",
        "ours.oxygen, theirs.oxygen, count(*)",
        on="ours.icu_hour = theirs.icu_hour",
        where="ours.is_same and theirs.oxygen is not null and ours.oxygen is distinct from theirs.oxygen",
    )
    assert found == [(1, 0, 555), (None, 0, 1756)]


def test_every_day_of_delirium_or_coma_is_the_same(beside):
    found = beside(
        "delirium_daily", "ours.status, theirs.status, count(*)", "ours.icu_day = theirs.icu_day", "ours.is_same"
    )
    assert found == [
        ("coma", "coma", 68),
        ("delirium", "delirium", 176),
        ("normal", "normal", 236),
        ("normal", "not_assessed", 10),
        ("not_assessed", "normal", 3),
        ("not_assessed", "not_assessed", 80),
    ]


def test_free_days_are_equal_wherever_both_have_them(beside):
    counts = "count(ours.free_days_14 + theirs.free_days_14), count_if(ours.free_days_14 = theirs.free_days_14)"
    assert beside("delirium_free_days", counts, where="ours.is_same") == [(123, 123)]
