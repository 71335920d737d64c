-- Written by `make generate` from models/mimiciv/organfailure/ards.sql. Edit that, not this.
-- The oxygenation and pressure criteria of ARDS, by the Berlin definition (2012) and the global one (Matthay 2024).
-- This is not a diagnosis: opacities, a cause other than the heart, and the time since an insult are not known here.
with definitions as (
    select 'berlin' as definition
    union all
    select 'global' as definition
),

-- Berlin takes only arterial gases, and no high flow. A reading is assessable with a PEEP or, on high flow, a flow.
assessable as (
    select
        readings.stay_id,
        definitions.definition,
        readings.charttime,
        readings.support,
        {{ as_compared('readings.pf_ratio') }} as pf_ratio,
        case when definitions.definition = 'global' then {{ as_compared('readings.sf_ratio') }} end as sf_ratio,
        -- Flow in L/min, and PEEP in cmH2O.
        case
            when readings.support = 'HFNC' then {{ as_compared('readings.o2_flow') }} >= 30
            else {{ as_compared('readings.peep') }} >= 5
        end as has_enough_support
    from {{ ref('clif_common_ards_readings') }} as readings
    cross join definitions
    where
        (definitions.definition = 'global' or (readings.pf_ratio is not null and readings.support <> 'HFNC'))
        and case when readings.support = 'HFNC' then readings.o2_flow else readings.peep end is not null
),

-- PaO2/FiO2 is in mmHg. Of both ratios at one time, the worse counts.
low as (
    select
        stay_id,
        definition,
        charttime,
        case
            when support <> 'InvasiveVent' then 'non_intubated'
            when pf_ratio <= 100 or sf_ratio <= 148 then 'severe'
            when pf_ratio <= 200 or sf_ratio <= 235 then 'moderate'
            else 'mild'
        end as severity,
        -- The earliest low reading 6 (by default) to 24 hours later confirms this one, whatever lies between.
        min(charttime) over (
            partition by stay_id, definition order by charttime
            range between interval '{{ option("ards_confirm_hours") }}' hour following and interval '24' hour following
        ) as confirmed_time
    from assessable
    where has_enough_support and (pf_ratio <= 300 or sf_ratio <= 315)
),

-- The earliest reading that is confirmed has the earliest confirmation too.
onsets as (
    select
        stay_id,
        definition,
        min(charttime) as onset_time,
        min(confirmed_time) as confirmed_time
    from low
    where confirmed_time is not null
    group by stay_id, definition
),

assessed as (
    select distinct
        stay_id,
        definition
    from assessable
)

select
    stays.subject_id,
    stays.hadm_id,
    stays.stay_id,
    definitions.definition,
    case when onsets.stay_id is not null then 1 when assessed.stay_id is not null then 0 end as oxygenation_met,
    onsets.onset_time,
    onsets.confirmed_time,
    confirming.severity
from {{ ref('clif_stays') }} as stays
cross join definitions
left join assessed on stays.stay_id = assessed.stay_id and definitions.definition = assessed.definition
left join onsets on stays.stay_id = onsets.stay_id and definitions.definition = onsets.definition
left join low as confirming
    on
        onsets.stay_id = confirming.stay_id and onsets.definition = confirming.definition
        and onsets.confirmed_time = confirming.charttime
where stays.stay_id in (select supported.stay_id from {{ ref('clif_respiratory_support') }} as supported)
