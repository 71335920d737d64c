-- The times at which a patient who is not on chronic dialysis was being dialysed: when a treatment was charted or
-- began, and at each creatinine or urine volume while it lasted.
with treatments as (
    select treatments.*
    from {{ ref('dialysis_treatments') }} as treatments
    inner join {{ ref('stays') }} as stays on treatments.stay_id = stays.stay_id
    left join {{ ref('chronic_dialysis') }} as chronic on treatments.stay_id = chronic.stay_id
    where treatments.therapy <> 'chronic' and chronic.stay_id is null
),

measured as (
    select
        stay_id,
        charttime
    from {{ ref('kdigo_creatinine') }}
    union all
    select
        stay_id,
        charttime
    from {{ ref('kdigo_uo') }}
)

select
    stay_id,
    starttime as charttime
from treatments
union distinct
select
    measured.stay_id,
    measured.charttime
from measured
inner join treatments
    on
        measured.stay_id = treatments.stay_id
        and treatments.starttime < treatments.endtime
        and measured.charttime between treatments.starttime and treatments.endtime
