{# Finds the patient, and defines what every concept's file uses. inquiry.py lends the functions that are no macro. #}
{% set order = 'dose' if clif else 'order' %}

{# An id in SQL. CLIF's are any text. #}
{% macro id(value) %}{{ literal(value) if value is string else value }}{% endmacro %}

{# The admission's rows of a concept. #}
{% macro of_admission(name) %}
    (select * from {{ ref(own(name)) }} where {{ dataset.id_column('hadm_id') }} = {{ id(asked.admission) }})
{% endmacro %}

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
    select stay_id, hadm_id, subject_id, intime, outtime from {{ ref(dataset.stays) }}
    {% endif %}
{% endset %}

{% set admissions = none if eicu else ref('clif_admissions' if clif else 'stg_admissions') %}

{% if asked.stay is not none %}
    {% set found = rows('select * from (' ~ all_stays ~ ') where stay_id = ' ~ asked.stay) %}
    {% if not found %}
        {% do fail('There is no ' ~ dataset.title ~ ' stay ' ~ asked.stay ~ ' in this database.'
            ~ (' For a stay of eICU or CLIF, ask for eicu.' ~ concept ~ ' or clif.' ~ concept ~ '.' if mimic else '')
            ~ (' Give a hospitalization_id with --admission.' if clif else '')) %}
    {% endif %}
{% elif admissions and concept in ('suspicion_of_infection', 'creatinine_baseline') %}
    {% set found = rows('select null as stay_id, hadm_id, subject_id, admittime as intime, dischtime as outtime from '
        ~ admissions ~ ' where hadm_id = ' ~ id(asked.admission)) %}
    {% if not found %}{% do fail('There is no ' ~ dataset.title ~ ' admission ' ~ asked.admission ~ ' in this database.') %}{% endif %}
{% else %}
    {% set found = rows('select * from (' ~ all_stays ~ ') where hadm_id = ' ~ id(asked.admission) ~ ' order by intime, stay_id') %}
    {% if not found %}
        {% do fail('No ICU stay in this database belongs to an admission ' ~ asked.admission ~ '.') %}
    {% elif found | length > 1 %}
        {% do fail('Admission ' ~ asked.admission ~ ' has several ICU stays. Choose one with --stay: '
            ~ found | join(', ', 'stay_id') ~ '.') %}
    {% endif %}
{% endif %}

{% set period = found[0] %}

{# Why infection cannot be judged, as where `study.stays` has NULL. It takes the whole hospital's rows, so it precedes `focus`. #}
{% set feeds %}
    {% if mimic or concept not in ('suspicion_of_infection', 'sepsis3') %}
    select true as has_antibiotics, true as has_cultures
    {% elif clif %}
    select has_antibiotics, has_cultures
    from {{ rerun('clif_antibiotic_feeds') }} as drugs inner join {{ ref('clif_feeds') }} as feeds using (hadm_id)
    where hadm_id = {{ id(period.hadm_id) }}
    {% else %}
    select
        {{ hospital_feeds(rerun('eicu_study_feeds', 'antibiotic_sources'), period.stay_id) }} = 1 as has_antibiotics,
        {{ option('infection_evidence_needed') != 'culture' }}
        or {{ hospital_feeds('(select subject_id as patientunitstayid from ' ~ ref('eicu_cultures') ~ ')', period.stay_id) }} = 1 as has_cultures
    {% endif %}
{% endset %}
{% set reported = rows(feeds)[0] %}
{% set unjudged = 'the hospital reports no cultures' if not reported.has_cultures
    else 'the hospital reports no antibiotics' if not reported.has_antibiotics else none %}

{% set stay_ids = rows('select stay_id from (' ~ all_stays ~ ') where subject_id = ' ~ id(period.subject_id))
    | map(attribute='stay_id') | list %}
{# The patient goes before the stay, since an order outside the stay has no `stay_id`. #}
{% if eicu %}
    {% set patient = {'patientunitstayid': stay_ids, 'subject_id': stay_ids, 'stay_id': stay_ids} %}
{% else %}
    {% set patient = {
        'subject_id': [period.subject_id], dataset.id_column('subject_id'): [period.subject_id], 'stay_id': stay_ids,
        'hadm_id': [period.hadm_id], dataset.id_column('hadm_id'): [period.hadm_id],
    } %}
{% endif %}
{% do focus(period.stay_id, period.hadm_id, patient) %}

{% if period.intime %}
{% call marks() %}
    select
        '{{ "Hospital admission" if asked.stay is none else "ICU stay" }}' as lane,
        {{ time_of(period.intime) }} as starttime,
        {{ time_of(period.outtime) if period.outtime else 'null' }} as endtime
{% endcall %}
{% endif %}
