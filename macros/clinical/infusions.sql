{# The conversions of mimic-code, which takes any other unit to be the drug's own. #}
{% macro infusion_conversions() %}
    {{ return({
        'norepinephrine': {'charted_in': 'mg/kg/min', 'multiply_by': 1000, 'unless_weight': 1},
        'phenylephrine': {'charted_in': 'mcg/min', 'divide_by': 'patientweight'},
        'vasopressin': {'charted_in': 'units/min', 'multiply_by': 60},
        'angiotensin_ii': {'charted_in': 'ng/kg/min', 'divide_by': 1000},
    }) }}
{% endmacro %}

{# Every unit that a drug's rate can be converted from, and how. #}
{% macro known_rate_units(drug) %}
    {{ return(
        {'units/hour': 'rate', 'units/min': 'rate * 60'} if drug == 'vasopressin' else {
            'mcg/kg/min': 'rate', 'mg/kg/min': 'rate * 1000', 'ng/kg/min': 'rate / 1000', 'mcg/min': 'rate / nullif(patientweight, 0)',
        }
    ) }}
{% endmacro %}

{# A rate in the drug's own unit; NULL if the charted unit is unknown. With a weight of `unless_weight` kg, it is only mislabelled. #}
{% macro converted_rate(drug) -%}
    {%- set conversion = icu_concepts.infusion_conversions().get(drug, {}) -%}
    case
        {%- if 'unless_weight' in conversion %}
        when rateuom = '{{ conversion.charted_in }}' and patientweight = {{ conversion.unless_weight }} then rate
        {%- endif %}
        {%- for unit, rate in icu_concepts.known_rate_units(drug).items() %}
        when lower(rateuom) = '{{ unit }}' then {{ rate }}
        {%- endfor %}
    end
{%- endmacro %}

{% macro assumed_rate(drug) -%}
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

{% macro is_running(rate) -%}
    ({{ icu_concepts.option_is('zero_rate', 'running') }} or coalesce({{ rate }} <> 0, true))
{%- endmacro %}

{# Every charted row of one drug, with its rate in the drug's own unit and the `rejection`, if there is cause for one. #}
{% macro charted_infusions(drug) -%}
    {%- set rate = {
        'believed': icu_concepts.assumed_rate(drug), 'rejected': icu_concepts.converted_rate(drug),
    }[icu_concepts.option('implausible_values')] -%}
    {%- set item_options = {'phenylephrine': ['alternate_items'], 'angiotensin_ii': ['angiotensin_ii']}.get(drug, []) -%}
    select
        charted.*,
        case
            when {{ icu_concepts.option_is('implausible_values', 'believed') }} or charted.rate is null then null
            when charted.vaso_rate is null then 'unknown unit or weight'
            when charted.vaso_rate not between 0 and limits.at_most then 'implausible'
        end as rejection
    from (
        select inputs.*, items.label, {{ rate }} as vaso_rate
        from {{ ref('stg_inputevents') }} as inputs
        inner join {{ ref('input_items') }} as items on inputs.itemid = items.itemid
        where items.concept = '{{ drug }}' and {{ icu_concepts.in_force('items', item_options) }}
    ) as charted
    left join {{ ref('dose_limits') }} as limits on limits.drug = '{{ drug }}'
{%- endmacro %}

{% macro infusions_of(drug) -%}
select
    stay_id,
    linkorderid,
    vaso_rate,
    amount as vaso_amount,
    starttime,
    endtime
from ({{ icu_concepts.charted_infusions(drug) }}) as infusions
where rejection is null and {{ icu_concepts.is_running('vaso_rate') }}
{%- endmacro %}
