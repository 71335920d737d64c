-- Each valid PaO2 and SpO2 of a patient. A vital sign has no time of entry, and so is known from its own.
with readings as (
    select
        hadm_id,
        charttime,
        recorded_at,
        variable,
        reading
    from {{ ref('clif_lab_readings') }}
    where variable = 'pao2'
    union all
    select
        hadm_id,
        charttime,
        charttime as recorded_at,
        variable,
        reading
    from {{ ref('clif_vital_readings') }}
    where variable = 'spo2'
)

select
    admissions.subject_id,
    readings.charttime,
    readings.recorded_at,
    readings.variable as measure,
    readings.reading
from readings
inner join {{ ref('clif_admissions') }} as admissions on readings.hadm_id = admissions.hadm_id
where readings.reading is not null {{ quirk_implausible_values__venous_gas() }}
