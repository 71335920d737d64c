-- M4Bench's OASIS. Unlike in the concept, the stay before the ICU is elapsed time,
-- and a missing component is written as 0.
{% set unchanged = oasis_bands() | reject('eq', 'preiculos_score') | list %}
{% set minutes_before_icu = elapsed('minute', 'admissions.admittime', 'stays.intime') %}

with components as (
    select
        concept.subject_id,
        concept.hadm_id,
        concept.stay_id,
        {{ band_points(oasis_bands().preiculos_score, {'preiculos': minutes_before_icu}) }} as preiculos_score,
        concept.{{ unchanged | join(', concept.') }}
    from {{ ref('m4bench_oasis') }} as concept
    inner join {{ ref('stg_icustays') }} as stays on concept.stay_id = stays.stay_id
    left join {{ ref('stg_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
)

select
    subject_id,
    hadm_id,
    stay_id,
    {{ total_points(oasis_bands()) }} as oasis,
    {{ zero_filled(['preiculos_score'] + unchanged) }}
from components
