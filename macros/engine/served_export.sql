{#
    A column of a site's export on a server, as its declared type. `kind` says how it is stored: as text, a number, a
    boolean, an instant (given in UTC), a clock time, a date, or anything else. A number's `digits` are its text if it
    is an exact whole one.
#}
{% macro served_export_column(engine, table, label, name, value, kind, digits) %}
    {% set column, faults = table.columns[name], icu_concepts.export_faults() %}
    {% set wanted, place = column.data_type, {'engine': engine, 'label': label, 'name': name, 'value': value, 'type': column.data_type} %}
    {% set text = '(' ~ icu_concepts.without_marks('cast(' ~ value ~ ' as ' ~ icu_concepts.text_type() ~ ')') ~ ')' %}
    {% if wanted == 'timestamp' and kind == 'instant' %}
        {{ return(value) }}
    {% elif wanted == 'timestamp' and (kind == 'clock' or (kind == 'date' and icu_concepts.may_be_date(table, name))) %}
        {{ return(icu_concepts.from_site_clock(table, name, 'cast(' ~ value ~ ' as timestamp)', icu_concepts.served_stop(place, faults.no_zone))) }}
    {% elif wanted == 'timestamp' and kind == 'text' %}
        {{ return(icu_concepts.served_time(table, place, text)) }}
    {% elif icu_concepts.is_text_id(table, name) and kind == 'text' %}
        {% set is_rounded = icu_concepts.matches(text, icu_concepts.literal(icu_concepts.rounded_id_pattern())) %}
        {{ return('case when ' ~ is_rounded ~ ' then ' ~ icu_concepts.served_stop(place, faults.rounded_id) ~ ' else ' ~ text ~ ' end') }}
    {% elif wanted == 'varchar' and (kind == 'text' or icu_concepts.takes_any_type(table, name)) %}
        {{ return(text) }}
    {% elif icu_concepts.is_text_id(table, name) and kind == 'number' %}
        {% set sql, fault = digits, faults.inexact_id %}
    {% elif wanted == 'double' and kind in ('text', 'number') %}
        {# Through text, or else a 32-bit 0.1 would exceed 0.1. No cast may fail, since its error would quote the value. #}
        {% set spelling = icu_concepts.literal('^[-+]?([0-9]{1,99}([.][0-9]{0,99})?|[.][0-9]{1,99})([eE][-+]?0?[0-9]{1,2})?$') %}
        {% set number = 'cast(' ~ text ~ ' as ' ~ adapter.dispatch('type_double', 'icu_concepts')() ~ ')' %}
        {{ return(
            'case when ' ~ icu_concepts.matches(text, spelling) ~ ' then case when abs(' ~ number ~ ') < ' ~ icu_concepts.too_large_to_read()
            ~ ' then ' ~ number ~ ' end when lower(' ~ text ~ ") not in ('inf', '-inf', 'infinity', '-infinity') then "
            ~ icu_concepts.served_stop(place, 'is not a number such as 1234.5') ~ ' end'
        ) }}
    {% else %}
        {# A column without values may have any type. #}
        {% set sql = icu_concepts.null_as(column) %}
        {% set fault = faults.no_clock if (wanted, kind) == ('timestamp', 'date')
            else 'is not stored as ' ~ {'varchar': 'text', 'double': 'a number', 'timestamp': 'a time'}[wanted] %}
    {% endif %}
    {{ return('coalesce(' ~ sql ~ ', case when ' ~ text ~ ' is not null then ' ~ icu_concepts.served_stop(place, fault) ~ ' end)') }}
{% endmacro %}

{% macro served_time(table, place, text) -%}
    {%- set parts, faults = icu_concepts.time_patterns(), icu_concepts.export_faults() -%}
    {%- set no_time = icu_concepts.served_stop(place, faults.no_time) -%}
    {%- set shown = icu_concepts.captured(text, '^(' ~ parts.day ~ '(?:[ T][0-9:]+(?:[.][0-9]{1,6})?)?)') -%}
    {%- set clock = 'coalesce(' ~ icu_concepts[place.engine ~ '_try_timestamp']('replace(' ~ shown ~ ", '/', '-')") ~ ', ' ~ no_time ~ ')' -%}
    {%- set offset = icu_concepts.captured('replace(' ~ text ~ ", ':', '')", '([-+][0-9]+)$') -%}
    {%- set hhmm = 'coalesce(cast(rpad(' ~ offset ~ ", 5, '0') as integer), 0)" -%}
    case
        when {{ icu_concepts.matches(text, icu_concepts.literal('^' ~ parts.day ~ parts.clock ~ parts.zone ~ '$')) }}
            then {{ clock }} - cast(({{ hhmm }} - {{ hhmm }} % 100) * 0.6 + {{ hhmm }} % 100 as integer) * interval '1' minute
    {%- if not icu_concepts.may_be_date(table, place.name) %}
        when {{ icu_concepts.matches(text, icu_concepts.literal('^' ~ parts.day ~ '$')) }} then {{ icu_concepts.served_stop(place, faults.no_clock) }}
    {%- endif %}
        when {{ icu_concepts.matches(text, icu_concepts.literal('^' ~ parts.day ~ '(?:' ~ parts.clock ~ ')?$')) }}
            then {{ icu_concepts.from_site_clock(table, place.name, clock, icu_concepts.served_stop(place, faults.no_zone)) }}
        when {{ text }} is not null then {{ no_time }}
    end
{%- endmacro %}

{# An expression of the column's type that stops the query. #}
{% macro served_stop(place, fault) %}
    {% set message = place.label ~ ' has a value in ' ~ place.name ~ ' that ' ~ fault ~ '.' %}
    {{ return(icu_concepts[place.engine ~ '_stop_as'](message, place.value, place.type)) }}
{% endmacro %}

{% macro spark_stop_as(message, value, type) %}
    {{ return('cast(' ~ icu_concepts.spark_error(message) ~ ' as ' ~ icu_concepts.spark_type(type) ~ ')') }}
{% endmacro %}

{% macro postgres_stop_as(message, value, type) %}
    {% set error = icu_concepts.postgres_error(message, value) %}
    {{ return({'varchar': '@::text', 'double': '@::double precision', 'timestamp': "(timestamp 'epoch' + @ * interval '1' second)"}[type].replace('@', error)) }}
{% endmacro %}

{# Of text with a sound clock, and three numbers between hyphens for its day. NULL if the calendar has no such day. #}
{% macro spark_try_timestamp(text) %}{{ return('try_cast(' ~ text ~ ' as timestamp)') }}{% endmacro %}

{% macro postgres_try_timestamp(text) -%}
    {%- set year, month = 'left(' ~ text ~ ', 4)::integer', 'split_part(' ~ text ~ ", '-', 2)::integer" -%}
    case when {{ year }} > 0 and {{ month }} between 1 and 12 then
        case when split_part(translate({{ text }}, ' T', '--'), '-', 3)::integer
            between 1 and date_part('day', make_date({{ year }}, {{ month }}, 1) + interval '1 month -1 day') then ({{ text }})::timestamp end
    end
{%- endmacro %}
