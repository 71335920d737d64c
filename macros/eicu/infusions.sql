{# The number in an infusion's `drugrate`, which is text. #}
{% macro charted_rate() -%}
    {{ icu_concepts.number_in('drugrate', '^ *([0-9]*[.]?[0-9]+)[.]? *$') }}
{%- endmacro %}
