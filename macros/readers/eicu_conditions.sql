{# Each stay's conditions of a concept: from its past history, or by MIMIC-IV's codes on its problem list. #}
{% macro known_conditions(concept) -%}
    select patientunitstayid, measure as condition
    from ({{ icu_concepts.labelled_rows(ref('stg_eicu_pasthistory'), 'pasthistorypath', ref('eicu_conditions'), concept) }}) as history
    union distinct
    {{ icu_concepts.coded_conditions(concept, ref('eicu_diagnosis_codes'), by='patientunitstayid') }}
{%- endmacro %}

{# Whether the stay has either source of conditions. A history that could not be obtained is none. #}
{% macro condition_sources(stay) -%}
    {%- set taken -%}
        (
            select patientunitstayid from {{ ref('stg_eicu_pasthistory') }}
            where pasthistorypath not like '%Not Obtainable' and pasthistorypath not like '%Not Performed'
        )
    {%- endset -%}
    {{ icu_concepts.stay_feeds(taken, stay) }} as history_recorded,
    {{ icu_concepts.stay_feeds(ref('eicu_diagnosis_codes'), stay) }} as diagnoses_recorded
{%- endmacro %}
