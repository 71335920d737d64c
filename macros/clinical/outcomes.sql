{# MIMIC-IV knows of deaths for one year after a patient's last discharge, and no longer. #}
{% macro outcome_rules() %}
    {{ return({
        'mortality_days': [28, 90, 365],
        'follow_up_days': 365,
        'early_readmission_hours': 48,
        'hospital_readmission_days': 30,
    }) }}
{% endmacro %}

{# Schoenfeld 2002, Yehya 2019. The margins say when ventilation up to leaving the ICU went on beyond the hospital. #}
{% macro ventilator_free_rules() %}
    {{ return({'horizon_days': 28, 'before_exit_hours': 1, 'discharge_within_hours': 6}) }}
{% endmacro %}

{# For each stay that has one, the hours to the next stay of its admission. #}
{% macro icu_readmissions(stays) -%}
    select stays.stay_id, min({{ icu_concepts.elapsed('hour', 'stays.outtime', 'later.intime') }}) as hours
    from {{ stays }} as stays
    inner join {{ stays }} as later
        on stays.hadm_id = later.hadm_id and stays.stay_id <> later.stay_id and later.intime >= stays.outtime
    group by stays.stay_id
{%- endmacro %}

{% macro icu_readmission_columns(hours, unless) -%}
    {%- set early = icu_concepts.outcome_rules().early_readmission_hours -%}
    {{ hours }} as icu_readmission_hours,
    {{ icu_concepts.as_flag(hours ~ ' is not null', unless) }} as icu_readmission,
    {{ icu_concepts.as_flag(icu_concepts.as_compared(hours) ~ ' <= ' ~ early, unless) }} as icu_readmission_{{ early }}h
{%- endmacro %}
