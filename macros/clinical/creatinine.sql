{# The four-variable MDRD equation (Levey 2000) without its race term, and the highest creatinine taken as normal. #}
{% macro creatinine_baseline_rules() %}
    {{ return({
        'assumed_gfr': 75,
        'mdrd_constant': 186,
        'creatinine_exponent': -1.154,
        'age_exponent': -0.203,
        'female_factor': 0.742,
        'normal_up_to': 1.1,
    }) }}
{% endmacro %}

{# The creatinine, in mg/dL, at which MDRD gives the assumed GFR. #}
{% macro mdrd_creatinine(age, is_female) -%}
    {%- set rules = icu_concepts.creatinine_baseline_rules() -%}
    power(
        {{ icu_concepts.as_double(rules.assumed_gfr) }} / {{ rules.mdrd_constant }} / power({{ age }}, {{ rules.age_exponent }})
        / case when {{ is_female }} then {{ rules.female_factor }} else 1 end,
        {{ icu_concepts.as_double(1) }} / {{ rules.creatinine_exponent }}
    )
{%- endmacro %}

{# The lowest measured value if it is normal, or high for a chronic reason; otherwise the estimate. #}
{% macro baseline_creatinine(lowest, has_ckd, estimate) -%}
    case
        when {{ lowest }} <= {{ icu_concepts.creatinine_baseline_rules().normal_up_to }} or {{ has_ckd }} then {{ lowest }}
        else {{ estimate }}
    end
{%- endmacro %}
