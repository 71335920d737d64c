{# The peers believe a GCS value that is off its scale. #}
{% macro quirk_implausible_values__gcs() -%}
    {{ 'when true then reading' if icu_concepts.option('implausible_values') == 'believed' }}
{%- endmacro %}

{# mimic-code borrows a GCS component only from the assessment just before. #}
{% macro quirk_score_rules__borrowing(after) -%}
    {{ 'greatest(' ~ after ~ ', lag(charttime, 2) over in_order)' if icu_concepts.option('score_rules') == 'as_coded' else after }}
{%- endmacro %}

{# The peers take a missing GCS component as normal. #}
{% macro quirk_unknown_values__gcs(component, normal) -%}
    {{ 'coalesce(' ~ component ~ ', ' ~ normal ~ ')' if icu_concepts.option('unknown_values') == 'scored' else component }}
{%- endmacro %}

{# mimic-code's APS III scores the assessment with the lowest total, even if that one cannot be scored. #}
{% macro quirk_score_rules__apsiii_gcs(worst_testable, lowest) -%}
    {{ lowest if icu_concepts.option('score_rules') == 'as_coded' else worst_testable }}
{%- endmacro %}

{# M4Bench reads only the numbers that nurses charted. A component too large for an integer is missing. #}
{% macro quirk_score_rules__eicu_gcs(assessments, nursing) -%}
    {%- if icu_concepts.option('score_rules') == 'as_coded' -%}
    (
        select
            patientunitstayid,
            chartoffset,
            'nursing' as source,
            gcs,
            case when abs(gcsmotor) < 1000000 then gcsmotor end as gcsmotor,
            case when abs(gcsverbal) < 1000000 then gcsverbal end as gcsverbal,
            case when abs(gcseyes) < 1000000 then gcseyes end as gcseyes,
            false as is_untestable
        from {{ nursing }}
    )
    {%- else -%}
    {{ assessments }}
    {%- endif -%}
{%- endmacro %}
