{# Spark's dialect. Its sources, tables and record are in the folder spark. #}

{# Spark reads a backslash as an escape, and fills in `${name}` even between quotes. #}
{% macro spark__literal(text) -%}
    '{{ text.replace('\\', '\\\\').replace("'", "\\'").replace('$', '\\u0024') }}'
{%- endmacro %}

{% macro spark__type_double() -%}
    double
{%- endmacro %}

{% macro spark__text_type() -%}
    string
{%- endmacro %}

{# Left alone, a sequence counts down when its end is before its start. #}
{% macro spark__each_integer(first, last) -%}
    explode(case when {{ first }} <= {{ last }} then sequence(cast({{ first }} as bigint), cast({{ last }} as bigint)) end)
{%- endmacro %}

{% macro spark__latest_known(value, order, within, order_as_number) -%}
    last_value({{ value }}) ignore nulls over (partition by {{ within }} order by {{ order }})
{%- endmacro %}

{% macro spark__joined(text, separator) -%}
    case when count({{ text }}) > 0 then array_join(sort_array(collect_list({{ text }})), {{ icu_concepts.literal(separator) }}) end
{%- endmacro %}

{% macro spark__captured(text, pattern) -%}
    nullif(regexp_extract({{ text }}, {{ icu_concepts.literal(pattern) }}, 1), '')
{%- endmacro %}

{% macro spark__matches(text, pattern) -%}
    regexp_like({{ text }}, {{ pattern }})
{%- endmacro %}

{# `split` takes a regular expression, in which all between \Q and \E is plain text. #}
{% macro spark__each_part(text, separator) -%}
    explode(split({{ text }}, {{ icu_concepts.literal('\\Q' ~ separator ~ '\\E') }}))
{%- endmacro %}

{% macro spark__epoch_seconds(time) -%}
    (cast(unix_micros(cast({{ time }} as timestamp)) as double) / 1000000)
{%- endmacro %}

{# Each connection to a Thrift server has a session of its own. #}
{% macro spark__prepare_table() %}{{ return("set time zone 'UTC'") }}{% endmacro %}

{# In another zone, an hour would be lost or gained where the clocks change. A zone in the profile overrules this one. #}
{% macro spark__check_session() %}
    {% do run_query(icu_concepts.spark__prepare_table()) %}
    {% set zone = run_query('select current_timezone()')[0][0] %}
    {% if zone not in ('UTC', 'Etc/UTC', 'GMT', 'Z', '+00:00') %}
        {% do icu_concepts.refuse(
            "Spark's time zone is " ~ zone ~ ', which would shift times. '
            ~ 'Set spark.sql.session.timeZone to UTC, under server_side_parameters in the profile.'
        ) %}
    {% endif %}
    {# Before the record is read, which must see a table that is put back. #}
    {% do icu_concepts.spark_clear_up() if flags.WHICH in ('build', 'run', 'seed') %}
{% endmacro %}

{# dbt-spark's own looks for the file format's `options`, and warns of ours under `meta`. #}
{% macro spark__options_clause() %}
    {{ return('' if model.package_name == 'icu_concepts' else dbt.spark__options_clause()) }}
{% endmacro %}
