-- M4Bench's SIRS: the concept, with a missing component written as 0.
select
    subject_id,
    hadm_id,
    stay_id,
    sirs,
    {{ zero_filled(sirs_bands()) }}
from {{ ref('m4bench_sirs') }}
