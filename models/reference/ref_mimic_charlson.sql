-- M4Bench's Charlson index. Unlike in the concept, a fractional age of exactly 50, 60, 70 or 80 takes the lower points.
with rescored as (
    select
        concept.subject_id,
        concept.hadm_id,
        {{ charlson_age_points('age.age', 'age.hadm_id is not null', reference_age_comparison()) }} as age_score,
        concept.{{ charlson_conditions() | join(', concept.') }}
    from {{ ref('m4bench_charlson') }} as concept
    left join {{ ref('m4bench_age') }} as age on concept.hadm_id = age.hadm_id
)

select
    *,
    {{ charlson_index() }} as charlson_comorbidity_index
from rescored
