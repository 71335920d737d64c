{# Knaus 1985. Each component is the highest score of any value of its quantity. #}
{% macro apache_ii_ladders() %}
    {{ return({
        'temperature': [4, 30, 3, 32, 2, 34, 1, 36, 0, 38.5, 1, 39, 3, 41, 4],
        'mbp': [4, 50, 2, 70, 0, 110, 2, 130, 3, 160, 4],
        'heart_rate': [4, 40, 3, 55, 2, 70, 0, 110, 2, 140, 3, 180, 4],
        'resp_rate': [4, 6, 2, 10, 1, 12, 0, 25, 1, 35, 3, 50, 4],
        'gradient': [0, 200, 2, 350, 3, 500, 4],
        'pao2': [4, 55, 3, 61, 1, 71, 0],
        'ph': [4, 7.15, 3, 7.25, 2, 7.33, 0, 7.5, 1, 7.6, 3, 7.7, 4],
        'bicarbonate': [4, 15, 3, 18, 2, 22, 0, 32, 1, 41, 3, 52, 4],
        'sodium': [4, 111, 3, 120, 2, 130, 0, 150, 1, 155, 2, 160, 3, 180, 4],
        'potassium': [4, 2.5, 2, 3, 1, 3.5, 0, 5.5, 1, 6, 3, 7, 4],
        'creatinine': [2, 0.6, 0, 1.5, 2, 2, 3, 3.5, 4],
        'hematocrit': [4, 20, 2, 30, 0, 46, 1, 50, 2, 60, 4],
        'wbc': [4, 1, 2, 3, 0, 15, 1, 20, 2, 40, 4],
        'age': [0, 45, 2, 55, 3, 65, 5, 75, 6],
    }) }}
{% endmacro %}

{# The paper does not define acute renal failure; this is the rule of APACHE III. #}
{% macro apache_ii_rules() %}
    {{ return({
        'gradient_from_fio2': 50,
        'renal_failure': icu_concepts.apsiii_rules().renal_failure,
        'chronic_points': {'elective_surgery': 2, 'otherwise': 5},
    }) }}
{% endmacro %}

{% macro apache_ii_components() %}
    {{ return([
        'temp_score', 'mbp_score', 'hr_score', 'resp_rate_score', 'oxygenation_score', 'ph_score', 'sodium_score',
        'potassium_score', 'creatinine_score', 'hematocrit_score', 'wbc_score', 'gcs_score',
    ]) }}
{% endmacro %}

{% macro in_apache_ii_window(time) -%}
    {{ time }} between {{ icu_concepts.add_hours('stays.intime', -icu_concepts.option('apache_lookback_hours')) }}
        and {{ icu_concepts.end_of_first_day() }}
{%- endmacro %}

{# The lowest and highest of some columns in each stay's window, as they are compared. #}
{% macro apache_ii_extremes(concept, by, columns) -%}
    select
        stay_id
        {%- for column in columns %}{% for end in ['min', 'max'] %},
        {{ icu_concepts.as_compared(column ~ '_' ~ end) }} as {{ column }}_{{ end }}
        {%- endfor %}{% endfor %}
    from ({{ icu_concepts.first_day_summary(concept, by, columns, window=icu_concepts.in_apache_ii_window) }}) as extremes
{%- endmacro %}

{# Every ladder falls and then rises, so the highest score is that of an extreme. #}
{% macro apache_ii_points(quantity) -%}
    {%- set ladder = icu_concepts.apache_ii_ladders()[quantity] -%}
    greatest({{ icu_concepts.ladder_points(ladder, quantity ~ '_min') }}, {{ icu_concepts.ladder_points(ladder, quantity ~ '_max') }})
{%- endmacro %}
