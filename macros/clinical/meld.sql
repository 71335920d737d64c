{# OPTN policy 9.1.D of January 2016. Each result is held within its limits; a missing one takes the normal end. #}
{% macro meld_rules() %}
    {{ return({
        'creatinine': {'weight': 0.957, 'lowest': 1, 'highest': 4},
        'bilirubin': {'weight': 0.378, 'lowest': 1},
        'inr': {'weight': 1.120, 'lowest': 1},
        'constant': 0.643,
        'index_decimals': 1,
        'scale': 10,
        'highest_score': 40,
        'sodium': {'lowest': 125, 'highest': 137, 'weight': 1.32, 'interaction': 0.033, 'applies_above': 11},
    }) }}
{% endmacro %}

{# The score without sodium, from the columns of `meld`. `via` is the decimals that the index passes through. #}
{% macro meld_initial(via=9) -%}
    {%- set rules = icu_concepts.meld_rules() -%}
    {%- set index -%}
        {{ rules.creatinine.weight }} * ln(case
            when rrt = 1 then {{ rules.creatinine.highest }}
            else least(greatest(creatinine_max, {{ rules.creatinine.lowest }}), {{ rules.creatinine.highest }})
        end)
        + {{ rules.bilirubin.weight }} * ln(greatest(bilirubin_total_max, {{ rules.bilirubin.lowest }}))
        + ({{ rules.inr.weight }} * ln(greatest(inr_max, {{ rules.inr.lowest }})) + {{ rules.constant }})
    {%- endset -%}
    cast(least({{ icu_concepts.rounded(index, rules.index_decimals, via) }} * {{ rules.scale }}, {{ rules.highest_score }}) as decimal(38, 1))
{%- endmacro %}

{% macro meld_with_sodium(initial, sodium) -%}
    {%- set rule = icu_concepts.meld_rules().sodium -%}
    {%- set deficit = '(' ~ rule.highest ~ ' - greatest(least(' ~ sodium ~ ', ' ~ rule.highest ~ '), ' ~ rule.lowest ~ '))' -%}
    case
        when {{ initial }} <= {{ rule.applies_above }} then {{ icu_concepts.as_double(initial) }}
        else {{ initial }} + {{ rule.weight }} * {{ deficit }} - ({{ rule.interaction }} * {{ initial }}) * {{ deficit }}
    end
{%- endmacro %}
