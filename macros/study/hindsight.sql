{# What study.hourly may know, and when. Times are hours since ICU entry. #}

{% macro look_back_hours() %}{{ return(168) }}{% endmacro %}

{# Charted at most 7 days before ICU entry, and recorded by ICU exit. Both ends are included. It reads the stay's `intime` and `outtime`. #}
{% macro is_in_reach(charted, recorded) -%}
    (
        {{ charted }} >= -{{ icu_concepts.look_back_hours() }}
        and {{ recorded }} <= greatest({{ icu_concepts.elapsed('hour', 'intime', 'outtime') }}, 0)
    )
{%- endmacro %}

{# The first whole hour at or after the recording, and 0 for what was recorded before entry. #}
{% macro hour_that_knows(recorded) -%}
    cast(greatest(ceil({{ recorded }}), 0) as integer)
{%- endmacro %}

{# The rows of study.measurements in reach. `charted` and `recorded` are its `hour` and `recorded_hour`, and `hour` is the first that knows the row. #}
{% macro known_readings(variables) -%}
    select
        readings.source, readings.stay_id, readings.variable, readings.hour as charted, readings.recorded_hour as recorded,
        {{ icu_concepts.hour_that_knows('readings.recorded_hour') }} as hour, readings.value, readings.comparator, readings.origin
    from {{ ref('study_measurements') }} as readings
    inner join {{ ref('study_bounds') }} as stays on readings.source = stays.source and readings.stay_id = stays.stay_id
    where readings.variable in ({{ icu_concepts.literals(variables) }})
        and {{ icu_concepts.is_in_reach('readings.hour', 'readings.recorded_hour') }}
{%- endmacro %}

{#
    For each stay and hour, each variable's latest value among those known by then, and when that was charted, as
    NAME and NAME_charted. The last charted wins, and then the last recorded, so a result that arrives after a more recent
    one never shows. `readings` is a query such as `known_readings`. The rows are those of `hours`, which must have
    every hour from the first that knows a reading; without it, they are the hours that bring news.
#}
{% macro latest_readings(variables, readings=none, hours=none) -%}
    select
        source, stay_id, hour
        {%- for name in variables %},
        {{ icu_concepts.latest_known_by('value_' ~ loop.index, 'hour', 'source, stay_id') }} as {{ adapter.quote(name) }},
        {{ icu_concepts.latest_known_by('charted_' ~ loop.index, 'hour', 'source, stay_id') }} as {{ adapter.quote(name ~ '_charted') }}
        {%- endfor %}
    from {% if hours %}{{ hours }} as hours left join {% endif %}(
        select
            source, stay_id, hour
            {%- for name in variables %},
            max(case when nth = {{ loop.index }} then value end) as value_{{ loop.index }},
            max(case when nth = {{ loop.index }} then charted end) as charted_{{ loop.index }}
            {%- endfor %}
        from (
            select
                *,
                coalesce(lead(hour) over (partition by source, stay_id, nth order by hour, charted, recorded) > hour, true) as wins_hour,
                max(charted) over (partition by source, stay_id, nth order by hour, charted, recorded rows unbounded preceding) as newest_so_far
            from (
                select source, stay_id, wanted.nth, hour, charted, recorded, value
                from ({{ readings or icu_concepts.known_readings(variables) }}) as readings
                inner join (values {% for name in variables %}({{ icu_concepts.literal(name) }}, {{ loop.index }}){{ ', ' if not loop.last }}{% endfor %})
                    as wanted (variable, nth) on readings.variable = wanted.variable
            ) as numbered
        ) as ranked
        where wins_hour and charted = newest_so_far
        group by source, stay_id, hour
    ) as news{% if hours %} using (source, stay_id, hour){% endif %}
{%- endmacro %}
