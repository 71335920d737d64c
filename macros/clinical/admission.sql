{% macro admission_rules() %}
    {{ return({'elective_type': 'ELECTIVE', 'same_day_type': 'SURGICAL SAME DAY ADMISSION'}) }}
{% endmacro %}

{# Whether an admission was planned, whatever the option for OASIS and SAPS II says. #}
{% macro is_planned(admission_type) -%}
    {%- set rules = icu_concepts.admission_rules() -%}
    coalesce({{ admission_type }} in ({{ icu_concepts.literals([rules.elective_type, rules.same_day_type]) }}), false)
{%- endmacro %}
