-- M4Bench's kidney injury: the highest stage, overall and by criterion, in the first two days from ICU entry.
-- Both ends count, even if the stay has ended. A criterion without a measurement is stage 0.
select
    stays.subject_id,
    stays.hadm_id,
    stays.stay_id,
    coalesce(max(stages.aki_stage), 0) as aki_stage,
    coalesce(max(stages.aki_stage_creat), 0) as aki_stage_creat,
    coalesce(max(stages.aki_stage_uo), 0) as aki_stage_uo,
    coalesce(max(stages.aki_stage_crrt), 0) as aki_stage_crrt
from {{ ref('stg_icustays') }} as stays
left join {{ ref('m4bench_kdigo_stages') }} as stages
    on stays.stay_id = stages.stay_id and stages.charttime between stays.intime and stays.intime + interval '48' hour
group by stays.subject_id, stays.hadm_id, stays.stay_id
