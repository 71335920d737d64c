-- Body height in cm. A reading in inches serves only where the patient has none in centimetres at that time.
with readings as (
    {{ chart_readings('height') }}
),

centimetres as (
    select * from readings
    where
        measure = 'centimetres' and reading is not null
        and ({{ is_plausible_height('reading') }} or {{ option_is('implausible_values', 'believed') }})
),

inches as (
    select * from readings
    where measure = 'inches' and reading is not null
),

chosen as (
    select
        coalesce(centimetres.subject_id, inches.subject_id) as subject_id,
        coalesce(centimetres.stay_id, inches.stay_id) as stay_id,
        coalesce(centimetres.charttime, inches.charttime) as charttime,
        {{ rounded('coalesce(centimetres.reading, inches.reading)', 2) }} as height
    from centimetres
    full outer join inches on centimetres.subject_id = inches.subject_id and centimetres.charttime = inches.charttime
)

select * from chosen
where {{ is_plausible_height('height') }}
