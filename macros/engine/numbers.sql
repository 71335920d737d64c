{# Always 64 bits: in 32, a charted 0.1 would exceed the limit 0.1. #}
{% macro as_double(value) -%}
    cast({{ value }} as {{ adapter.dispatch('type_double', 'icu_concepts')() }})
{%- endmacro %}

{% macro default__type_double() -%}
    double precision
{%- endmacro %}

{# A number of this size or more is no measurement, and is read as an infinite one is: as NULL. #}
{% macro too_large_to_read() %}{{ return('1e15') }}{% endmacro %}

{# NULL if the value does not fit, as when it was divided by next to nothing. #}
{% macro as_decimal(value, places) -%}
    {{ return(adapter.dispatch('as_decimal', 'icu_concepts')(value, places)) }}
{%- endmacro %}

{% macro default__as_decimal(value, places) -%}
    try_cast({{ value }} as decimal(38, {{ places }}))
{%- endmacro %}

{% macro passing_decimals() %}{{ return(9) }}{% endmacro %}

{# Rounds halves away from zero, through a decimal of `via` places: rounding the double 1.005 itself gives 1.00. #}
{% macro rounded(value, places, via=none) -%}
    cast(round({{ icu_concepts.as_decimal(value, via or icu_concepts.passing_decimals()) }}, {{ places }}) as decimal(38, {{ places }}))
{%- endmacro %}

{# Adds as decimals, because a sum of doubles depends on the order of the rows. #}
{% macro exact_sum(value, over='') -%}
    {{ icu_concepts.as_double('sum(' ~ icu_concepts.as_decimal(value, 9) ~ ')' ~ (' over (' ~ over ~ ')' if over)) }}
{%- endmacro %}

{% macro exact_mean(value) -%}
    ({{ icu_concepts.exact_sum(value) }} / nullif(count({{ value }}), 0))
{%- endmacro %}

{# In a select list: repeats the row for each integer from `first` to `last`, and drops it if there is none. #}
{% macro each_integer(first, last) -%}
    {{ return(adapter.dispatch('each_integer', 'icu_concepts')(first, last)) }}
{%- endmacro %}

{# The last value that is not NULL, up to this row's time, among the rows `within` a group. #}
{% macro latest_known(value, time, within) -%}
    {{ return(adapter.dispatch('latest_known', 'icu_concepts')(value, time, within, icu_concepts.epoch_seconds(time))) }}
{%- endmacro %}

{# The same, in the order of a number. #}
{% macro latest_known_by(value, number, within) -%}
    {{ return(adapter.dispatch('latest_known', 'icu_concepts')(value, number, within, number)) }}
{%- endmacro %}
