{% macro vasoactive_drugs() %}
    {{ return([
        'dopamine', 'epinephrine', 'norepinephrine', 'phenylephrine', 'vasopressin', 'dobutamine', 'milrinone', 'angiotensin_ii',
    ]) }}
{% endmacro %}

{# Goradia 2021 or Kotani 2023: [multiply by, divide by]. Rates are in mcg/kg/min, but vasopressin's in units/hour. #}
{% macro norepinephrine_equivalents() %}
    {% set formula = icu_concepts.option('nee_formula') %}
    {% set factors = {
        'norepinephrine': [1, 1],
        'epinephrine': [1, 1],
        'phenylephrine': {'goradia': [1, 10], 'kotani': [6, 100]}[formula],
        'dopamine': [1, 100],
        'vasopressin': [2.5, 60],
        'angiotensin_ii': {'goradia': [10, 1], 'kotani': [2.5, 1]}[formula],
    } %}
    {% do factors.pop('angiotensin_ii') if icu_concepts.option('angiotensin_ii') == 'left_out' %}
    {{ return(factors) }}
{% endmacro %}

{# The unrounded dose, from a column for each drug's rate. #}
{% macro norepinephrine_equivalent() -%}
    {%- for drug, (multiplier, divisor) in icu_concepts.norepinephrine_equivalents().items() -%}
        coalesce({{ drug }} * {{ multiplier }} / {{ divisor }}, 0){{ ' + ' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}

{#
    Two steps of a query. `segments` cuts each stay's time wherever an infusion starts or ends; its last row has no end.
    `running` has each infusion once for every segment that it covers.
#}
{% macro infusion_segments(infusions) -%}
segments as (
    select
        stay_id,
        row_number() over in_order as segment,
        cut_time as starttime,
        lead(cut_time) over in_order as endtime
    from (
        select stay_id, starttime as cut_time from {{ infusions }}
        union distinct
        select stay_id, endtime as cut_time from {{ infusions }}
    ) as cuts
    where cut_time is not null
    window in_order as (partition by stay_id order by cut_time)
),

running as (
    select
        infusions.stay_id,
        infusions.drug,
        infusions.vaso_rate,
        {{ icu_concepts.each_integer('at_start.segment', 'at_end.segment - 1') }} as segment
    from {{ infusions }} as infusions
    inner join segments as at_start on infusions.stay_id = at_start.stay_id and infusions.starttime = at_start.starttime
    inner join segments as at_end on infusions.stay_id = at_end.stay_id and infusions.endtime = at_end.starttime
)
{%- endmacro %}
