-- Body height in cm. A reading in inches serves only where the patient has no plausible one in cm at that time.
with readings as (
    {{ chart_readings('height') }}
),

judged as (
    select
        subject_id,
        stay_id,
        charttime,
        measure,
        {{ rounded('reading', 2) }} as height,
        {{ rounded('reading', 2) }} > 120 and {{ rounded('reading', 2) }} < 230 as is_plausible
    from readings
    where reading is not null
),

centimetres as (
    select * from judged
    where measure = 'centimetres' and (is_plausible {{ quirk_implausible_values__height() }})
),

inches as (
    select * from judged
    where measure = 'inches'
)

select
    coalesce(centimetres.subject_id, inches.subject_id) as subject_id,
    coalesce(centimetres.stay_id, inches.stay_id) as stay_id,
    coalesce(centimetres.charttime, inches.charttime) as charttime,
    coalesce(centimetres.height, inches.height) as height
from centimetres
full outer join inches on centimetres.subject_id = inches.subject_id and centimetres.charttime = inches.charttime
where coalesce(centimetres.is_plausible, inches.is_plausible)
