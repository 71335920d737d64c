-- Each valid volume, rate and pressure of a ventilator. The labels and ranges are in the seeds eicu_respiratory_items
-- and variables.
with readings as (
    {{ respiratory_readings('ventilation_mechanics', variables=['peep', 'plateau_pressure']) }}
)

select
    patientunitstayid as stay_id,
    {{ at_offset('chartoffset') }} as charttime,
    measure,
    reading
from readings
where reading is not null and chartoffset is not null
