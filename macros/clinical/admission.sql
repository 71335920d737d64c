{# Surgery is inferred from the hospital service, since the time of an operation is not recorded. #}
{% macro admission_rules() %}
    {{ return({'elective_type': 'ELECTIVE', 'surgical_fragment': 'surg', 'orthopaedic_service': 'ORTHO'}) }}
{% endmacro %}

{% macro is_elective(admission_type) -%}
    {{ admission_type }} = '{{ icu_concepts.admission_rules().elective_type }}'
{%- endmacro %}

{% macro is_surgical(service) -%}
    {{ icu_concepts.contains_any(service, [icu_concepts.admission_rules().surgical_fragment]) }}
{%- endmacro %}
