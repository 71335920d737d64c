{# Charlson 1987. A condition adds nothing when the heavier one that it `yields_to` is present too. #}
{% macro charlson_conditions() %}
    {{ return({
        'myocardial_infarct': {'weight': 1},
        'congestive_heart_failure': {'weight': 1},
        'peripheral_vascular_disease': {'weight': 1},
        'cerebrovascular_disease': {'weight': 1},
        'dementia': {'weight': 1},
        'chronic_pulmonary_disease': {'weight': 1},
        'rheumatic_disease': {'weight': 1},
        'peptic_ulcer_disease': {'weight': 1},
        'mild_liver_disease': {'weight': 1, 'yields_to': 'severe_liver_disease'},
        'diabetes_without_cc': {'weight': 1, 'yields_to': 'diabetes_with_cc'},
        'diabetes_with_cc': {'weight': 2},
        'paraplegia': {'weight': 2},
        'renal_disease': {'weight': 2},
        'malignant_cancer': {'weight': 2, 'yields_to': 'metastatic_solid_tumor'},
        'severe_liver_disease': {'weight': 3},
        'metastatic_solid_tumor': {'weight': 6},
        'aids': {'weight': 6},
    }) }}
{% endmacro %}

{# Charlson 1994. #}
{% macro charlson_age_ladder() %}
    {{ return([0, 50, 1, 60, 2, 70, 3, 80, 4]) }}
{% endmacro %}

{# As in mimic-code, a known patient of unknown age gets the top points. #}
{% macro charlson_age_points(age, is_known_patient, comparison='<') -%}
    {%- set ladder = icu_concepts.charlson_age_ladder() -%}
    case when {{ is_known_patient }} then coalesce({{ icu_concepts.ladder_points(ladder, age, comparison) }}, {{ ladder[-1] }}) end
{%- endmacro %}

{% macro charlson_index() -%}
    age_score + {{ icu_concepts.weighted_conditions(icu_concepts.charlson_conditions()) }}
{%- endmacro %}
