{# Which of several kinds of evidence at one time counts. A mask is named first, because its paths lie below the ventilator's. #}
{% macro eicu_ventilation_priorities() %}
    {{ return({
        'NonInvasiveVent': 1, 'InvasiveVent': 2, 'Tracheostomy': 3, 'HFNC': 4, 'SupplementalOxygen': 5, 'None': 6,
        'Unventilated': 7, 'NotIntubated': 8, 'VolumeSettings': 9, 'Settings': 10,
    }) }}
{% endmacro %}

{% macro respiratory_readings(concept, options=[]) -%}
    {{ icu_concepts.item_readings(
        ref('stg_eicu_respiratorycharting'), ref('eicu_respiratory_items'), concept, options, on='events.label = items.label'
    ) }}
{%- endmacro %}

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
