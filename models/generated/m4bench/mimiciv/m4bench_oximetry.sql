-- Written by `make generate` from models/mimiciv/inputs/oximetry.sql. Edit that, not this.
-- Each SpO2 and each valid charted FiO2, in percent. Empty unless PaO2/FiO2 is to be estimated from them.
-- FiO2 is read as for the blood gases: its item and valid ranges are those of `bg` in the seed chart_items.
with inspired as (
    {{ chart_readings('bg', options=['fio2_range']) }}
),

readings as (
    select
        stay_id,
        charttime,
        'spo2' as measure,
        spo2 as reading
    from {{ ref('m4bench_vitalsign') }}
    union all
    select
        stay_id,
        charttime,
        'fio2' as measure,
        reading
    from inspired
)

select * from readings
{% if option('respiration_without_gas') == 'spo2_ratio' %}
where reading is not null
{% else %}
where false
{% endif %}
