{# The number that a text is, if it is nothing but a plain one. #}
{% macro number_in(text, pattern='^(-?[0-9]+[.]?[0-9]*)$') -%}
    {{ icu_concepts.as_double(icu_concepts.captured(text, pattern)) }}
{%- endmacro %}

{# The number in an infusion's `drugrate`, which is text. #}
{% macro charted_rate() -%}
    {{ icu_concepts.number_in('drugrate', '^ *([0-9]*[.]?[0-9]+)[.]? *$') }}
{%- endmacro %}

{# In kg. #}
{% macro is_plausible_weight(weight) -%}
    ({{ weight }} > 20 and {{ weight }} <= 300)
{%- endmacro %}
