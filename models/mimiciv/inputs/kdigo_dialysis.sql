-- The times of the dialysis that KDIGO stages: any kind in a patient who is not on chronic dialysis or, as in
-- mimic-code, a charted mode of continuous therapy in any patient.
with dialysis as (
    select
        stay_id,
        charttime,
        'any_acute' as kind
    from {{ ref('acute_dialysis') }}
    union all
    select
        stay_id,
        charttime,
        'continuous' as kind
    from {{ ref('crrt') }}
    where crrt_mode is not null
)

select
    stay_id,
    charttime
from dialysis
-- By default, any_acute.
where kind = '{{ option('aki_dialysis') }}'
