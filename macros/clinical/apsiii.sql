{# Knaus 1991. Of a quantity's lowest and highest value, the one further from `centre` is scored. #}
{% macro apsiii_two_sided() %}
    {{ return({
        'hr_score': {'quantity': 'heart_rate', 'centre': 75,
            'ladder': [8, 40, 5, 50, 0, 100, 1, 110, 5, 120, 7, 140, 13, 155, 17]},
        'mbp_score': {'quantity': 'mbp', 'centre': 90,
            'ladder': [23, 40, 15, 60, 7, 70, 6, 80, 0, 100, 4, 120, 7, 130, 9, 140, 10]},
        'temp_score': {'quantity': 'temperature', 'centre': 38,
            'ladder': [20, 33, 16, 33.5, 13, 34, 8, 35, 2, 36, 0, 40, 4]},
        'resp_rate_score': {'quantity': 'resp_rate', 'centre': 19,
            'ladder': [17, 6, 8, 12, 7, 14, 0, 25, 6, 35, 9, 40, 11, 50, 18],
            'waived_when_ventilated': {
                'below_14': {'from': 0, 'below': 14}, 'from_6_to_12': {'from': 6, 'below': 13},
            }[icu_concepts.option('apsiii_ventilation_waiver')]},
        'hematocrit_score': {'quantity': 'hematocrit', 'centre': 45.5, 'ladder': [3, 41, 0, 50, 3]},
        'wbc_score': {'quantity': 'wbc', 'centre': 11.5, 'ladder': [19, 1, 5, 3, 0, 20, 1, 25, 5]},
        'creatinine_score': {'quantity': 'creatinine', 'centre': 1, 'ladder': [3, 0.5, 0, 1.5, 4, 1.95, 7]},
        'sodium_score': {'quantity': 'sodium', 'centre': 145.5, 'ladder': [3, 120, 2, 135, 0, 155, 4]},
        'albumin_score': {'quantity': 'albumin', 'centre': 3.5, 'ladder': [11, 2, 6, 2.5, 0, 4.5, 4]},
        'glucose_score': {'quantity': 'glucose', 'centre': 130, 'ladder': [8, 40, 9, 60, 0, 200, 3, 350, 5]},
    }) }}
{% endmacro %}

{% macro apsiii_ladders() %}
    {{ return({
        'bun': [0, 17, 2, 20, 7, 40, 11, 80, 12],
        'bilirubin': [0, 2, 5, 3, 6, 5, 8, 8, 16],
        'urine': [15, 400, 8, 600, 7, 900, 5, 1500, 4, 2000, 0, 4000, 1],
        'pao2': [15, 50, 5, 70, 2, 80, 0],
        'aado2': [0, 100, 7, 250, 9, 350, 11, 500, 14],
    }) }}
{% endmacro %}

{# A ladder on pH, whose points are ladders on pCO2. #}
{% macro apsiii_acid_base() %}
    {{ return([
        [12, 50, 4],
        7.20, [9, 30, 6, 40, 3, 50, 2],
        7.30, [9, 30, 0, 45, 1],
        7.35, [5, 30, 0, 45, 1],
        7.45, [5, 30, 0, 35, 2, 45, 12],
        7.50, [3, 40, 12],
        7.60, [0, 25, 3, 40, 12],
    ]) }}
{% endmacro %}

{# Rows of [eyes open, verbal scores, points for each group of motor scores]. Other combinations have no points. #}
{% macro apsiii_neurological() %}
    {{ return({
        'motor': [[1, 2], [3, 4], [5], [6]],
        'rows': [
            [false, [1], [48, 33, 16, 16]],
            [false, [2, 3], [29, 24, none, none]],
            [true, [1], [29, 24, 15, 15]],
            [true, [2, 3], [29, 24, 13, 10]],
            [true, [4], [13, 13, 8, 3]],
            [true, [5], [3, 3, 3, 0]],
        ],
    }) }}
{% endmacro %}

{# The mortality equation is from Johnson's thesis (Oxford, 2014). #}
{% macro apsiii_rules() %}
    {{ return({
        'gradient_from_fio2': 50,
        'renal_failure': {'creatinine_at_least': 1.5, 'urine_below': 410, 'points': 10},
        'intercept': -4.4360,
        'slope': 0.04726,
    }) }}
{% endmacro %}

{% macro apsiii_components() %}
    {{ return([
        'hr_score', 'mbp_score', 'temp_score', 'resp_rate_score', 'pao2_aado2_score', 'hematocrit_score', 'wbc_score',
        'creatinine_score', 'uo_score', 'bun_score', 'sodium_score', 'albumin_score', 'bilirubin_score', 'glucose_score',
        'acidbase_score', 'gcs_score',
    ]) }}
{% endmacro %}

{# From the columns `<quantity>_min` and `<quantity>_max`. At equal distances the higher score counts. #}
{% macro apsiii_furthest_points(component) -%}
    {%- set rule, points, distance = icu_concepts.apsiii_two_sided()[component], {}, {} -%}
    {%- for end in ['min', 'max'] -%}
        {%- set value = rule.quantity ~ '_' ~ end -%}
        {%- set scored = icu_concepts.ladder_points(rule.ladder, value) -%}
        {%- if 'waived_when_ventilated' in rule -%}
            {%- set waived = rule.waived_when_ventilated -%}
            {%- set scored = 'case when is_ventilated and ' ~ value ~ ' >= ' ~ waived['from'] ~ ' and ' ~ value ~ ' < ' ~ waived.below
                ~ ' then 0 else ' ~ scored ~ ' end' -%}
        {%- endif -%}
        {%- do points.update({end: scored}) -%}
        {%- do distance.update({end: icu_concepts.comparable('abs(' ~ value ~ ' - ' ~ rule.centre ~ ')')}) -%}
    {%- endfor -%}
    greatest(
        case when {{ distance['min'] }} >= {{ distance['max'] }} then {{ points['min'] }} end,
        case when {{ distance['max'] }} >= {{ distance['min'] }} then {{ points['max'] }} end
    )
{%- endmacro %}

{% macro apsiii_acid_base_points(ph, pco2) -%}
    {%- set ladder = [] -%}
    {%- for step in icu_concepts.apsiii_acid_base() -%}
        {%- do ladder.append(step if step is number else icu_concepts.ladder_points(step, pco2)) -%}
    {%- endfor -%}
    {{ icu_concepts.ladder_points(ladder, ph) }}
{%- endmacro %}

{% macro apsiii_neurological_points(eyes, verbal, motor) -%}
    {%- set grid = icu_concepts.apsiii_neurological() -%}
    case
        {%- for are_open, verbal_scores, row in grid.rows %}
        {%- for points in row %}
        when {{ eyes }} {{ '> 1' if are_open else '= 1' }} and {{ verbal }} in ({{ verbal_scores | join(', ') }})
            and {{ motor }} in ({{ grid.motor[loop.index0] | join(', ') }}) then {{ 'null' if points is none else points }}
        {%- endfor %}
        {%- endfor %}
    end
{%- endmacro %}

{# Each stay's two blood-gas components, over its `whole_stay` or its `first_day`. mimic-code lets any PaO2 hide every gradient. #}
{% macro apsiii_gas_scores(gases, window) -%}
    {%- set ladders = icu_concepts.apsiii_ladders() -%}
    {%- set combined, scored_pao2 = {
        'best_of_some': ('coalesce', 'max(eligible_pao2)'), 'worst_of_all': ('greatest', 'min(eligible_pao2)'),
    }[icu_concepts.option('apsiii_oxygenation')] -%}
    select
        stay_id,
        {{ combined }}(
            {{ icu_concepts.ladder_points(ladders.pao2, scored_pao2) }},
            {{ icu_concepts.ladder_points(ladders.aado2, 'max(eligible_aado2)') }}
        ) as pao2_aado2_score,
        max(acid_base_points) as acidbase_score
    from {{ gases }}
    where {{ {'whole_stay': 'is_in_stay', 'first_day': 'is_in_first_day'}[window] }}
    group by stay_id
{%- endmacro %}
