-- How many readings study.measurements leaves out, and why. A result counts once for each stay that it belongs to.
with readings as (
    {{ all_readings(of_each_source('study_readings')) }}
),

rejected as (
    select
        source,
        variable as name,
        case
            when value is null then 'no believable number in a known unit, scale or specimen'
            when value < low then 'below the limit'
            else 'above the limit'
        end as reason
    from readings
    where value is null or value < low or value > high
)

select
    source,
    name,
    reason,
    count(*) as rejected_rows
from rejected
group by source, name, reason
