-- Events without a value that bear on the hourly urine and kidney signs. CLIF has no time of entry, so each is known
-- from its own time. Chronic dialysis has no mark, since its codes are assigned after discharge.
with unbelieved as (
    select
        stay_id,
        charttime,
        recorded_at,
        -- Copied by `make generate` from study_marks, step unbelieved: mark.
        case
            when rejection in ('negative', 'implausible', 'not measured') then 'unknown_urine'
            else 'irrigation'
        end as mark
        -- End of the copy.
    from {{ ref('clif_common_judged_urine') }}
    where recorded_at is not null and not coalesce(was_believable, false)
)

select * from unbelieved
union distinct
-- A return of irrigant that is not netted holds an unknown volume of urine.
select
    stay_id,
    charttime,
    charttime as recorded_at,
    'unknown_urine' as mark
from {{ ref('clif_urine_volumes') }}
where recorded_at is null and volume >= 0
union distinct
select
    stay_id,
    charttime,
    charttime as recorded_at,
    'dialysis' as mark
from {{ ref('clif_dialysis_signs') }}
where stay_id is not null
