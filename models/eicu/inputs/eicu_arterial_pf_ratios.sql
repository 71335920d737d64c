-- Each PaO2/FiO2 in mmHg. eICU does not name the specimen, so every PaO2 that is not rejected is taken as arterial.
with gases as (
    select
        patientunitstayid as stay_id,
        {{ at_offset('chartoffset') }} as charttime,
        pao2,
        fio2 * 100 as fio2
    from {{ ref('eicu_pivoted_bg') }}
    where pao2 is not null
),

-- Some laboratories give the FiO2 a time of its own.
recorded_fio2 as (
    select
        patientunitstayid,
        chartoffset,
        fio2
    from {{ ref('eicu_charted_fio2') }}
    union all
    select
        patientunitstayid,
        chartoffset,
        fio2 * 100 as fio2
    from {{ ref('eicu_pivoted_bg') }}
    where fio2 is not null
),

-- An FiO2 serves from its time to 4 hours later, both included. The calendar day only speeds up the join.
inspired as (
    select
        patientunitstayid as stay_id,
        {{ at_offset('chartoffset') }} as charttime,
        {{ at_offset('chartoffset') }} + interval '4' hour as valid_until,
        fio2
    from recorded_fio2
),

inspired_by_day as (
    select
        *,
        {{ each_day('charttime', 'valid_until') }} as calendar_day
    from inspired
),

-- The gas's own FiO2 counts, or else the latest one; of simultaneous ones, the highest.
paired as (
    select
        gases.stay_id,
        gases.charttime,
        gases.pao2,
        coalesce(gases.fio2, inspired_by_day.fio2) as fio2,
        row_number() over (
            partition by gases.stay_id, gases.charttime
            order by inspired_by_day.charttime desc, inspired_by_day.fio2 desc
        ) as recency
    from gases
    left join inspired_by_day
        on
            gases.stay_id = inspired_by_day.stay_id
            and {{ day_of('gases.charttime') }} = inspired_by_day.calendar_day
            and gases.charttime between inspired_by_day.charttime and inspired_by_day.valid_until
)

-- Without an FiO2 there is no ratio: room air is never assumed.
select
    stay_id,
    charttime,
    -- Rounding undoes the trip through a fraction, which would put 56 on 28% just below 200.
    100 * pao2 / {{ as_double(rounded('fio2', 6)) }} as pao2fio2ratio
from paired
where recency = 1 and fio2 is not null
