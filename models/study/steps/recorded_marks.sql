-- Each mark that is in reach of its stay, in hours since ICU entry. `hour` is the first whole hour that knows it.
with marks as (
    {{ of_each_source('study_marks') }}
),

timed as (
    select
        marks.*,
        {{ elapsed('hour', 'stays.intime', 'marks.charttime') }} as charted,
        {{ elapsed('hour', 'stays.intime', 'marks.recorded_at') }} as recorded,
        stays.intime,
        stays.outtime
    from marks
    inner join {{ ref('study_bounds') }} as stays on marks.source = stays.source and marks.stay_id = stays.stay_id
)

select
    source,
    stay_id,
    mark,
    charted,
    recorded,
    {{ hour_that_knows('recorded') }} as hour
from timed
where {{ is_in_reach('charted', 'recorded') }}
