{#
    Turns the columns that a file has into those that the YAML declares. DuckDB's own casts round 1.5, drop "PM" and
    zones, and quote the value when they fail. These stop instead, and name only the file, the column and the cause.
    Given a query for `itemids`, it converts every row's item, and the other columns only in the rows of those items.
    In the columns that are known to write `midnight_in_full`, a bare date is a fault.
#}
{% macro select_converted(table, label, reader, types, itemids=none, midnight_in_full=[]) -%}
    {%- set found, values, item_cast, casts, filled = {}, {}, [], [], [] -%}
    {%- for name, column in table.columns.items() -%}
        {%- do found.update({name: types.get(name, 'varchar')}) -%}
        {%- set is_text = icu_concepts.is_text(found[name]) -%}
        {%- do values.update({name: icu_concepts.converted(table, label, name, found[name], name in midnight_in_full)}) -%}
        {%- do filled.append('raw."' ~ name ~ '"' ~ ("::varchar <> ''" if is_text else ' is not null')) -%}
        {%- if is_text and column.data_type != 'varchar' -%}
            {%- do (item_cast if name == 'itemid' else casts).append(icu_concepts.cast_of_text(name, column.data_type)) -%}
        {%- endif -%}
    {%- endfor -%}
    {%- set item = values.pop('itemid', none) -%}
    select
        {%- for name in table.columns %}
            {{ values.get(name, 'raw.item') }} as "{{ name }}"{{ ',' if not loop.last }}
        {%- endfor %}
    from (
        select {{ (['*'] + casts) | join(', ') }}
        from (
            select *{% if item %}, coalesce({{ item }}, {{ icu_concepts.stop(label ~ ' has a row without an itemid. Use the original file.') }}) as item{% endif %}
            from (select {{ (['*'] + item_cast) | join(', ') }} from {{ reader }}) as raw
            {#- Spreadsheets save rows of nothing but separators. #}
            where case {% for test in filled %}when {{ test }} then true {% endfor %}end
        )
        {%- if itemids %}
        where item in ({{ itemids }})
        {%- endif %}
    ) as raw
{%- endmacro %}

{# The column that `from_text` reads beside the text. A cast that fails is slow, so empty cells do not get to it. #}
{% macro cast_of_text(name, wanted) %}
    {{ return('try_cast(nullif("' ~ name ~ "\"::varchar, '') as " ~ wanted ~ ') as "' ~ name ~ ' cast"') }}
{% endmacro %}

{% macro is_text(type) %}{{ return(type.startswith(('varchar', 'enum'))) }}{% endmacro %}

{% macro is_zoned(type) %}{{ return(type.endswith('with time zone') or type.startswith('timestamptz')) }}{% endmacro %}

{% macro is_number(type) %}{{ return(modules.re.match('u?(tiny|small|big|huge)?int(eger)?$|decimal|float|double', type) is not none) }}{% endmacro %}

{# The columns that hold a time of day. `chartdate` is published as a timestamp, but holds dates. #}
{% macro times_of(table) %}
    {% set names = [] %}
    {% for name, column in table.columns.items() if column.data_type == 'timestamp' and not name.endswith('date') and not icu_concepts.may_be_date(table, name) %}
        {% do names.append(name) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}

{% macro converted(table, label, name, found, needs_clock) %}
    {% set wanted, meta, value = table.columns[name].data_type, table.config.meta, 'raw."' ~ name ~ '"' %}
    {% set words = meta.get('words_as_booleans', {}).get(name) %}
    {% set exported = icu_concepts.converted_export(table, label, name, found, needs_clock) if icu_concepts.is_site_export(table) %}
    {% if exported %}
        {{ return(exported) }}
    {% elif words and (found == 'boolean' or icu_concepts.is_text(found)) %}
        {{ return(icu_concepts.from_boolean(value, words)) }}
    {% elif icu_concepts.is_text(found) %}
        {{ return('nullif(' ~ value ~ "::varchar, '')" if wanted == 'varchar' else icu_concepts.from_text(table, label, name, needs_clock)) }}
    {% elif found in ('float', 'double') %}
        {# NaN would exceed every threshold. #}
        {% set is_read = 'abs(' ~ value ~ ') < ' ~ icu_concepts.too_large_to_read() if wanted == 'double' else 'isfinite(' ~ value ~ ')' %}
        {% set value = '(case when ' ~ is_read ~ ' then ' ~ value ~ ' end)' %}
    {% endif %}

    {% set is_number = icu_concepts.is_number(found) %}
    {% if found == wanted %}
        {{ return(value) }}
    {% elif is_number and wanted in ('integer', 'smallint') %}
        {# A 32-bit float cannot tell one identifier from the next above 2^24. #}
        {% set sql = 'case when @ = floor(@)' ~ (' and abs(@) < 16777216' if found == 'float' else '') ~ ' then try(@::' ~ wanted ~ ') end' %}
        {% set fault = 'is not an exact whole number in the range of the column' %}
    {% elif is_number and wanted == 'double' %}
        {# Through text, or else a 32-bit 0.1 would exceed 0.1. #}
        {{ return(value ~ '::varchar::double') }}
    {% elif is_number and name in meta.get('numbers_as_text', []) + meta.get('plain_numbers_as_text', []) %}
        {# As it would be charted: 65 and 0.00001, not 65.0 and 1e-05. #}
        {% set sql, fault = "rtrim(rtrim(try(@::varchar::decimal(38, 20))::varchar, '0'), '.')", 'is too large a number' %}
    {% elif wanted in ('timestamp', 'date') and (found.startswith('timestamp') or (found == 'date' and name.endswith('date'))) %}
        {{ return('(' ~ value ~ ("::timestamptz at time zone 'UTC'" if icu_concepts.is_zoned(found) else '') ~ ')::' ~ wanted) }}
    {% else %}
        {# A column without values may have any type. #}
        {% set sql = 'null::' ~ wanted %}
        {% set fault = 'is stored as ' ~ modules.re.match('[\\w ]*', found)[0] ~ (
            ', without its time of day. Use the original file' if found == 'date' and wanted == 'timestamp' else
            ', not as a ' ~ wanted if wanted != 'varchar' else
            ', not as text, so ' ~ ('codes may have lost their zeros' if is_number else 'its spelling is lost')
            ~ '. Convert the original again, with that column as text'
        ) %}
    {% endif %}
    {{ return('coalesce(' ~ sql.replace('@', value) ~ ', case when ' ~ value ~ ' is not null then ' ~ icu_concepts.stop_at(label, name, fault) ~ ' end)') }}
{% endmacro %}

{# A converter took the column's words for booleans, and another may have written those as text. #}
{% macro from_boolean(value, words) -%}
    {%- set text = 'cast(' ~ value ~ ' as ' ~ icu_concepts.text_type() ~ ')' -%}
    case lower({{ text }})
        {%- for word, truth in words.items() %} when '{{ truth | lower }}' then {{ icu_concepts.literal(word) }}{% endfor %}
        else nullif({{ text }}, '') end
{%- endmacro %}

{# The cast counts if it prints as the text again, which is quick to tell. Any other spelling must match a pattern. #}
{% macro from_text(table, label, name, needs_clock) -%}
    {%- set wanted, text, cast = table.columns[name].data_type, 'raw."' ~ name ~ '"::varchar', 'raw."' ~ name ~ ' cast"' -%}
    case
        {%- if wanted == 'double' %}
                when {{ cast }} is not null and not contains({{ text }}, '_') then case when abs({{ cast }}) < {{ icu_concepts.too_large_to_read() }} then {{ cast }} end
            {%- set fault = 'is not a number such as 1234.5' %}
        {%- else %}
                when {{ cast }}::varchar = {{ text }}{{ ' and isfinite(' ~ cast ~ ')' if wanted in ('timestamp', 'date') }} then {{ cast }}
        {%- endif %}
                when coalesce({{ text }}, '') = '' then null
        {%- if icu_concepts.is_site_export(table) %}
                when ({{ icu_concepts.without_marks(text) }}) is null then null
        {%- endif %}
        {%- if wanted in ('timestamp', 'date') %}
            {%- set day, clock = '\\d{4}[-/]\\d\\d?[-/]\\d\\d?', '[ T]([01]?\\d|2[0-3]):\\d\\d:\\d\\d([.]\\d+)?(Z| UTC|[+]00(:?00)?)?' %}
            {%- if needs_clock %}
                when regexp_full_match({{ text }}, ' *{{ day }} *')
                    then {{ icu_concepts.stop_at(label, name, 'is a date without its time of day. Use the original file') }}
            {%- endif %}
                when {{ cast }} is not null and regexp_full_match({{ text }}, ' *{{ day }}({{ clock }})? *') then {{ cast }}
            {%- set fault = 'is not written as ' ~ ('2150-12-31' if wanted == 'date' else '2150-12-31 23:59:59, with no zone but UTC')
                ~ '. Spreadsheets swap days and months, and drop centuries and seconds: use the original file' %}
        {%- elif wanted != 'double' %}
                when {{ cast }} is not null and regexp_full_match({{ text }}, ' *[-+]?\d+([.]0*)? *') then {{ cast }}
                {#- R writes 3e+07 only where that is exact and shorter, whereas a spreadsheet's 2.96E+07 has lost digits. #}
                when regexp_full_match({{ text }}, '-?\d([.]\d)?e[+]\d\d') and strlen({{ text }}) < strlen({{ cast }}::varchar) then {{ cast }}
            {%- set fault = 'is not a whole number written in full. Spreadsheets round identifiers, as in 2.96E+07: use the original file' %}
        {%- endif %}
                when {{ icu_concepts.is_header(text, name) }}
                    then {{ icu_concepts.stop_at_header(label) }}
                when {{ text }} in ({{ icu_concepts.literals(icu_concepts.missing_marks()) }}) then error('[icu-concepts] ' || {{ icu_concepts.mark_message(label, name, text) }})
                else {{ icu_concepts.stop_at(label, name, fault) }}
            end
{%- endmacro %}

{% macro is_header(text, name) -%}
    lower(trim({{ text }}, ' "' || chr(65279))) = '{{ name }}'
{%- endmacro %}

{% macro stop_at_header(label) %}
    {{ return(icu_concepts.stop(label ~ ' has its header repeated among its rows. Were files joined, or one appended to itself? Use the original file.')) }}
{% endmacro %}

{% macro stop_at(label, name, fault) %}
    {{ return(icu_concepts.stop(label ~ ' has a value in ' ~ name ~ ' that ' ~ fault ~ '.')) }}
{% endmacro %}

{# What R, databases and pandas write for a missing value. #}
{% macro missing_marks() %}{{ return(['NA', 'NULL', '\\N', '<NA>', 'nan']) }}{% endmacro %}

{# SQL for a message. `mark` is SQL for one of `missing_marks`. #}
{% macro mark_message(label, name, mark) -%}
    {{ icu_concepts.literal(label ~ ' has ') }} || {{ mark }}
                    || ' for missing values in {{ name }}. Save it with empty fields instead (in R: na = ""), or use the original file.'
{%- endmacro %}
