-- At each hour, the most recently charted value of each measure among those recorded so far, and its age in hours.
{% set measures = study_rules().measures %}

with clock as (
    {{ study_clock() }}
),

readings as (
    {{ of_each_source('study_readings') }}
),

ranked as (
    select
        *,
        row_number() over (partition by source, stay_id, measure, hour order by charted desc, recorded desc) as recency,
        max(charted) over (partition by source, stay_id, measure order by hour) as newest_so_far
    from readings
    where measure in ({{ literals(measures) }})
),

-- A result that arrives after a more recent one is never the latest.
news as (
    select
        source,
        stay_id,
        hour,
        {% for measure in measures %}
        max({{ reading_of(measure, 'charted') }}) as {{ measure }}_charted,
        {% endfor %}
        {{ pivot('max', measures) }}
    from ranked
    where recency = 1 and charted = newest_so_far
    group by source, stay_id, hour
)

select
    clock.source,
    clock.stay_id,
    {% for measure in measures %}
    {{ latest_known('news.' ~ measure, 'clock.hour_end', within='clock.source, clock.stay_id') }} as {{ measure }},
    clock.hour - max(news.{{ measure }}_charted) over (
        partition by clock.source, clock.stay_id order by clock.hour_end
    ) as {{ measure }}_age,
    {% endfor %}
    clock.hour
from clock
left join news on clock.source = news.source and clock.stay_id = news.stay_id and clock.hour = news.hour
