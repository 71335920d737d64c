"""The bedside concepts on the open demos, against figures that were worked out apart from the models."""

import pytest

from icu_concepts.paths import PROJECT_ROOT
from support.running import query

DAYS = "select count(*) from delirium_daily group by status order by status"
FREE_DAYS = "select count(free_days_14), median(free_days_14) from delirium_free_days"
DEATHS_BY_WORST_DAY = """
    select sum(hospital_mortality), count(hospital_mortality)
    from (
        select {id}, min(list_position(['delirium', 'coma', 'normal'], status)) as worst from delirium_daily group by 1
    )
    join outcomes using ({id}) where worst is not null group by worst order by worst
"""
KINDS = "select kind, count(*) from extubation group by kind order by kind"
REINTUBATED = "select sum(reintubated_48h), sum(reintubated_72h), sum(reintubated_7d) from extubation"
MECHANICS = """
    select count(*), round(median(tidal_volume_per_kg), 2), median(driving_pressure), round(median(mechanical_power), 2)
    from ventilation_mechanics
"""
NEWS2 = "select count(news2), count(*), round(avg(news2), 2) from news2"
DEATHS_BY_NEWS2 = """
    select sum(hospital_mortality), count(hospital_mortality)
    from study.stays where news2 is not null
    group by (news2 > 4)::int + (news2 > 6)::int + (news2 > 9)::int order by min(news2)
"""
EVENTS = """
    select count(*), count(distinct hadm_id), count(distinct hadm_id) filter (presumed_infection = 1),
        count(distinct hadm_id) filter (ase = 1),
        count(distinct hadm_id) filter (
            ase = 1 and greatest(vasopressor, ventilation, creatinine, bilirubin, platelets) = 1
        ),
        count(distinct hadm_id) filter (onset_type = 'community')
    from adult_sepsis_event
"""
DEATHS_BY_EVENT = """
    select sum(hospital_expire_flag), count(*) from staging.stg_admissions
    group by hadm_id in (select hadm_id from adult_sepsis_event where ase = 1) order by count(*)
"""
APACHE = """
    select count(*), count(apache_version), count(apache_score), count(predicted_hospital_mortality),
        round(sum(predicted_hospital_mortality), 1)
    from apache_iv
"""
# These counts also depend on the rules of ventilation and of Sepsis-3, so they need only be near.
ARDS = "select count(*) from ards group by definition, oxygenation_met order by definition, oxygenation_met desc"
SHOCK = "select count(*) from septic_shock group by septic_shock order by septic_shock desc"


@pytest.fixture(scope="module")
def ask(dataset_build):
    def ask(dataset, sql):
        schema, stay = {"mimic-iv": ("mimiciv", "stay_id"), "eicu": ("eicu", "patientunitstayid")}[dataset]
        return query(dataset_build(f"{dataset}-demo").database, f"use {schema}_derived; {sql.format(id=stay)}")

    return ask


@pytest.mark.parametrize(
    ("dataset", "sql", "expected"),
    [
        ("mimic-iv", DAYS, [(68,), (177,), (253,), (90,)]),
        ("eicu", DAYS, [(157,), (82,), (562,), (6571,)]),
        ("mimic-iv", FREE_DAYS, [(126, 13)]),
        ("eicu", FREE_DAYS, [(270, 14)]),
        ("mimic-iv", DEATHS_BY_WORST_DAY, [(6, 45), (7, 25), (4, 59)]),
        ("eicu", DEATHS_BY_WORST_DAY, [(6, 44), (30, 62), (9, 200)]),
        ("mimic-iv", KINDS, [("death_or_comfort", 9), ("discharged_ventilated", 3), ("planned", 51), ("unplanned", 1)]),
        ("mimic-iv", REINTUBATED, [(4, 5, 7)]),
        ("mimic-iv", MECHANICS, [(1370, 6.77, 11, 15.40)]),
        ("eicu", MECHANICS, [(12162, 7.91, 13, 16.63)]),
        ("mimic-iv", NEWS2, [(11352, 12428, 6.18)]),
        ("eicu", NEWS2, [(48751, 147573, 5.97)]),
        ("eicu", DEATHS_BY_NEWS2, [(0, 157), (8, 230), (25, 365), (77, 301)]),
        ("mimic-iv", EVENTS, [(296, 132, 72, 52, 44, 43)]),
        ("mimic-iv", DEATHS_BY_EVENT, [(11, 52), (4, 223)]),
        ("eicu", APACHE, [(2520, 1838, 1797, 1683, 175.2)]),
    ],
    ids=lambda value: value if value in ("mimic-iv", "eicu") else "",
)
def test_exact_figures(ask, dataset, sql, expected):
    assert ask(dataset, sql) == expected


@pytest.mark.parametrize(
    ("dataset", "sql", "expected", "within"),
    [
        ("mimic-iv", ARDS, [21, 32, 12, 38, 20, 7], 3),
        ("eicu", ARDS, [160, 207, 406, 247, 177, 349], 4),
        ("eicu", SHOCK, [28, 294, 160], 14),
    ],
    ids=["ards", "eicu_ards", "shock"],
)
def test_figures_that_follow_other_concepts(ask, dataset, sql, expected, within):
    assert [count for row in ask(dataset, sql) for count in row] == pytest.approx(expected, abs=within)


def test_eicus_extubations(ask):
    """These are the models' own counts. Believing every copied treatment and past tube would give 31, 33 and 48."""
    kinds = {"death_or_comfort": 88, "discharged_ventilated": 81, "tracheostomy": 39, "unspecified": 357}
    assert dict(ask("eicu", KINDS)) == kinds
    assert ask("eicu", REINTUBATED) == [(18, 18, 32)]


def test_the_manual_has_the_current_figures(ask):
    manual = (PROJECT_ROOT / "docs/study/tables.md").read_text(encoding="utf-8")
    shares = [
        "select sum(delirium), count(delirium) from study.stays",
        "select sum(reintubated_48h), count(reintubated_48h) from extubation",
        "select sum(ards_oxygenation_berlin), count(ards_oxygenation_berlin) from study.stays",
        "select sum(ards_oxygenation_global), count(ards_oxygenation_global) from study.stays",
        "select count(news2), count(*) from news2",
        "select sum(septic_shock), count(septic_shock) from septic_shock",
    ]
    for sql in shares:
        cells = ["{:,} of {:,}".format(*ask(dataset, sql)[0]) for dataset in ("mimic-iv", "eicu")]
        assert f"| {' | '.join(cells)} |" in manual
    assert "| {} of {} |".format(*ask("mimic-iv", DEATHS_BY_EVENT)[0]) in manual
