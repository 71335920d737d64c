{% macro postgres__each_integer(first, last) -%}
    generate_series(cast({{ first }} as bigint), cast({{ last }} as bigint))
{%- endmacro %}

{% macro postgres__as_decimal(value, places) -%}
    case when abs({{ value }}) < 1e{{ 38 - places }} then cast({{ value }} as decimal(38, {{ places }})) end
{%- endmacro %}

{# There is no `ignore nulls`, but arrays compare by their first element. The value must be a number. #}
{% macro postgres__latest_known(value, order, within, order_as_number) -%}
    (
        max(array[{{ order_as_number }}, {{ value }}]) filter (where {{ value }} is not null)
        over (partition by {{ within }} order by {{ order }})
    )[2]
{%- endmacro %}

{% macro postgres__captured(text, pattern) -%}
    nullif(substring({{ text }} from {{ icu_concepts.literal(pattern) }}), '')
{%- endmacro %}

{# Here a word's edge is \y, and \b a backspace. #}
{% macro postgres__matches(text, pattern) -%}
    ({{ text }} ~ replace({{ pattern }}, '\b', '\y'))
{%- endmacro %}

{% macro postgres__each_part(text, separator) -%}
    unnest(string_to_array({{ text }}, {{ icu_concepts.literal(separator) }}))
{%- endmacro %}

{# Not `extract`, which gives a slow decimal. #}
{% macro postgres__epoch_seconds(time) -%}
    date_part('epoch', {{ time }})
{%- endmacro %}
