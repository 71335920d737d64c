-- Each PaO2/FiO2, and whether the patient was invasively ventilated then. eICU does not name the specimen.
with gases as (
    select
        patientunitstayid as stay_id,
        {{ at_offset('chartoffset') }} as charttime,
        pao2,
        fio2 * 100 as fio2
    from {{ ref('eicu_pivoted_bg') }}
    where pao2 is not null
),

respiratory as (
    {{ respiratory_readings('fio2', options=['fio2_range']) }}
),

chart as (
    select
        patientunitstayid as stay_id,
        {{ at_offset('chartoffset') }} as charttime,
        reading
    from respiratory
),

recent_fio2 as (
    {{ latest_fio2('gases', 'chart', by='stay_id') }}
),

measured as (
    select
        gases.stay_id,
        gases.charttime,
        -- Rounding undoes the trip through a fraction, which would put 56 on 28% just below 200.
        100 * gases.pao2 / {{ as_double(rounded('coalesce(gases.fio2, recent_fio2.reading)', 6)) }} as pao2fio2ratio,
        {{ is_ventilated_at(support_episodes(), 'gases.stay_id', 'gases.charttime') }} as is_ventilated
    from gases
    left join recent_fio2 on gases.stay_id = recent_fio2.stay_id and gases.charttime = recent_fio2.charttime
    where coalesce(gases.fio2, recent_fio2.reading) is not null
),

saturations as (
    select
        patientunitstayid as stay_id,
        {{ at_offset('chartoffset') }} as charttime,
        spo2
    from {{ ref('eicu_pivoted_vital') }}
),

estimated as (
    {{ estimated_pf_ratios('saturations', 'chart', 'measured', episodes=support_episodes()) }}
)

select * from measured
union all
select * from estimated
