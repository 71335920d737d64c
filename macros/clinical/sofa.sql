{# Vincent 1996. Doses are in mcg/kg/min, urine in mL a day. #}
{% macro sofa_bands() %}
    {{ return({
        'respiration': [
            [4, 'ventilated_pf_ratio', '<', 100],
            [3, 'ventilated_pf_ratio', '<', 200],
            [2, 'pf_ratio', '<', 300],
            [1, 'pf_ratio', '<', 400],
        ],
        'coagulation': [
            [4, 'platelets', '<', 20],
            [3, 'platelets', '<', 50],
            [2, 'platelets', '<', 100],
            [1, 'platelets', '<', 150],
        ],
        'liver': [
            [4, 'bilirubin', '>=', 12.0],
            [3, 'bilirubin', '>=', 6.0],
            [2, 'bilirubin', '>=', 2.0],
            [1, 'bilirubin', '>=', 1.2],
        ],
        'cardiovascular': [
            [4, 'dopamine', '>', 15], [4, 'epinephrine', '>', 0.1], [4, 'norepinephrine', '>', 0.1],
            [3, 'dopamine', '>', 5], [3, 'epinephrine', '<=', 0.1], [3, 'norepinephrine', '<=', 0.1],
            [2, 'dopamine', '>', 0], [2, 'dobutamine', '>', 0],
            [1, 'mean_pressure', '<', 70],
        ],
        'cns': [
            [4, 'gcs', '<', 6],
            [3, 'gcs', 'between', [6, 9]],
            [2, 'gcs', 'between', [10, 12]],
            [1, 'gcs', 'between', [13, 14]],
        ],
        'renal': [
            [4, 'creatinine', '>=', 5.0], [4, 'urine', '<', 200],
            [3, 'creatinine', '>=', 3.5], [3, 'urine', '<', 500],
            [2, 'creatinine', '>=', 2.0],
            [1, 'creatinine', '>=', 1.2],
        ],
    }) }}
{% endmacro %}

{% macro sofa_rules() %}
    {{ return({
        'drugs': ['epinephrine', 'norepinephrine', 'dopamine', 'dobutamine'],
        'rolling_hours': 24,
        'urine_covered_hours': [22, 30],
        'urine_scaled_to_hours': 24,
    }) }}
{% endmacro %}

{% macro sofa_organs() %}
    {{ return(icu_concepts.sofa_bands() | list) }}
{% endmacro %}

{# A rate as it was set on the pump. Charted rates are worked back from the volume, so 0.1 may be stored as 0.1003. #}
{% macro rate_as_set(rate, drug) -%}
    coalesce(nullif({{ icu_concepts.as_double(icu_concepts.rounded(rate, icu_concepts.pump_decimals(drug))) }}, 0), {{ rate }})
{%- endmacro %}

{# What stands for a dose that is only known to be above a limit. #}
{% macro least_dose() %}{{ return('0.000001') }}{% endmacro %}

{% macro pump_decimals(drug) %}
    {{ return(1 if drug in ('dopamine', 'dobutamine') else 2) }}
{% endmacro %}

{# The SQL of each drug's dose as it meets the bands. #}
{% macro sofa_doses() %}
    {% set doses, arithmetic = {}, icu_concepts.option('threshold_arithmetic') %}
    {% for drug in icu_concepts.sofa_rules().drugs %}
        {% do doses.update({drug: {'binary': drug, 'decimal': icu_concepts.rate_as_set(drug, drug)}[arithmetic]}) %}
    {% endfor %}
    {{ return(doses) }}
{% endmacro %}

{#
    A column of points for each organ. `columns` gives the SQL of the quantities that no column is named after.
    The quantities in `above_zero` count as missing unless they are positive.
#}
{% macro sofa_organ_scores(columns={}, above_zero=[]) -%}
    {%- set quantities = dict(icu_concepts.sofa_doses(), **columns) -%}
    {%- for name in above_zero -%}
        {%- do quantities.update({name: 'case when ' ~ name ~ ' > 0 then ' ~ quantities[name] ~ ' end'}) -%}
    {%- endfor -%}
    {{ icu_concepts.component_points(icu_concepts.sofa_bands(), quantities) }}
{%- endmacro %}
