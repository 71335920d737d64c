{# Singer 2016 names no windows for shock; these are this project's. #}
{% macro shock_vasopressors() %}
    {{ return(['norepinephrine', 'epinephrine', 'phenylephrine', 'vasopressin', 'dopamine', 'angiotensin_ii']) }}
{% endmacro %}

{% macro in_shock_window(time, suspicion) -%}
    {%- set after = icu_concepts.option('shock_hours_after') -%}
    {{ time }} >= {{ icu_concepts.add_hours(suspicion, -icu_concepts.option('shock_hours_before')) }}
    {%- if after != 'unlimited' %} and {{ time }} <= {{ icu_concepts.add_hours(suspicion, after) }}{% endif %}
{%- endmacro %}
