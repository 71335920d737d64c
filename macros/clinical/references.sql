{# Where M4Bench's references depart from the concepts that they start from. #}
{% macro reference_rules() %}
    {{ return({
        'decimals': 3,
        'urine_counting': 'elapsed',
        'sofa_only_above_zero': ['epinephrine', 'norepinephrine'],
    }) }}
{% endmacro %}
