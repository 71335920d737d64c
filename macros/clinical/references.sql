{# Where M4Bench's references depart from the concepts that they start from. #}
{% macro reference_rules() %}
    {{ return({
        'decimals': 3,
        'urine_counting': 'elapsed',
        'kdigo_hours': 48,
        'sofa_only_above_zero': ['epinephrine', 'norepinephrine'],
    }) }}
{% endmacro %}

{# M4Bench's Charlson bands include their upper limit, which is right only for an age that keeps its fraction. #}
{% macro reference_age_comparison() %}
    {{ return({'fractional': '<=', 'calendar_years': '<'}[icu_concepts.option('age_precision')]) }}
{% endmacro %}
