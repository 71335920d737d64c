{#
    Turns the columns that a file has into those that the YAML declares. DuckDB's own casts round 1.5, drop "PM" and
    zones, and quote the value when they fail. These stop instead, and name only the file, the column and the cause.
#}
{% macro select_converted(table, label, reader, types) -%}
    select
        {%- for name, column in table.columns.items() %}
            {%- set may_be_number = name in table.config.meta.get('numbers_as_text', []) %}
            {{ icu_concepts.converted(label, name, types.get(name, 'varchar'), column.data_type, may_be_number) }} as "{{ name }}"{{ ',' if not loop.last }}
        {%- endfor %}
    from {{ reader }} as raw
    {#- Spreadsheets save rows of nothing but separators. #}
    where raw."{{ table.columns | join('" is not null or raw."') }}" is not null
{%- endmacro %}

{% macro converted(label, name, found, wanted, may_be_number) %}
    {% set value = 'raw."' ~ name ~ '"' %}
    {% set is_text = found.startswith(('varchar', 'enum')) %}
    {% set is_number = modules.re.match('u?(tiny|small|big|huge)?int|decimal|float|double', found) %}
    {% if found in ('float', 'double') %}
        {# NaN would exceed every threshold. #}
        {% set value = 'case when isfinite(' ~ value ~ ') then ' ~ value ~ ' end' %}
    {% elif is_text %}
        {% set value = 'nullif(' ~ value ~ "::varchar, '')" %}
    {% endif %}
    {% if found == wanted or (wanted == 'varchar' and is_text) %}
        {{ return(value) }}
    {% endif %}

    {% if is_text %}
        {% set sql, fault = icu_concepts.from_text(wanted) %}
    {% elif is_number and wanted in ('integer', 'smallint') %}
        {# A 32-bit float cannot tell one identifier from the next above 2^24. #}
        {% set sql = 'case when @ = floor(@)' ~ (' and abs(@) < 16777216' if found == 'float' else '') ~ ' then try(@::' ~ wanted ~ ') end' %}
        {% set fault = 'is not an exact whole number in the range of the column' %}
    {% elif is_number and (wanted == 'double' or may_be_number) %}
        {# Through text, or else a 32-bit 0.1 would exceed 0.1. #}
        {{ return('(' ~ value ~ ')::varchar::' ~ wanted) }}
    {% elif wanted in ('timestamp', 'date') and (found.startswith('timestamp') or (found == 'date' and name.endswith('date'))) %}
        {{ return('(' ~ value ~ (" at time zone 'UTC'" if found.endswith('time zone') else '') ~ ')::' ~ wanted) }}
    {% else %}
        {# A column without values may have any type. #}
        {% set sql = 'null::' ~ wanted %}
        {% set fault = 'is stored as ' ~ found ~ ', not as ' ~ (
            'text, so codes may have lost their zeros. Convert the original again, with that column as text'
            if wanted == 'varchar' else 'a ' ~ wanted
        ) %}
    {% endif %}
    {% set message = icu_concepts.literal('[icu-concepts] ' ~ label ~ ' has a value in ' ~ name ~ ' that ' ~ fault ~ '.') %}
    {% set checked = 'coalesce(' ~ sql.replace('@', '(' ~ value ~ ')') ~ ', case when ' ~ value ~ ' is not null then error(' ~ message ~ ') end)' %}
    {% if wanted == 'double' %}
        {% set checked = 'case when isfinite(' ~ checked ~ ') then try((' ~ value ~ ')::double) end' %}
    {% endif %}
    {{ return(checked) }}
{% endmacro %}

{# The value of the text `@`, or NULL if its spelling leaves doubt; and what to say then. #}
{% macro from_text(wanted) %}
    {% if wanted == 'double' %}
        {{ return(['try(@::double)', 'is not a number such as 1234.5']) }}
    {% elif wanted in ('timestamp', 'date') %}
        {% set pattern = '\\d{4}[-/]\\d\\d?[-/]\\d\\d?([ T]\\d\\d?:\\d\\d:\\d\\d([.]\\d+)?(Z| UTC|[+]00(:?00)?)?)?' %}
        {% set fault = 'is not written as ' ~ ('2150-12-31' if wanted == 'date' else '2150-12-31 23:59:59, with no zone but UTC')
            ~ '. Spreadsheets swap days and months, and drop centuries and seconds: use the original file' %}
    {% else %}
        {# R writes 3e+07 only where that is exact, whereas a spreadsheet's 2.96E+07 has lost digits. #}
        {% set pattern = '[-+]?\\d+([.]0*)?|-?\\d([.]\\d)?e[+]\\d+' %}
        {% set fault = 'is not a whole number written in full. Spreadsheets round identifiers, as in 2.96E+07: use the original file' %}
    {% endif %}
    {{ return(["case when regexp_full_match(@, ' *(" ~ pattern ~ ") *') then try(@::" ~ wanted ~ ') end', fault]) }}
{% endmacro %}
