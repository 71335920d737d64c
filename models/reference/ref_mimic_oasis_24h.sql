-- M4Bench's OASIS. Unlike in the concept, the stay before the ICU is elapsed time,
-- and a missing component is written as 0.
with waits as (
    select
        concept.subject_id,
        concept.hadm_id,
        concept.stay_id,
        concept.age_score,
        concept.gcs_score,
        concept.heart_rate_score,
        concept.mbp_score,
        concept.resp_rate_score,
        concept.temp_score,
        concept.urineoutput_score,
        concept.mechvent_score,
        concept.electivesurgery_score,
        -- Minutes, with their fraction.
        {{ elapsed('minute', 'admissions.admittime', 'stays.intime') }} as preiculos
    from {{ ref('m4bench_oasis') }} as concept
    inner join {{ ref('stg_icustays') }} as stays on concept.stay_id = stays.stay_id
    left join {{ ref('stg_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
),

scored as (
    select
        *,
        -- Copied by `make generate` from oasis, step scored: preiculos_score.
        -- Minutes before the ICU. The limits are 0.17, 4.95, 24 and 311.8 hours.
        case
            when preiculos < 10.2 then 5
            when preiculos < 297 then 3
            when preiculos < 1440 then 0
            when preiculos < 18708 then 2
            when preiculos >= 18708 then 1
        end as preiculos_score
        -- End of the copy.
    from waits
),

totals as (
    select
        *,
        -- Copied by `make generate` from oasis, step totals: oasis.
        coalesce(age_score, 0)
        + coalesce(preiculos_score, 0)
        + coalesce(gcs_score, 0)
        + coalesce(heart_rate_score, 0)
        + coalesce(mbp_score, 0)
        + coalesce(resp_rate_score, 0)
        + coalesce(temp_score, 0)
        + coalesce(urineoutput_score, 0)
        + coalesce(mechvent_score, 0)
        + coalesce(electivesurgery_score, 0) as oasis
        -- End of the copy.
    from scored
)

select
    subject_id,
    hadm_id,
    stay_id,
    oasis,
    coalesce(preiculos_score, 0) as preiculos_score,
    coalesce(age_score, 0) as age_score,
    coalesce(gcs_score, 0) as gcs_score,
    coalesce(heart_rate_score, 0) as heart_rate_score,
    coalesce(mbp_score, 0) as mbp_score,
    coalesce(resp_rate_score, 0) as resp_rate_score,
    coalesce(temp_score, 0) as temp_score,
    coalesce(urineoutput_score, 0) as urineoutput_score,
    coalesce(mechvent_score, 0) as mechvent_score,
    coalesce(electivesurgery_score, 0) as electivesurgery_score
from totals
