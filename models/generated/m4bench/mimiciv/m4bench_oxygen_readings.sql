-- Written by `make generate` from models/mimiciv/inputs/oxygen_readings.sql. Edit that, not this.
-- Each arterial pO2 and each SpO2 of a patient. The items and ranges are in the seeds lab_items and chart_items.
with gases as (
    {{ lab_readings('bg', options=['implausible_values', 'results_as_text']) }}
),

bedside as (
    {{ chart_readings('vitalsign') }}
),

readings as (
    select
        subject_id,
        charttime,
        greatest(charttime, storetime) as recorded_at,
        'pao2' as measure,
        reading
    from gases
    where
        measure = 'po2'
        and specimen_id in (
            select labels.specimen_id from gases as labels
            where labels.measure = 'specimen' and labels.value = 'ART.'
        )
    union all
    select
        subject_id,
        charttime,
        greatest(charttime, storetime) as recorded_at,
        measure,
        reading
    from bedside
    where measure = 'spo2'
)

select * from readings
where reading is not null and charttime is not null {{ quirk_implausible_values__venous_gas() }}
