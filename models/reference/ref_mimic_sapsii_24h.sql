-- M4Bench's SAPS II: the concept, with a missing component written as 0.
select
    subject_id,
    hadm_id,
    stay_id,
    sapsii,
    {{ zero_filled(sapsii_components()) }}
from {{ ref('m4bench_sapsii') }}
