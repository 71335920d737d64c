-- The hospitals that have none of these feeds, and their stays.
{% set feeds = feeds | default(['hospital_charts_infusions']) %}

with hospitals as (
    select
        count(*) as stays,
        {% for feed in feeds %}
        {{ 'and' if not loop.first }} max({{ feed }}) = 0
        {% endfor %} as is_silent
    from {{ ref('study_stays') }}
    where hospital_id is not null
    group by source, hospital_id
)

select
    count(*) as hospitals,
    count(*) filter (where is_silent) as silent_hospitals,
    coalesce(sum(stays) filter (where is_silent), 0) as silent_stays
from hospitals
