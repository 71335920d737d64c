{% macro only_planned_type() %}
    {{ return('ELECTIVE' if icu_concepts.option('planned_surgery') == 'elective_only' else none) }}
{% endmacro %}

{# mimic-code takes only one type of admission as planned, and so misses same-day surgery. Reads `admission_type`. #}
{% macro quirk_planned_surgery(is_planned) -%}
    {%- set only = icu_concepts.only_planned_type() -%}
    {{ is_planned | replace('is_planned', "admission_type = '" ~ only ~ "'") if only else is_planned }}
{%- endmacro %}

{# mimic-code matches some of a stay's rows, and smooths the KDIGO stage, by patient, which lets in those of the patient's other stays. #}
{% macro quirk_other_stays(by_stay) -%}
    {{ by_stay | replace('stay_id', 'subject_id') if icu_concepts.option('other_stays') == 'included' else by_stay }}
{%- endmacro %}

{# mimic-code's SAPS II counts another stay's mask, for a gas that lies in that stay's day too. #}
{% macro quirk_other_stays__masks(by_stay) -%}
    {{ icu_concepts.quirk_other_stays(by_stay) }}
    {%- if icu_concepts.option('other_stays') == 'included' %}
            and bg.charttime > masks.intime and bg.charttime <= masks.window_end
    {%- endif -%}
{%- endmacro %}

{# mimic-code's SAPS II goes by the first service alone, and takes orthopaedics as medical. #}
{% macro quirk_score_rules__surgical(is_surgical) -%}
    {{ 'kinds.began_surgical' if icu_concepts.option('score_rules') == 'as_coded' else is_surgical }}
{%- endmacro %}

{# The peers give an admission of unknown kind the points of one without planned surgery. #}
{% macro quirk_unknown_values__admission(is_known) -%}
    {{ 'true' if icu_concepts.option('unknown_values') == 'scored' else is_known }}
{%- endmacro %}
