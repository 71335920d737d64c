-- Each valid SpO2, FiO2, set PEEP and oxygen flow. A mask's expiratory pressure counts as PEEP.
-- The items and ranges of the last two are in the seeds chart_items and variables.
with settings as (
    {{ chart_readings('ards', variables=['peep']) }}
),

readings as (
    select
        stay_id,
        charttime,
        measure,
        reading
    from settings
    union all
    select
        stay_id,
        charttime,
        'fio2' as measure,
        fio2 as reading
    from {{ ref('ventilator_setting') }}
    union all
    select
        stay_id,
        charttime,
        'spo2' as measure,
        spo2 as reading
    from {{ ref('vitalsign') }}
)

select * from readings
where reading is not null and charttime is not null
