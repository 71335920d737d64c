-- Each SpO2 that nurses charted and each charted FiO2, in percent.
-- Empty unless PaO2/FiO2 is to be estimated from them.
with readings as (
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
        fio2 as reading
    from {{ ref('eicu_charted_fio2') }}
)

select * from readings
{% if option('respiration_without_gas') == 'spo2_ratio' %}
where reading is not null
{% else %}
where false
{% endif %}
