-- How many readings study.measurements leaves out, and why. A result counts once for each stay that it belongs to.
with readings as (
    {{ all_readings(of_each_source('study_readings')) }}
),

rejected as (
    select
        source,
        readings.variable as name,
        case
            when stays.intime is null then 'no stay with an entry time'
            when readings.value is null then 'no believable number in a known unit, scale or specimen'
            when readings.value < readings.low then 'below the limit'
            when readings.value > readings.high then 'above the limit'
        end as reason
    from readings
    left join {{ ref('study_bounds') }} as stays using (source, stay_id)
)

select
    source,
    name,
    reason,
    count(*) as rejected_rows
from rejected
where reason is not null
group by source, name, reason
