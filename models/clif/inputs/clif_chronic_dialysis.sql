-- The stays of patients on chronic dialysis. CLIF tells that only by the hospitalization's diagnoses (the seed
-- diagnosis_codes), which have no time.
with coded as (
    {{ coded_conditions('chronic_dialysis', ref('clif_diagnosis_codes')) }}
)

select
    stays.stay_id,
    cast(null as timestamp) as recorded_at
from {{ ref('clif_stays') }} as stays
inner join coded on stays.hadm_id = coded.hadm_id
