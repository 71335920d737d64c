-- Each reading of each variable, in one unit and within its limits, on the stay's clock.
with readings as (
    {{ of_each_source('study_readings') }}
    union all
    select * from {{ ref('derived_readings') }}
),

believed as (
    select
        readings.*,
        limits.unit,
        min(readings.priority) over (
            partition by readings.source, readings.stay_id, readings.variable, readings.charttime, readings.recorded_at
        ) as first_priority
    from readings
    inner join {{ variable_limits() }} as limits on readings.variable = limits.variable
    where readings.value between limits.low and limits.high
),

-- Of readings that were charted and recorded together, the lowest priority wins, such as an arterial line over a cuff.
-- What remains is averaged, and volumes of urine are added. A revision is recorded later, and so is a row of its own.
merged as (
    select
        source,
        stay_id,
        variable,
        unit,
        charttime,
        recorded_at,
        {{ exact_sum('value') }} / case when variable = 'urine' then 1 else count(*) end as value,
        case when count(comparator) = count(*) and min(comparator) = max(comparator) then min(comparator) end
            as comparator,
        min(origin) as origin
    from believed
    where priority = first_priority
    group by source, stay_id, variable, unit, charttime, recorded_at
)

select
    merged.source,
    merged.stay_id,
    merged.variable,
    {{ elapsed('hour', 'stays.intime', 'merged.charttime') }} as hour,
    {{ elapsed('hour', 'stays.intime', 'merged.recorded_at') }} as recorded_hour,
    merged.value,
    merged.unit,
    merged.comparator,
    merged.origin
from merged
inner join {{ ref('study_bounds') }} as stays on merged.source = stays.source and merged.stay_id = stays.stay_id
