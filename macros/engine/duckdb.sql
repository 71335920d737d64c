{% macro duckdb__each_integer(first, last) -%}
    unnest(generate_series({{ first }}, {{ last }}))
{%- endmacro %}

{% macro duckdb__latest_known(value, order, within, order_as_number) -%}
    last_value({{ value }} ignore nulls) over (partition by {{ within }} order by {{ order }})
{%- endmacro %}

{% macro duckdb__captured(text, pattern) -%}
    nullif(regexp_extract({{ text }}, {{ icu_concepts.literal(pattern) }}, 1), '')
{%- endmacro %}

{% macro duckdb__matches(text, pattern) -%}
    regexp_matches({{ text }}, {{ pattern }})
{%- endmacro %}

{% macro duckdb__each_part(text, separator) -%}
    unnest(string_split({{ text }}, {{ icu_concepts.literal(separator) }}))
{%- endmacro %}

{% macro duckdb__epoch_seconds(time) -%}
    epoch({{ time }})
{%- endmacro %}

{% macro duckdb__reads_files() %}{{ return(true) }}{% endmacro %}
