{# Which of several kinds of evidence at one time counts. A mask is named first, because its paths lie below the ventilator's. #}
{% macro eicu_ventilation_priorities() %}
    {{ return({
        'NonInvasiveVent': 1, 'InvasiveVent': 2, 'Tracheostomy': 3, 'HFNC': 4, 'SupplementalOxygen': 5, 'None': 6,
        'Unventilated': 7, 'NotIntubated': 8, 'VolumeSettings': 9, 'Settings': 10,
    }) }}
{% endmacro %}

{# The episodes under MIMIC-IV's names. Not a CTE: PostgreSQL would scan one that is used twice again for each row. #}
{% macro support_episodes() -%}
    (
        select
            patientunitstayid as stay_id,
            {{ icu_concepts.at_offset('startoffset') }} as starttime,
            {{ icu_concepts.at_offset('endoffset') }} as endtime,
            ventilation_status
        from {{ ref('eicu_ventilation') }}
    ) as support
{%- endmacro %}

{# What five tables state of respiratory support, each with its class as `measure`. Only two say when it was entered. #}
{% macro ventilation_statements() -%}
with statements as (
    select patientunitstayid, cplitemoffset as chartoffset, cplitemoffset as entryoffset,
        'care plan: ' || cplitemvalue as statement, true as is_plan
    from {{ ref('stg_eicu_careplangeneral') }}
    union all
    select patientunitstayid, chartoffset, entryoffset, 'device: ' || trim(o2_device), false
    from {{ ref('eicu_pivoted_o2') }}
    where o2_device is not null
    union all
    select patientunitstayid, chartoffset, entryoffset, measure || ': ' || trim(value), false
    from ({{ icu_concepts.respiratory_readings('ventilation') }}) as respiratory
    where measure = 'device' or reading is not null
    union all
    select patientunitstayid, treatmentoffset, treatmentoffset, 'treatment: ' || treatmentstring, false
    from {{ ref('stg_eicu_treatment') }}
    union all
    {# Here an offset of 0 means that the time is unknown. #}
    select patientunitstayid, respcarestatusoffset, respcarestatusoffset, 'airway: ' || airwaytype, false
    from {{ ref('stg_eicu_respiratorycare') }}
    where respcarestatusoffset <> 0
)

{{ icu_concepts.labelled_rows('statements', 'statement', ref('eicu_ventilation_evidence'), 'ventilation') }}
{%- endmacro %}
