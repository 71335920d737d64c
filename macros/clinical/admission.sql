{# Surgery is inferred from the hospital service, since the time of an operation is not recorded. #}
{% macro admission_rules() %}
    {{ return({
        'elective_type': 'ELECTIVE', 'same_day_type': 'SURGICAL SAME DAY ADMISSION',
        'surgical_fragment': 'surg', 'orthopaedic_service': 'ORTHO',
    }) }}
{% endmacro %}

{% macro planned_admission_types() %}
    {% set rules = icu_concepts.admission_rules() %}
    {{ return({
        'elective_only': [rules.elective_type], 'same_day_too': [rules.elective_type, rules.same_day_type],
    }[icu_concepts.option('planned_surgery')]) }}
{% endmacro %}

{% macro is_elective(admission_type) -%}
    {{ admission_type }} in ({{ icu_concepts.literals(icu_concepts.planned_admission_types()) }})
{%- endmacro %}

{% macro is_surgical(service) -%}
    {{ icu_concepts.contains_any(service, [icu_concepts.admission_rules().surgical_fragment]) }}
{%- endmacro %}

{# The column by which mimic-code matches some of a stay's rows, which lets in those of the patient's other stays. #}
{% macro stay_or_patient() %}
    {{ return({'included': 'subject_id', 'excluded': 'stay_id'}[icu_concepts.option('other_stays')]) }}
{% endmacro %}

{# The stays whose admission was under a surgical or orthopaedic service before the end of their first day. #}
{% macro surgical_stays() -%}
    select distinct stays.stay_id
    from {{ ref('stg_icustays') }} as stays
    inner join {{ ref('stg_services') }} as services
        on stays.hadm_id = services.hadm_id and services.transfertime < {{ icu_concepts.end_of_first_day() }}
    where {{ icu_concepts.is_surgical('services.curr_service') }}
        or services.curr_service = '{{ icu_concepts.admission_rules().orthopaedic_service }}'
{%- endmacro %}

{# Whether an admission was planned, whatever the option for OASIS and SAPS II says. #}
{% macro is_planned(admission_type) -%}
    {%- set rules = icu_concepts.admission_rules() -%}
    coalesce({{ admission_type }} in ({{ icu_concepts.literals([rules.elective_type, rules.same_day_type]) }}), false)
{%- endmacro %}
