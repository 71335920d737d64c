{# An end, or NULL if it is over 10 years after the start: record systems write such dates, as 9999-12-31, for "not yet". #}
{% macro unless_placeholder(end, start) -%}
    case when coalesce({{ end }} <= {{ start }} + interval '3653' day, true) then {{ end }} end
{%- endmacro %}
