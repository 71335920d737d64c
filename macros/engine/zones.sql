{# Between plain UTC timestamps and the clocks of a named zone. Neither depends on the session's zone. #}

{% macro utc_to_zone(time, zone) -%}
    {{ return(time if zone in (none, 'UTC') else adapter.dispatch('utc_to_zone', 'icu_concepts')(time, icu_concepts.literal(zone))) }}
{%- endmacro %}

{#
    A time that the clocks showed twice is the later one. One that they skipped is read as if they had not yet been
    put forward, so 02:30 is 03:30.
#}
{% macro zone_to_utc(time, zone) -%}
    {{ return(time if zone in (none, 'UTC') else adapter.dispatch('zone_to_utc', 'icu_concepts')(time, icu_concepts.literal(zone))) }}
{%- endmacro %}

{% macro default__utc_to_zone(time, zone) -%}
    ((({{ time }}) at time zone 'UTC') at time zone {{ zone }})
{%- endmacro %}

{% macro default__zone_to_utc(time, zone) -%}
    ((({{ time }}) at time zone {{ zone }}) at time zone 'UTC')
{%- endmacro %}

{% macro spark__utc_to_zone(time, zone) -%}
    from_utc_timestamp({{ time }}, {{ zone }})
{%- endmacro %}

{# Spark would take the earlier of two. The offset of three hours on is right wherever it gives the same clock time back. #}
{% macro spark__zone_to_utc(time, zone) -%}
    {%- set later = '(to_utc_timestamp(' ~ time ~ " + interval '3' hour, " ~ zone ~ ") - interval '3' hour)" -%}
    case when from_utc_timestamp({{ later }}, {{ zone }}) = {{ time }} then {{ later }} else to_utc_timestamp({{ time }}, {{ zone }}) end
{%- endmacro %}
