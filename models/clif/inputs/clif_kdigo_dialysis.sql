-- The times of the dialysis that KDIGO stages: any kind in a patient who is not on chronic dialysis or, as in
-- mimic-code, continuous therapy in any patient.
with dialysis as (
    select
        stay_id,
        charttime,
        'any_acute' as kind
    from {{ ref('clif_acute_dialysis') }}
    union all
    select
        stay_id,
        charttime,
        'continuous' as kind
    from {{ ref('clif_dialysis_signs') }}
    where is_continuous and stay_id is not null
)

select
    stay_id,
    charttime
from dialysis
-- By default, any_acute.
where kind = '{{ option('aki_dialysis') }}'
