{# The conversions of mimic-code, which takes any other unit to be the drug's own. #}
{% macro believed_conversions() %}
    {{ return({
        'norepinephrine': {'charted_in': 'mg/kg/min', 'multiply_by': 1000, 'unless_weight': 1},
        'phenylephrine': {'charted_in': 'mcg/min', 'divide_by': 'patientweight'},
        'vasopressin': {'charted_in': 'units/min', 'multiply_by': 60},
        'angiotensin_ii': {'charted_in': 'ng/kg/min', 'divide_by': 1000},
    }) }}
{% endmacro %}

{# mimic-code converts one unit of each of four drugs, and believes every other rate as it is charted. #}
{% macro quirk_implausible_values__rate(converted_rate) -%}
    {%- if icu_concepts.option('implausible_values') == 'rejected' -%}
        {{ converted_rate }}
    {%- else -%}
    case
        {%- for drug, conversion in icu_concepts.believed_conversions().items() %}
        when drug = '{{ drug }}' and rateuom = '{{ conversion.charted_in }}'
            {%- if 'unless_weight' in conversion %} and coalesce(patientweight, 0) <> {{ conversion.unless_weight }}{% endif %}
            then rate
            {%- if 'multiply_by' in conversion %} * {{ conversion.multiply_by }}{% endif %}
            {%- if 'divide_by' in conversion %} / nullif({{ conversion.divide_by }}, 0){% endif %}
        {%- endfor %}
        else rate
    end
    {%- endif -%}
{%- endmacro %}

{# mimic-code rejects no infusion. #}
{% macro quirk_implausible_values__rejection() -%}
    {{ 'or true' if icu_concepts.option('implausible_values') == 'believed' }}
{%- endmacro %}

{# mimic-code and eicu-code count an infusion that is charted at a rate of 0 as running. #}
{% macro quirk_zero_rate() -%}
    {{ 'or true' if icu_concepts.option('zero_rate') == 'running' }}
{%- endmacro %}

{#
    mimic-code keeps overlapping orders of one drug apart, so a segment has a row for every combination of them.
    Reads `segments` and `running`.
#}
{% macro quirk_overlapping_infusions(rates) -%}
    {%- if icu_concepts.option('overlapping_infusions') == 'summed' -%}
        {{ rates }}
    {%- else -%}
        {%- set drugs = [
            'dopamine', 'epinephrine', 'norepinephrine', 'phenylephrine', 'vasopressin', 'dobutamine', 'milrinone',
            'angiotensin_ii',
        ] -%}
(
    select
        segments.stay_id,
        segments.segment
        {%- for drug in drugs %},
        {{ drug }}.vaso_rate as {{ drug }}
        {%- endfor %}
    from segments
    {%- for drug in drugs %}
    left join running as {{ drug }}
        on
            segments.stay_id = {{ drug }}.stay_id
            and segments.segment = {{ drug }}.segment
            and {{ drug }}.drug = '{{ drug }}'
    {%- endfor %}
)
    {%- endif -%}
{%- endmacro %}
