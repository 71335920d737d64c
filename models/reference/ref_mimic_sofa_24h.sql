-- M4Bench's first-day SOFA. Unlike in the concept, a missing organ is written as 0,
-- and epinephrine or norepinephrine must run at a rate above 0 to score.
with organs as (
    select
        subject_id,
        hadm_id,
        stay_id,
        {{ sofa_organ_scores(
            {'pf_ratio': first_day_pf_ratio()}, above_zero=reference_rules().sofa_only_above_zero
        ) }}
    from {{ ref('m4bench_first_day_sofa_inputs') }}
)

select
    subject_id,
    hadm_id,
    stay_id,
    {{ total_points(sofa_organs()) }} as sofa,
    {{ zero_filled(sofa_organs()) }}
from organs
