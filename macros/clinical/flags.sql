{# 1 or 0; an unknown condition is 0. Where `unless` holds, the flag is NULL. #}
{% macro as_flag(condition, unless='false') -%}
    case when {{ unless }} then null when {{ condition }} then 1 else 0 end
{%- endmacro %}

{# `<name>_measured` for each name: 1 if the column `<name><suffix>` has points, which it has only with data. #}
{% macro measured_flags(names, suffix='') -%}
    {%- for name in names -%}
        case when {{ name }}{{ suffix }} is null then 0 else 1 end as {{ name }}_measured{{ ',\n    ' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}
