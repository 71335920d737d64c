{# mimic-code subtracts irrigant when it goes in, and keeps negative volumes. Reads `entries`. #}
{% macro quirk_negative_urine(volumes) -%}
    {%- if icu_concepts.option('negative_urine') == 'netted' -%}
        {{ volumes }}
    {%- else -%}
(
    select stay_id, charttime, case when measure = 'irrigant_in' then -abs(volume) else volume end as volume
    from entries
) as signed_volumes
    {%- endif -%}
{%- endmacro %}

{# How many hours back each of mimic-code's urine windows reaches, the far end included. #}
{% macro loose_urine_reach() %}
    {{ return({6: 5, 12: 11, 24: 23}) }}
{% endmacro %}

{#
    mimic-code counts its two shorter windows in clock hours, so they reach up to 59 minutes further than the longest
    does. It counts a collection in clock minutes, and rounds the hours covered. Reads `collections`.
#}
{% macro quirk_urine_windows(windows) -%}
    {%- if icu_concepts.option('urine_windows') == 'exact' -%}
        {{ windows }}
    {%- else -%}
        {%- set reach = icu_concepts.loose_urine_reach() -%}
(
    select
        stay_id,
        charttime,
        weight,
        uo
        {%- for hours in reach %},
        {{ icu_concepts.as_double('volume_' ~ hours) }} as volume_{{ hours }},
        {{ icu_concepts.as_double(icu_concepts.rounded(icu_concepts.as_double('minutes_' ~ hours) ~ ' / 60', 6)) }}
            as hours_{{ hours }}
        {%- endfor %}
    from (
        select
            stay_id,
            charttime,
            weight,
            uo
            {%- for column, name in [('volume', 'volume'), ('clock_minutes', 'minutes')] %},
            {%- for hours in (6, 12) %}
            coalesce(
                sum({{ column }}) over earlier_{{ hours }} + sum({{ column }}) over this_hour,
                sum({{ column }}) over earlier_{{ hours }},
                sum({{ column }}) over this_hour
            ) as {{ name }}_{{ hours }},
            {%- endfor %}
            sum({{ column }}) over last_day as {{ name }}_24
            {%- endfor %}
        from (
            select
                *,
                {{ icu_concepts.clock_number('hour', 'charttime') }} as clock_hour,
                {{ icu_concepts.boundaries('minute', 'collected_from', 'charttime') }}
                    as clock_minutes
            from collections
        ) as clocked
        window
            this_hour as (partition by stay_id, clock_hour order by charttime),
            earlier_6 as (partition by stay_id order by clock_hour range between {{ reach[6] }} preceding and 1 preceding),
            earlier_12 as (partition by stay_id order by clock_hour range between {{ reach[12] }} preceding and 1 preceding),
            last_day as (
                partition by stay_id order by charttime
                range between interval '{{ reach[24] * 3600 }}' second preceding and current row
            )
    ) as sums
) as loose_windows
    {%- endif -%}
{%- endmacro %}
