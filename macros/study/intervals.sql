{#
    Summarises the column `value` of `intervals` over each of the `windows`. Both have a `stay_id`, a `starttime` and an
    `endtime`, and `key` names the columns that tell the windows apart. Of intervals with the same ends the highest
    counts; others must not overlap. A window that holds no value has no row.

      peak                the highest value, however brief
      sustained_peak      the highest that was reached or exceeded, without a break, for `sustained_minutes`
      time_weighted_mean  over the hours observed
      hours_observed      the time that has a value
#}
{% macro summarise_intervals(intervals, value, windows, sustained_minutes, key=['stay_id']) -%}
    {%- set keys, needed = key | join(', '), sustained_minutes * 60 -%}
    {%- set ahead = 'partition by ' ~ keys ~ ' order by from_second range between current row and ' ~ [needed - 1, 0] | max ~ ' following' -%}
    select
        {{ keys }},
        max(level) as peak,
        max(case when covered >= {{ needed }} and covered = reached - from_second then lowest end) as sustained_peak,
        {{ icu_concepts.exact_sum('level * (to_second - from_second)') }} / sum(to_second - from_second) as time_weighted_mean,
        {{ icu_concepts.as_double('sum(to_second - from_second)') }} / 3600 as hours_observed
    from (
        select
            *,
            min(level) over ({{ ahead }}) as lowest,
            sum(to_second - from_second) over ({{ ahead }}) as covered,
            max(to_second) over ({{ ahead }}) as reached
        from (
            select {{ keys }}, from_second, to_second, max(level) as level
            from (
                select
                    {% for column in key %}windows.{{ column }}, {% endfor %}
                    {{ icu_concepts.clock_number('second', 'greatest(intervals.starttime, windows.starttime)') }} as from_second,
                    {{ icu_concepts.clock_number('second', 'least(intervals.endtime, windows.endtime)') }} as to_second,
                    {{ icu_concepts.as_double('intervals.' ~ value) }} as level
                from {{ intervals }} as intervals
                inner join {{ windows }} as windows
                    on intervals.stay_id = windows.stay_id and intervals.starttime < windows.endtime and intervals.endtime > windows.starttime
            ) as clipped
            where level is not null and to_second > from_second
            group by {{ keys }}, from_second, to_second
        ) as pieces
    ) as looking_ahead
    group by {{ keys }}
{%- endmacro %}
