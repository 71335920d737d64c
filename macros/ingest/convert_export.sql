{# As `converted`, for the columns of a site's export that have rules of their own; none for the others. #}
{% macro converted_export(table, label, name, found, needs_clock) %}
    {% set wanted, value, faults = table.columns[name].data_type, 'raw."' ~ name ~ '"', icu_concepts.export_faults() %}
    {% set is_text = icu_concepts.is_text(found) %}
    {% if wanted == 'timestamp' and is_text %}
        {{ return(icu_concepts.time_from_text(table, label, name, needs_clock)) }}
    {% elif wanted == 'timestamp' and (icu_concepts.is_zoned(found) or found == 'timestamp in utc') %}
        {% set instant = value ~ ('::timestamptz' if icu_concepts.is_zoned(found) else '') %}
        {{ return('case when isfinite(' ~ instant ~ ') then make_timestamp(epoch_us(' ~ instant ~ ')) end') }}
    {% elif wanted == 'timestamp' and (found.startswith('timestamp') or (found == 'date' and icu_concepts.may_be_date(table, name))) %}
        {% set time = '(case when isfinite(' ~ value ~ ') then ' ~ value ~ '::timestamp end)' %}
        {{ return(icu_concepts.from_site_clock(table, name, time, icu_concepts.stop_at(label, name, faults.no_zone) ~ '::timestamp')) }}
    {% elif icu_concepts.is_text_id(table, name) and is_text %}
        {{ return(icu_concepts.id_from_text(label, name)) }}
    {% elif icu_concepts.is_text_id(table, name) and icu_concepts.is_number(found) %}
        {# Beyond these, a float cannot tell one id from the next. #}
        {% set is_exact = '@ = floor(@) and abs(@) < ' ~ {'float': 2 ** 24, 'double': 2 ** 53}.get(found, '1e38') %}
        {% set digits = 'case when @ is null or isnan(@) then null when ' ~ is_exact ~ ' then @::hugeint::varchar else ' %}
        {{ return(digits.replace('@', value) ~ icu_concepts.stop_at(label, name, faults.inexact_id) ~ ' end') }}
    {% elif wanted == 'varchar' and (is_text or icu_concepts.takes_any_type(table, name)) %}
        {{ return(icu_concepts.without_marks(value ~ '::varchar')) }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}

{% macro id_from_text(label, name) -%}
    {%- set text = 'raw."' ~ name ~ '"::varchar' -%}
    case
                when case when contains({{ text }}, '+') then regexp_matches({{ text }}, '{{ icu_concepts.rounded_id_pattern() }}') end
                    then {{ icu_concepts.stop_at(label, name, icu_concepts.export_faults().rounded_id) }}
                when case when strlen({{ text }}) >= {{ name | length }} then {{ icu_concepts.is_header(text, name) }} end
                    then {{ icu_concepts.stop_at_header(label) }}
                else {{ icu_concepts.without_marks(text) }}
            end
{%- endmacro %}

{# The first case is the usual spelling, which DuckDB reads as it stands. #}
{% macro time_from_text(table, label, name, needs_clock) -%}
    {%- set text, parts, faults = 'raw."' ~ name ~ '"::varchar', icu_concepts.time_patterns(), icu_concepts.export_faults() -%}
    {%- set no_time = icu_concepts.stop_at(label, name, faults.no_time) -%}
    {%- set respelled = "regexp_replace(regexp_replace(trim(" ~ text ~ "), '([ T]\\d+:\\d\\d)( ?[-+A-Z])', '\\1:00\\2'), ' ?(UTC|GMT|Z)$| ([-+])', '\\2')" -%}
    {%- set with_offset = respelled ~ " || case when regexp_matches(" ~ text ~ ", '[CTZ] *$') then '+00' else '' end" -%}
    {%- set local = 'coalesce(raw."' ~ name ~ ' cast", ' ~ no_time ~ ')' -%}
    case
                when regexp_full_match({{ text }}, '{{ parts.day }}[ T](?:[01]\d|2[0-3]):\d\d:\d\d(?:[.]\d+)?(?:Z|[-+](?:0\d|1[0-4])(?::[0-5]\d)?)')
                    then coalesce(make_timestamp(epoch_us(try_cast({{ text }} as timestamptz))), {{ no_time }})
                when ({{ icu_concepts.without_marks(text) }}) is null then null
                when regexp_full_match({{ text }}, ' *{{ parts.day }}{{ parts.clock }}{{ parts.zone }} *')
                    then coalesce(make_timestamp(epoch_us(try_cast({{ with_offset }} as timestamptz))), {{ no_time }})
        {%- if needs_clock %}
                when regexp_full_match({{ text }}, ' *{{ parts.day }} *') then {{ icu_concepts.stop_at(label, name, faults.no_clock) }}
        {%- endif %}
                when regexp_full_match({{ text }}, ' *{{ parts.day }}(?:{{ parts.clock }})? *')
                    then {{ icu_concepts.from_site_clock(table, name, local, icu_concepts.stop_at(label, name, faults.no_zone)) }}
                when {{ icu_concepts.is_header(text, name) }} then {{ icu_concepts.stop_at_header(label) }}
                else {{ no_time }}
            end
{%- endmacro %}
