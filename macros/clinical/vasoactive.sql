{% macro vasoactive_drugs() %}
    {{ return(['dopamine', 'epinephrine', 'norepinephrine', 'phenylephrine', 'vasopressin', 'dobutamine', 'milrinone']) }}
{% endmacro %}

{# Goradia 2021: [multiply by, divide by]. Rates are in mcg/kg/min, but vasopressin's in units/hour. #}
{% macro norepinephrine_equivalents() %}
    {{ return({
        'norepinephrine': [1, 1],
        'epinephrine': [1, 1],
        'phenylephrine': [1, 10],
        'dopamine': [1, 100],
        'vasopressin': [2.5, 60],
    }) }}
{% endmacro %}

{# The unrounded dose, from a column for each drug's rate. #}
{% macro norepinephrine_equivalent() -%}
    {%- for drug, (multiplier, divisor) in icu_concepts.norepinephrine_equivalents().items() -%}
        coalesce({{ drug }} * {{ multiplier }} / {{ divisor }}, 0){{ ' + ' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}

{% macro has_vasopressor() -%}
    coalesce({{ icu_concepts.norepinephrine_equivalents() | join(', ') }}) is not null
{%- endmacro %}

{# Rates charted in another unit than the drug's own. With a weight of `unless_weight` kg, the unit is only mislabelled. #}
{% macro infusion_conversions() %}
    {{ return({
        'norepinephrine': {'charted_in': 'mg/kg/min', 'multiply_by': 1000, 'unless_weight': 1},
        'phenylephrine': {'charted_in': 'mcg/min', 'divide_by': 'patientweight'},
        'vasopressin': {'charted_in': 'units/min', 'multiply_by': 60},
    }) }}
{% endmacro %}

{% macro infusion_rate(drug) -%}
    {%- set conversion = icu_concepts.infusion_conversions().get(drug) -%}
    {%- if conversion -%}
    case
        when rateuom = '{{ conversion.charted_in }}'
            {%- if 'unless_weight' in conversion %} and coalesce(patientweight, 0) <> {{ conversion.unless_weight }}{% endif %}
            then rate
            {%- if 'multiply_by' in conversion %} * {{ conversion.multiply_by }}{% endif %}
            {%- if 'divide_by' in conversion %} / nullif({{ conversion.divide_by }}, 0){% endif %}
        else rate
    end
    {%- else -%}
    rate
    {%- endif -%}
{%- endmacro %}

{# Every charted row of one drug, with its rate in the drug's own unit. #}
{% macro infusions_of(drug) -%}
select
    stay_id,
    linkorderid,
    {{ icu_concepts.infusion_rate(drug) }} as vaso_rate,
    amount as vaso_amount,
    starttime,
    endtime
from {{ ref('stg_inputevents') }}
where itemid in (select itemid from {{ ref('input_items') }} where concept = '{{ drug }}')
{%- endmacro %}

{# The rows of several drugs' concepts, stacked, with a column `drug`. #}
{% macro stacked_infusions(drugs) -%}
    {%- for drug in drugs -%}
    select '{{ drug }}' as drug, stay_id, starttime, endtime, vaso_rate from {{ ref(drug) }}
    {{ 'union all\n    ' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}

{# A column for each drug, from the joined table of the same name. #}
{% macro rate_of_each(drugs) -%}
    {% for drug in drugs %}{{ drug }}.vaso_rate as {{ drug }}{{ ',\n    ' if not loop.last }}{% endfor %}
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
