{#
    The conditions that each admission has a code of, from a concept's rows in the seed `diagnosis_codes`.
    A code matches when its first characters lie, in text order, from `first_code` to `last_code`. By option,
    a range takes only numbers, so that C45 to C58 leaves out C4A. A `numeric` one always does, and only of its own length.
#}
{% macro coded_conditions(concept, diagnoses=none, by='hadm_id', numeric=false) -%}
    {%- set diagnoses = diagnoses or ref('stg_diagnoses_icd') -%}
    select distinct diagnoses.{{ by }}, matched.condition
    from {{ diagnoses }} as diagnoses
    inner join (
        select distinct used.icd_version, used.icd_code, listed.condition
        from (select distinct icd_version, icd_code from {{ diagnoses }}) as used
        inner join {{ ref('diagnosis_codes') }} as listed
            on used.icd_version = listed.icd_version
            and substring(used.icd_code, 1, length(listed.first_code))
                between listed.first_code and coalesce(listed.last_code, listed.first_code)
        where listed.concept = '{{ concept }}' and {{ icu_concepts.in_force('listed', [] if numeric else ['diagnosis_codes']) }}
            {%- if numeric %} and length(used.icd_code) >= length(listed.first_code){% endif %}
            {%- if numeric or icu_concepts.option('diagnosis_codes') == 'icd10cm' %}
            and (
                listed.last_code is null
                or {{ icu_concepts.captured('substring(used.icd_code, 1, length(listed.first_code))', '^.[0-9]*([A-Z])') }} is null
            )
            {%- endif %}
    ) as matched
        on diagnoses.icd_version = matched.icd_version and diagnoses.icd_code = matched.icd_code
{%- endmacro %}
