{# The number that a text is, if it is nothing but a plain one. #}
{% macro number_in(text, pattern='^(-?[0-9]+[.]?[0-9]*)$') -%}
    {{ icu_concepts.as_double(icu_concepts.captured(text, pattern)) }}
{%- endmacro %}
