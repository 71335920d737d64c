-- M4Bench's SIRS: the concept, with a missing component written as 0.
select
    subject_id,
    hadm_id,
    stay_id,
    sirs,
    coalesce(temp_score, 0) as temp_score,
    coalesce(heart_rate_score, 0) as heart_rate_score,
    coalesce(resp_score, 0) as resp_score,
    coalesce(wbc_score, 0) as wbc_score
from {{ ref('m4bench_sirs') }}
