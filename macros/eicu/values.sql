{# As `number_in`, with or without an exponent, as in 8.2E-3. To 12 decimals, which a copy that stores it as a number keeps. #}
{% macro scientific_number_in(text) -%}
    {%- set pattern = '^ *(-?(?:[0-9]{1,18}(?:[.][0-9]{0,40})?|[.][0-9]{1,40})(?:[eE][-+]?0?[0-9]{1,2})?) *$' -%}
    {{ icu_concepts.as_double(icu_concepts.as_decimal(icu_concepts.number_in(text, pattern), 12)) }}
{%- endmacro %}

{# The number in an infusion's `drugrate`, which is text. #}
{% macro charted_rate() -%}
    {{ icu_concepts.number_in('drugrate', '^ *([0-9]{1,18}|[0-9]{0,18}[.][0-9]+)[.]? *$') }}
{%- endmacro %}

{# A number's text without the zeros that end its fraction, which a copy that stores it as a number has lost. #}
{% macro without_trailing_zeros(text) -%}
    coalesce(
        {{ icu_concepts.captured(text, '^(-?[0-9]+)[.]0+$') }},
        {{ icu_concepts.captured(text, '^(-?[0-9]+[.][0-9]*[1-9])0+$') }},
        {{ text }}
    )
{%- endmacro %}
