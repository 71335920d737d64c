{# Johnson 2013, as mimic-code has it. The first band met counts, and a value in a gap between bands scores 0. #}
{% macro oasis_bands() %}
    {% set before_gap = {
        'open': {'age': ['<=', 89], 'heart_rate': ['between', [89, 106]], 'urine': ['<=', 1426.99]},
        'closed': {'age': ['<', 90], 'heart_rate': ['>=', 89], 'urine': ['<', 1427]},
    }[icu_concepts.option('band_gaps')] %}
    {{ return({
        'age_score': [[0, 'age', '<', 24], [3, 'age', '<=', 53], [6, 'age', '<=', 77], [9, 'age'] + before_gap.age, [7, 'age', '>=', 90]],
        'preiculos_score': [
            [5, 'preiculos', '<', 10.2], [3, 'preiculos', '<', 297], [0, 'preiculos', '<', 1440],
            [2, 'preiculos', '<', 18708], [1, 'preiculos', '>=', 18708],
        ],
        'gcs_score': [[10, 'gcs', '<=', 7], [4, 'gcs', 'between', [8, 13]], [3, 'gcs', '=', 14]],
        'heart_rate_score': [
            [6, 'heart_rate_max', '>', 125], [4, 'heart_rate_min', '<', 33],
            [3, 'heart_rate_max', 'between', [107, 125]], [1, 'heart_rate_max'] + before_gap.heart_rate,
        ],
        'mbp_score': [
            [4, 'mbp_min', '<', 20.65], [3, 'mbp_min', '<', 51], [3, 'mbp_max', '>', 143.44], [2, 'mbp_min', '<', 61.33],
        ],
        'resp_rate_score': [
            [10, 'resp_rate_min', '<', 6], [9, 'resp_rate_max', '>', 44], [6, 'resp_rate_max', '>', 30],
            [1, 'resp_rate_max', '>', 22], [1, 'resp_rate_min', '<', 13],
        ],
        'temp_score': [
            [6, 'temperature_max', '>', 39.88],
            [4, 'temperature_min', 'between', [33.22, 35.93]], [4, 'temperature_max', 'between', [33.22, 35.93]],
            [3, 'temperature_min', '<', 33.22], [2, 'temperature_min', '<=', 36.39],
            [2, 'temperature_max', 'between', [36.89, 39.88]],
        ],
        'urineoutput_score': [
            [10, 'urineoutput', '<', 671.09], [5, 'urineoutput'] + before_gap.urine,
            [1, 'urineoutput', 'between', [1427, 2544.14]], [8, 'urineoutput', '>', 6896.8],
        ],
        'mechvent_score': [[9, 'mechvent', '=', 1]],
        'electivesurgery_score': [[6, 'electivesurgery', '=', 0]],
    }) }}
{% endmacro %}

{% macro oasis_mortality(score) -%}
    {{ icu_concepts.probability('-6.1746 + 0.1275 * ' ~ score) }}
{%- endmacro %}

{# The extreme of a vital sign that earned its points, or else the middle of its range. #}
{% macro oasis_vital_sign(component, vital) -%}
    {{ icu_concepts.as_double(icu_concepts.deciding_value(
        icu_concepts.oasis_bands()[component], otherwise=icu_concepts.as_double(vital ~ '_min + ' ~ vital ~ '_max') ~ ' / 2'
    )) }}
{%- endmacro %}
