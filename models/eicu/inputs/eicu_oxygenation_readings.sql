-- Each valid SpO2, FiO2, set PEEP and oxygen flow. A mask's expiratory pressure counts as PEEP.
-- The labels and ranges are in the seeds eicu_respiratory_items, eicu_nursing_items and variables.
with settings as (
    {{ respiratory_readings('ards', variables=['peep']) }}
),

saturations as (
    {{ nursing_readings('ards', options=['results_as_text']) }}
),

readings as (
    select
        patientunitstayid,
        chartoffset,
        measure,
        reading
    from settings
    union all
    select
        patientunitstayid,
        chartoffset,
        'peep' as measure,
        peep as reading
    from {{ ref('eicu_pivoted_bg') }}
    where {{ is_valid_as('peep', 'peep') }}
    union all
    select
        patientunitstayid,
        chartoffset,
        'fio2' as measure,
        fio2 as reading
    from {{ ref('eicu_charted_fio2') }}
    -- Nurses chart litres and percent under one label.
    where not is_nurses
    union all
    select
        patientunitstayid,
        chartoffset,
        measure,
        reading
    from saturations
)

select
    patientunitstayid as stay_id,
    {{ at_offset('chartoffset') }} as charttime,
    measure,
    reading
from readings
where reading is not null and chartoffset is not null
