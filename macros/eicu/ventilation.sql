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
