{# mimic-code stages a row only on what was recorded at its very time. #}
{% macro quirk_aki_criteria(held) -%}
    {{ 'aki_stage_creat, aki_stage_uo, aki_stage_crrt' if icu_concepts.option('aki_criteria') == 'momentary' else held }}
{%- endmacro %}

{# mimic-code estimates the baseline creatinine of a patient of unknown sex as a man's. #}
{% macro quirk_unknown_values__sex() -%}
    {{ 'else 1' if icu_concepts.option('unknown_values') == 'scored' }}
{%- endmacro %}

{% macro m4bench_low_baseline() %}{{ return(3.7) }}{% endmacro %}

{# For M4Bench a high creatinine is stage 3 after a low baseline in the last 48 hours, in place of a rise. #}
{% macro quirk_aki_high_creatinine_needs(has_risen) -%}
    {%- if icu_concepts.option('aki_high_creatinine_needs') == 'low_baseline' -%}
        creat_low_past_48hr <= {{ icu_concepts.m4bench_low_baseline() }}
    {%- else -%}
        {{ has_risen }}
    {%- endif -%}
{%- endmacro %}

{# mimic-code takes any value of a catheter's item as evidence of dialysis. #}
{% macro quirk_dialysis_catheter__values() -%}
    {{ 'or true' if icu_concepts.option('dialysis_catheter') == 'counted' }}
{%- endmacro %}

{# In mimic-code a period overrides what was charted within it, and a time can have several rows. Reads `covered`. #}
{% macro quirk_dialysis_catheter(merged) -%}
    {%- if icu_concepts.option('dialysis_catheter') == 'counted' -%}
(
    select
        stay_id,
        charttime,
        coalesce(period_is_active, is_active) as dialysis_active,
        coalesce(period_type, dialysis_type) as dialysis_type
    from covered
) as overridden
    {%- else -%}
        {{ merged }}
    {%- endif -%}
{%- endmacro %}
