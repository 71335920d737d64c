{#
    What holds on every engine for a `site_export`, a table that a hospital's own programs wrote. It has no original to
    go back to, so it is read as those programs write it: ids are text, and times state their zone.
#}
{% macro is_site_export(table) %}{{ return(table.config.meta.get('site_export', false)) }}{% endmacro %}

{% macro is_text_id(table, name) %}{{ return(icu_concepts.is_site_export(table) and name.endswith('_id')) }}{% endmacro %}

{# A flag, or a word that a converter may have taken for a number or a boolean. Staging makes sense of its text. #}
{% macro takes_any_type(table, name) %}{{ return(name in table.config.meta.get('any_type_as_text', [])) }}{% endmacro %}

{% macro may_be_date(table, name) %}{{ return(name in table.config.meta.get('may_be_dates', [])) }}{% endmacro %}

{# No id or category is spelled like this, so each means that the value is missing. #}
{% macro exported_marks() %}{{ return(['', 'NaN', 'NaT', 'None', 'null'] + icu_concepts.missing_marks()) }}{% endmacro %}

{% macro without_marks(text) -%}
    case when trim({{ text }}) not in ({{ icu_concepts.literals(icu_concepts.exported_marks()) }}) then trim({{ text }}) end
{%- endmacro %}

{# Regular expressions for the parts of a time, which all engines read alike. #}
{% macro time_patterns() %}
    {{ return({
        'day': '[0-9]{4}[-/][0-9][0-9]?[-/][0-9][0-9]?',
        'clock': '[ T](?:[01]?[0-9]|2[0-3]):[0-5][0-9](?::[0-5][0-9](?:[.][0-9]+)?)?',
        'zone': ' ?(?:Z|UTC|GMT|[-+](?:0[0-9]|1[0-4])(?::?[0-5][0-9])?)',
    }) }}
{% endmacro %}

{# A number as a spreadsheet rounds it. #}
{% macro rounded_id_pattern() %}{{ return('^[0-9]([.,][0-9]+)?[eE][+][0-9]+$') }}{% endmacro %}

{# Each ends "has a value in that column that". #}
{% macro export_faults() %}
    {{ return({
        'no_zone': 'states no time zone. Name the zone of such times in the option clif_timezone, as in --set clif_timezone=America/Chicago',
        'no_clock': 'is a date without its time of day. Export it again, with the time',
        'no_time': 'is not written as 2024-12-31 23:59:00+00:00, with Z, UTC or an offset for its zone. '
            ~ 'Days and months in another order, and names such as CST, can mean several times: export it again',
        'rounded_id': 'is a rounded number, as in 2.96E+07. Export it again, with its ids as text',
        'inexact_id': 'is not an exact whole number. Export it again, with its ids as text',
    }) }}
{% endmacro %}

{#
    A time that states no zone, in UTC. `refusal` is SQL that stops the query. A bare date of death needs no zone, but
    becomes the site's midnight if it has one, so that `site_time` gives the date back.
#}
{% macro from_site_clock(table, name, time, refusal) -%}
    {%- set zone = icu_concepts.site_zone() -%}
    {%- if zone -%}
        {{ icu_concepts.zone_to_utc(time, zone) }}
    {%- else -%}
        case {% if icu_concepts.may_be_date(table, name) %}when {{ time }} = date_trunc('day', {{ time }}) then {{ time }} {% endif -%}
            when {{ time }} is not null then {{ refusal }} end
    {%- endif -%}
{%- endmacro %}
