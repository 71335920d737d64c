-- Mean arterial pressure: as nurses charted it or, in an hour in which they did not, the monitors' mean of that hour.

-- Each vital sign that nurses charted, with a `reading` if it is valid.
with nursing as (
    {{ nursing_readings('pivoted_vital') }}
),

-- Arterial line and cuff at one time are averaged.
charted as (
    select
        patientunitstayid as stay_id,
        {{ at_offset('chartoffset') }} as charttime,
        {{ exact_mean('reading') }} as mean_pressure
    from nursing
    where measure in ('ibp_mean', 'nibp_mean') and reading is not null
    group by patientunitstayid, chartoffset
)

select
    stay_id,
    charttime,
    mean_pressure
from charted
union all
select
    monitored.stay_id,
    monitored.charttime,
    monitored.mean_pressure
from {{ ref('eicu_monitored_pressures') }} as monitored
left join charted on monitored.stay_id = charted.stay_id and monitored.hour_end = {{ hour_ending('charted.charttime') }}
where charted.stay_id is null
