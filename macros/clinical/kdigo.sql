{# KDIGO 2012. Creatinine is in mg/dL, urine in mL/kg/h. #}
{% macro kdigo_rules() %}
    {{ return({
        'recent_hours': 48,
        'baseline_days': 7,
        'rise': 0.3,
        'ratio_for_stage': {1: 1.5, 2: 2.0, 3: 3.0},
        'high_creatinine': 4,
        'low_baseline': 3.7,
        'urine_bands': [
            [3, 'uo_rt_24hr', '<', 0.3], [3, 'uo_rt_12hr', '=', 0], [2, 'uo_rt_12hr', '<', 0.5], [1, 'uo_rt_6hr', '<', 0.5],
        ],
        'urine_windows': [{'hours': 6, 'covers_below': 12}, {'hours': 12}, {'hours': 24}],
        'first_collection_hours': 1,
        'urine_staged_after_hours': 6,
        'dialysis_stage': 3,
        'smoothing_hours': 6,
    }) }}
{% endmacro %}

{# The lowest creatinine of the stay in the hours before this row's. #}
{% macro lowest_creatinine_before(hours, within='stay_id') -%}
    min(creat) over (
        partition by {{ within }} order by charttime
        range between interval '{{ hours * 3600 }}' second preceding and interval '1' second preceding
    )
{%- endmacro %}

{% macro kdigo_creatinine_stage() -%}
    {%- set rules = icu_concepts.kdigo_rules() -%}
    {%- set creat, reaches = icu_concepts.comparable('creat'), {} -%}
    {%- set has_risen = creat ~ ' >= ' ~ icu_concepts.comparable('creat_low_past_48hr + ' ~ rules.rise) -%}
    {%- for stage, ratio in rules.ratio_for_stage.items() -%}
        {%- do reaches.update({stage: creat ~ ' >= ' ~ icu_concepts.comparable('creat_low_past_7day * ' ~ ratio)}) -%}
    {%- endfor -%}
    {%- set is_recent = {
        'acute_rise': has_risen, 'low_baseline': 'creat_low_past_48hr <= ' ~ rules.low_baseline,
    }[icu_concepts.option('aki_high_creatinine_needs')] -%}
    case
        when {{ reaches[3] }} then 3
        when {{ creat }} >= {{ rules.high_creatinine }} and ({{ is_recent }} or {{ reaches[1] }}) then 3
        when {{ reaches[2] }} then 2
        when {{ has_risen }} or {{ reaches[1] }} then 1
        when creat is not null then 0
    end
{%- endmacro %}
