-- The first day's worst measurements for SOFA. The window includes both its ends. Urine is scaled to a day.
with worst as (
    select
        first_days.stay_id,
        -- Copied by `make generate` from eicu_first_day_sofa_measurements, step worst.
        min(measured.reading) filter (where measured.measure = 'platelets') as platelets,
        max(measured.reading) filter (where measured.measure = 'bilirubin') as bilirubin,
        min(measured.reading) filter (where measured.measure = 'mean_pressure') as mean_pressure,
        min(measured.reading) filter (where measured.measure = 'gcs') as gcs,
        max(measured.reading) filter (where measured.measure = 'creatinine') as creatinine
        -- End of the copy.
    from {{ ref('clif_common_first_days') }} as first_days
    inner join {{ ref('clif_sofa_measurements') }} as measured on first_days.stay_id = measured.stay_id
    where measured.charttime between first_days.window_start and first_days.window_end
    group by first_days.stay_id
)

select
    first_days.stay_id,
    worst.platelets,
    worst.bilirubin,
    worst.mean_pressure,
    worst.gcs,
    worst.creatinine,
    urine.urineoutput as urine
from {{ ref('clif_common_first_days') }} as first_days
left join worst on first_days.stay_id = worst.stay_id
left join {{ ref('clif_common_first_day_urine_pace') }} as urine on first_days.stay_id = urine.stay_id
