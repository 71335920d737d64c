{# No standard is published. Inputs are classed by the number that starts their order category; any other is medication. #}
{% macro fluid_rules() %}
    {{ return({
        'millilitres': {'ml': 1, 'cm3': 1, 'l': 1000, 'ul': 0.001, 'ounces': 29.5735},
        'categories': {
            '02': 'crystalloid', '03': 'crystalloid', '04': 'colloid', '07': 'blood', '12': 'parenteral',
            '13': 'enteral', '14': 'enteral', '16': 'non_icu_in',
        },
        'bolus_minutes': 1,
        'intake': ['crystalloid', 'colloid', 'blood', 'parenteral', 'enteral', 'medication', 'non_icu_in'],
        'output': ['urine', 'gastrointestinal', 'drain', 'dialysis', 'non_icu_out'],
    }) }}
{% endmacro %}

{# NULL for a unit that is no volume. #}
{% macro millilitres_in(unit) -%}
    {{ icu_concepts.looked_up('lower(' ~ unit ~ ')', icu_concepts.fluid_rules().millilitres) }}
{%- endmacro %}

{% macro intake_kind(category) -%}
    case substring({{ category }}, 1, 2)
        {%- for number, kind in icu_concepts.fluid_rules().categories.items() %} when '{{ number }}' then '{{ kind }}'{% endfor %}
        else 'medication'
    end
{%- endmacro %}

{% macro fluid_kinds() %}
    {{ return(icu_concepts.fluid_rules().intake + icu_concepts.fluid_rules().output) }}
{% endmacro %}

{# The kinds that make up `intake` or `output`. #}
{% macro counted_fluids(direction) %}
    {% set left_out = ([] if icu_concepts.option('fluid_include_non_icu') == 'true' else ['non_icu_in', 'non_icu_out'])
        + ([] if icu_concepts.option('fluid_include_dialysis') == 'true' else ['dialysis']) %}
    {{ return(icu_concepts.fluid_rules()[direction] | reject('in', left_out) | list) }}
{% endmacro %}

{# The sum of the `volume` of some kinds of row; 0 without any. #}
{% macro volume_of(kinds) -%}
    coalesce({{ icu_concepts.exact_sum('case when measure in (' ~ icu_concepts.literals(kinds) ~ ') then volume end') }}, 0)
{%- endmacro %}
