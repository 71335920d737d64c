{# Le Gall 1993. Where a component has two quantities, the one with more points counts. #}
{% macro sapsii_ladders() %}
    {{ return({
        'age_score': {'quantities': ['age'], 'ladder': [0, 40, 7, 60, 12, 70, 15, 75, 16, 80, 18]},
        'hr_score': {'quantities': ['heart_rate_min', 'heart_rate_max'], 'ladder': [11, 40, 2, 70, 0, 120, 4, 160, 7]},
        'sysbp_score': {'quantities': ['sbp_min', 'sbp_max'], 'ladder': [13, 70, 5, 100, 0, 200, 2]},
        'temp_score': {'quantities': ['temperature_max'], 'ladder': [0, 39, 3]},
        'pao2fio2_score': {'quantities': ['supported_pf_ratio'], 'ladder': [11, 100, 9, 200, 6]},
        'uo_score': {'quantities': ['urineoutput'], 'ladder': [11, 500, 4, 1000, 0]},
        'bun_score': {'quantities': ['bun_max'], 'ladder': [0, 28, 6, 84, 10]},
        'wbc_score': {'quantities': ['wbc_min', 'wbc_max'], 'ladder': [12, 1, 0, 20, 3]},
        'potassium_score': {'quantities': ['potassium_min', 'potassium_max'], 'ladder': [3, 3, 0, 5, 3]},
        'sodium_score': {'quantities': ['sodium_min', 'sodium_max'], 'ladder': [5, 125, 0, 145, 1]},
        'bicarbonate_score': {'quantities': ['bicarbonate_min'], 'ladder': [6, 15, 3, 20, 0]},
        'bilirubin_score': {'quantities': ['bilirubin_total_max'], 'ladder': [0, 4, 4, 6, 9]},
        'gcs_score': {'quantities': ['gcs_min'], 'ladder': [26, 6, 13, 9, 7, 11, 5, 14, 0]},
    }) }}
{% endmacro %}

{% macro sapsii_rules() %}
    {{ return({
        'mask_fragments': ['cpap mask', 'bipap'],
        'gcs_range': [3, 15],
        'disease_points': {'aids': 17, 'hematologic_malignancy': 10, 'metastatic_cancer': 9},
        'admission_points': {'scheduled_surgical': 0, 'unscheduled_surgical': 8, 'medical': 6},
    }) }}
{% endmacro %}

{% macro sapsii_components() %}
    {{ return(icu_concepts.sapsii_ladders() | list + ['comorbidity_score', 'admissiontype_score']) }}
{% endmacro %}

{# SAPS II's day has no look-back, and leaves out the moment of entry. #}
{% macro in_sapsii_window(time, intime='stays.intime') -%}
    {{ time }} > {{ intime }} and {{ time }} <= {{ icu_concepts.end_of_first_day(intime) }}
{%- endmacro %}

{% macro sapsii_extremes(concept, by, columns) -%}
    {{ icu_concepts.first_day_summary(concept, by, columns, window=icu_concepts.in_sapsii_window) }}
{%- endmacro %}

{% macro sapsii_ladder_scores() -%}
    {%- for component, rule in icu_concepts.sapsii_ladders().items() -%}
        greatest({% for quantity in rule.quantities %}{{ icu_concepts.ladder_points(rule.ladder, quantity) }}, {% endfor %}null)
            as {{ component }}{{ ',\n    ' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}

{% macro sapsii_mortality(score) -%}
    {{ icu_concepts.probability('-7.7631 + 0.0737 * ' ~ score ~ ' + 0.9971 * ln(' ~ score ~ ' + 1)') }}
{%- endmacro %}
