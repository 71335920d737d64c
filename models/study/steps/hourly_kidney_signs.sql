-- At each hour, whether something was recorded in it by which kidney injury could be staged (KDIGO 2012).
with measured as (
    {{ known_readings(['creatinine', 'weight']) }}
),

readings as (
    select
        source,
        stay_id,
        variable as measure,
        charted,
        hour
    from measured
    union all
    select
        source,
        stay_id,
        mark as measure,
        charted,
        hour
    from {{ ref('recorded_marks') }}
),

creatinines as (
    select
        *,
        cast(round(charted * 3600) as bigint) as charted_second
    from readings
    where measure = 'creatinine'
),

-- A baseline is a result of the 7 days before.
baselines as (
    select
        *,
        min(hour) over (
            partition by source, stay_id order by charted_second
            range between {{ 7 * 24 * 3600 }} preceding and 1 preceding
        ) as baseline_hour
    from creatinines
),

-- Signs count from ICU entry. A creatinine can be staged once both it and a baseline are recorded.
signs as (
    select
        source,
        stay_id,
        greatest(hour, baseline_hour) as hour
    from baselines
    where baseline_hour is not null and charted >= 0
    union distinct
    select
        source,
        stay_id,
        hour
    from readings
    where measure = 'dialysis' and charted >= 0
),

first_known as (
    select
        source,
        stay_id,
        min(hour) filter (where measure = 'weight') as weighed_from,
        min(hour) filter (where measure = 'chronic_dialysis') as chronic_from
    from readings
    where measure in ('weight', 'chronic_dialysis')
    group by source, stay_id
)

select
    urine.source,
    urine.stay_id,
    urine.hour,
    case
        when urine.hour >= first_known.chronic_from then 0
        when signs.hour is not null then 1
        when urine.has_new_rate and urine.hour >= first_known.weighed_from then 1
        else 0
    end as aki_assessable
from {{ ref('hourly_urine') }} as urine
left join signs on urine.source = signs.source and urine.stay_id = signs.stay_id and urine.hour = signs.hour
left join first_known on urine.source = first_known.source and urine.stay_id = first_known.stay_id
