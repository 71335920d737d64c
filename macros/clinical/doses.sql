{# The number that a text is, with or without commas between its thousands. NULL for a range, or for anything else. #}
{% macro amount_in(text) -%}
    {%- set number = '^ *((?:[0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,12})(?:[.][0-9]{0,18})?|[.][0-9]{1,18}) *$' -%}
    {%- set digits %}replace({{ icu_concepts.captured(text, number) }}, ',', ''){% endset -%}
    {{ icu_concepts.as_double(digits) }}
{%- endmacro %}

{# In g/mL, from the percentage in a name of albumin. #}
{% macro albumin_strength(name) -%}
    {{ icu_concepts.as_double(icu_concepts.captured(name, '(?:^|[^0-9.])(25|5) ?%')) }} / 100
{%- endmacro %}
