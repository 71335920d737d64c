-- M4Bench's baseline creatinine: the concept as it is.
select
    hadm_id,
    gender,
    age,
    scr_min,
    ckd,
    mdrd_est,
    scr_baseline
from {{ ref('m4bench_creatinine_baseline') }}
