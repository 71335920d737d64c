{# Finds the patient, and defines what every concept's file uses. inquiry.py lends the functions that are no macro. #}
{% macro own(name) %}{{ 'eicu_' if eicu }}{{ name }}{% endmacro %}

{# The stay's rows of a concept or helper. eICU's offsets are also given as times, under MIMIC-IV's names. #}
{% macro of_stay(name) %}
    {% set relation = ref(own(name)) %}
    {% set columns = columns_of(relation) %}
    (select * from (
        select
            *
            {% if 'patientunitstayid' in columns %}, patientunitstayid as stay_id{% endif %}
            {% for column in columns if column.endswith('offset') %}
            , {{ at_offset(column) }} as {{ column | replace('offset', 'time') }}
            {% endfor %}
        from {{ relation }}
    ) where stay_id = {{ asked.stay }})
{% endmacro %}

{% macro time_of(moment) %}timestamp '{{ moment }}'{% endmacro %}

{# Whether a time is not after the hour that was asked for. #}
{% macro by_hour(time) %}
    {{ 'true' if hour is none else time ~ ' <= ' ~ add_hours(time_of(period.intime), hour) }}
{% endmacro %}

{# Only for drawing: what lies days away would squeeze the stay into a corner. #}
{% macro near_stay(time) %}
    {{ time }} between {{ add_hours(time_of(period.intime), -48) }}
    and {{ add_hours(time_of(period.outtime), 24) if period.outtime else "'infinity'" }}
{% endmacro %}

{% macro words(name) %}
    replace(replace(replace({{ name }}, 'pf_ratio', 'PaO2/FiO2'), 'gcs', 'GCS'), '_', ' ')
{% endmacro %}

{% set all_stays %}
    {% if eicu %}
    select stays.stay_id, patients.patienthealthsystemstayid as hadm_id, stays.stay_id as subject_id, intime, outtime
    from {{ ref('eicu_stays') }} as stays
    inner join {{ ref('stg_eicu_patient') }} as patients on stays.stay_id = patients.patientunitstayid
    {% else %}
    select stay_id, hadm_id, subject_id, intime, outtime from {{ ref('stg_icustays') }}
    {% endif %}
{% endset %}

{% if asked.stay is not none %}
    {% set found = rows('select * from (' ~ all_stays ~ ') where stay_id = ' ~ asked.stay) %}
    {% if not found %}
        {% do fail('There is no ' ~ ('eICU' if eicu else 'MIMIC-IV') ~ ' stay ' ~ asked.stay ~ ' in this database.'
            ~ ('' if eicu else ' For a stay of eICU, ask for eicu.' ~ concept ~ '.')) %}
    {% endif %}
{% elif not eicu and concept in ('suspicion_of_infection', 'creatinine_baseline') %}
    {% set found = rows('select null as stay_id, hadm_id, subject_id, admittime as intime, dischtime as outtime from '
        ~ ref('stg_admissions') ~ ' where hadm_id = ' ~ asked.admission) %}
    {% if not found %}{% do fail('There is no MIMIC-IV admission ' ~ asked.admission ~ ' in this database.') %}{% endif %}
{% else %}
    {% set found = rows('select * from (' ~ all_stays ~ ') where hadm_id = ' ~ asked.admission ~ ' order by intime, stay_id') %}
    {% if not found %}
        {% do fail('No ICU stay in this database belongs to an admission ' ~ asked.admission ~ '.') %}
    {% elif found | length > 1 %}
        {% do fail('Admission ' ~ asked.admission ~ ' has several ICU stays. Choose one with --stay: '
            ~ found | join(', ', 'stay_id') ~ '.') %}
    {% endif %}
{% endif %}

{% set period = found[0] %}
{% set stay_ids = rows('select stay_id from (' ~ all_stays ~ ') where subject_id = ' ~ period.subject_id)
    | map(attribute='stay_id') | list %}
{# The patient goes before the stay, since an order outside the stay has no `stay_id`. #}
{% do focus(period.stay_id, period.hadm_id, {'patientunitstayid': stay_ids, 'subject_id': stay_ids, 'stay_id': stay_ids} if eicu
    else {'subject_id': [period.subject_id], 'stay_id': stay_ids, 'hadm_id': [period.hadm_id]}) %}

{% if period.intime %}
{% call marks() %}
    select
        '{{ "Hospital admission" if asked.stay is none else "ICU stay" }}' as lane,
        {{ time_of(period.intime) }} as starttime,
        {{ time_of(period.outtime) if period.outtime else 'null' }} as endtime
{% endcall %}
{% endif %}
