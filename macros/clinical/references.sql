{# Where M4Bench's references depart from the concepts that they start from. #}
{% macro reference_rules() %}
    {{ return({
        'decimals': 3,
        'urine_counting': 'elapsed',
        'kdigo_hours': 48,
    }) }}
{% endmacro %}
