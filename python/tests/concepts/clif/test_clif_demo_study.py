"""The demo's admissions, outcomes and study.stays in CLIF, against the same patients' in MIMIC-IV."""

import pytest

from icu_concepts.database.opening import attach
from icu_concepts.library.rebuilding import Rebuilder

SAME_STAYS = """
    from clif.study.stays as ours
    join clif.clif_derived.icustay_detail as detail using (stay_id)
    join mimic.helper.stays as bounds
        on bounds.hadm_id::text = detail.hospitalization_id
        and bounds.intime + interval 5 hour = detail.icu_intime
        and bounds.outtime + interval 5 hour = detail.icu_outtime
    join mimic.study.stays as theirs on theirs.source = 'mimic-iv' and theirs.stay_id = bounds.stay_id
    where ours.source = 'clif'
"""
IDENTICAL = """
    patient_id age gender is_first_stay_of_patient is_first_stay_of_admission admission_hour icu_exit_hour
    charlson gcs gcs_motor vasopressor vasopressor_hours peak_dose icu_mortality hospital_mortality icu_readmission
    chronic_dialysis unit_type discharge_hour
"""
CLOSE = {"race_group": 136, "invasive_ventilation": 136, "septic_shock": 133, "aki_stage": 132, "sofa": 119}


def test_admissions_hospital_deaths_and_ages_are_identical(clif_beside_mimic):
    counts = clif_beside_mimic.sql("""
        select
            count(*),
            count(*) filter (ours.admittime = theirs.admittime + interval 5 hour and admissions.age = ages.age),
            count(*) filter (ours.died_in_hospital),
            count(*) filter (theirs.hospital_expire_flag = 1),
            count(*) filter (ours.died_in_hospital and ours.endtime = theirs.deathtime + interval 5 hour)
        from clif.helper.clif_admission_ends as ours
        join clif.helper.clif_admissions as admissions using (hadm_id)
        full join mimic.staging.stg_admissions as theirs on ours.hadm_id = theirs.hadm_id::text
        left join mimic.mimiciv_derived.age as ages on theirs.hadm_id = ages.hadm_id
    """)
    assert counts.fetchall() == [(275, 275, 15, 15, 15)]


def test_with_follow_up_the_dates_of_death_and_later_mortality_are_identical(clif, mimic):
    rebuilder = Rebuilder(clif)
    attach(rebuilder.connection, mimic, "mimic")
    tables = rebuilder.under("corrected", {"clif_follow_up_complete": "true", "clif_timezone": "Etc/GMT+5"})

    deaths = tables.query("select subject_id::int, death_date from {{ ref('clif_deaths') }} order by 1")
    assert deaths == tables.query(
        "select subject_id, dod from mimic.staging.stg_patients where dod is not null order by 1"
    )
    assert len(deaths) == 31
    outcome = "mortality_28d, mortality_90d, mortality_365d, hospital_readmission_30d"
    ours = tables.query(f"select distinct hospitalization_id::int, {outcome} from {{{{ ref('clif_outcomes') }}}}")
    theirs = tables.query(f"select hadm_id, {outcome} from mimic.mimiciv_derived.outcomes")
    # Each has one admission with an ICU stay that the other lacks.
    assert (len(ours), len({*ours} & {*theirs})) == (128, 127)


@pytest.mark.parametrize(("column", "at_least"), [*dict.fromkeys(IDENTICAL.split(), 137).items(), *CLOSE.items()])
def test_the_137_stays_with_the_same_bounds_agree(clif_beside_mimic, column, at_least):
    is_near = f"abs(try_cast(ours.{column} as double) - try_cast(theirs.{column} as double)) < 0.001"
    agree = f"count(*) filter (ours.{column} is not distinct from theirs.{column} or {is_near})"

    [(stays, agreeing)] = clif_beside_mimic.sql(f"select count(*), {agree} {SAME_STAYS}").fetchall()

    assert stays == 137
    assert agreeing >= at_least
