-- How many readings study.measurements leaves out, and why. A result counts once for each stay that it belongs to.
with readings as (
    {{ of_each_source('study_readings') }}
    union all
    select * from {{ ref('derived_readings') }}
),

rejected as (
    select
        readings.source,
        readings.variable as name,
        case
            when readings.value is null then 'no believable number in a known unit, scale or specimen'
            when readings.value < limits.low then 'below the limit'
            else 'above the limit'
        end as reason
    from readings
    inner join {{ variable_limits() }} as limits on readings.variable = limits.variable
    where readings.value is null or readings.value < limits.low or readings.value > limits.high
)

select
    source,
    name,
    reason,
    count(*) as rejected_rows
from rejected
group by source, name, reason
