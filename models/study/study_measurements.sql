-- Each reading of each variable, in one unit and within its limits, on the stay's clock.

-- Nearly every reading stands alone, so only the others are ranked. Reading the input anew is quicker than keeping it.
with repeats as (
    select
        source,
        stay_id,
        variable,
        charttime,
        recorded_at,
        min(priority) as first_priority
    from ({{ all_readings(of_each_source('study_readings')) }}) as readings
    where value between low and high
    group by source, stay_id, variable, charttime, recorded_at
    having count(*) > 1
),

merged as (
    select
        source,
        stay_id,
        variable,
        charttime,
        recorded_at,
        readings.value,
        readings.unit,
        readings.comparator,
        readings.origin
    from ({{ all_readings(of_each_source('study_readings')) }}) as readings
    left join repeats using (source, stay_id, variable, charttime, recorded_at)
    where readings.value between readings.low and readings.high and repeats.first_priority is null
    union all
    -- Of readings that were charted and recorded together, the lowest priority wins, such as an arterial line over a
    -- cuff. What remains is averaged, and urine is added. A revision is recorded later, and so is a row of its own.
    select
        source,
        stay_id,
        variable,
        charttime,
        recorded_at,
        {{ exact_sum('readings.value') }} / case when variable = 'urine' then 1 else count(*) end as value,
        readings.unit,
        case
            when count(readings.comparator) = count(*) and min(readings.comparator) = max(readings.comparator)
                then min(readings.comparator)
        end as comparator,
        min(readings.origin) as origin
    from ({{ all_readings(of_each_source('study_readings')) }}) as readings
    inner join repeats using (source, stay_id, variable, charttime, recorded_at)
    where readings.value between readings.low and readings.high and readings.priority = repeats.first_priority
    group by source, stay_id, variable, charttime, recorded_at, readings.unit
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
where stays.intime is not null
