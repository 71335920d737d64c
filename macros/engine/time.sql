{# Seconds since 1970. Every other duration is built on it, because engines disagree on what `datediff` counts. #}
{% macro epoch_seconds(time) -%}
    {{ return(adapter.dispatch('epoch_seconds', 'icu_concepts')(time)) }}
{%- endmacro %}

{% macro seconds_in(unit) %}
    {{ return({'second': 1, 'minute': 60, 'hour': 3600, 'day': 86400}[unit]) }}
{% endmacro %}

{% macro add_hours(time, hours) -%}
    ({{ time }} + ({{ hours }}) * interval '1' hour)
{%- endmacro %}

{# The exact duration, with its fraction: 10:59 to 11:00 is 1/60 hour. #}
{% macro elapsed(unit, start, end) -%}
    (({{ icu_concepts.epoch_seconds(end) }} - {{ icu_concepts.epoch_seconds(start) }}) / {{ icu_concepts.seconds_in(unit) }})
{%- endmacro %}

{# A number for the minute, hour or day that a time falls in. #}
{% macro clock_number(unit, time) -%}
    cast(floor({{ icu_concepts.epoch_seconds(time) }} / {{ icu_concepts.seconds_in(unit) }}) as bigint)
{%- endmacro %}

{# The clock marks passed: 10:59 to 11:00 is 1 hour boundary, and 10:00 to 10:59 is none. #}
{% macro boundaries(unit, start, end) -%}
    ({{ icu_concepts.clock_number(unit, end) }} - {{ icu_concepts.clock_number(unit, start) }})
{%- endmacro %}

{# The first whole hour at or after a time. #}
{% macro hour_ending(time) -%}
    {%- set hour = "date_trunc('hour', " ~ time ~ ')' -%}
    case when {{ hour }} = {{ time }} then {{ time }} else {{ icu_concepts.add_hours(hour, 1) }} end
{%- endmacro %}

{% macro new_year(year) -%}
    make_timestamp({{ year }}, 1, 1, 0, 0, 0)
{%- endmacro %}

{#
    In a select list: repeats the row for each calendar day that an interval touches. Joining on that and `day_of`
    finds the times inside the interval without comparing every time of a long stay with every interval.
#}
{% macro each_day(start, end) -%}
    {{ icu_concepts.each_integer(icu_concepts.day_of(start), icu_concepts.day_of(end)) }}
{%- endmacro %}

{% macro day_of(time) -%}
    {{ icu_concepts.clock_number('day', time) }}
{%- endmacro %}

{# The date whose number `day_of` gave. #}
{% macro date_of_day(day) -%}
    cast(timestamp '1970-01-01 00:00:00' + {{ day }} * interval '24' hour as date)
{%- endmacro %}

{# Stops the run if the session's settings would change times. #}
{% macro check_session() %}
    {% do adapter.dispatch('check_session', 'icu_concepts')() %}
{% endmacro %}

{% macro default__check_session() %}{% endmacro %}

{% macro calendar_days(start, end) -%}
    cast({{ icu_concepts.boundaries('day', 'cast(' ~ start ~ ' as timestamp)', 'cast(' ~ end ~ ' as timestamp)') }} as integer)
{%- endmacro %}
