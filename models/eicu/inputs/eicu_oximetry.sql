-- Each SpO2 that nurses charted and each valid FiO2 of respiratory charting, in percent.
-- Empty unless PaO2/FiO2 is to be estimated from them.
with inspired as (
    {{ respiratory_readings('fio2', options=['fio2_range']) }}
),

readings as (
    select
        patientunitstayid as stay_id,
        {{ at_offset('chartoffset') }} as charttime,
        'spo2' as measure,
        spo2 as reading
    from {{ ref('eicu_pivoted_vital') }}
    union all
    select
        patientunitstayid as stay_id,
        {{ at_offset('chartoffset') }} as charttime,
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
