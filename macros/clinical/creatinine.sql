{# The four-variable MDRD equation (Levey 2000) without its race term, and the highest creatinine taken as normal. #}
{% macro creatinine_baseline_rules() %}
    {{ return({
        'assumed_gfr': 75,
        'mdrd_constant': 186,
        'creatinine_exponent': -1.154,
        'age_exponent': -0.203,
        'female_factor': 0.742,
        'normal_up_to': 1.1,
        'hours_before_admission': 24,
    }) }}
{% endmacro %}
