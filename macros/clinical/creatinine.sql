{# The four-variable MDRD equation (Levey 2000) without its race term, and the highest creatinine taken as normal. #}
{% macro creatinine_baseline_rules() %}
    {{ return({
        'assumed_gfr': 75,
        'mdrd_constant': 186,
        'creatinine_exponent': -1.154,
        'age_exponent': -0.203,
        'female_factor': 0.742,
        'normal_up_to': 1.1,
        'hours_before_admission': 24,
    }) }}
{% endmacro %}

{# The creatinine, in mg/dL, at which MDRD gives the assumed GFR. #}
{% macro mdrd_creatinine(age, is_female) -%}
    {%- set rules = icu_concepts.creatinine_baseline_rules() -%}
    power(
        {{ icu_concepts.as_double(rules.assumed_gfr) }} / {{ rules.mdrd_constant }} / power({{ age }}, {{ rules.age_exponent }})
        / case when {{ is_female }} then {{ rules.female_factor }} else 1 end,
        {{ icu_concepts.as_double(1) }} / {{ rules.creatinine_exponent }}
    )
{%- endmacro %}

{# The lowest measured value if it is normal, or high for a chronic reason; otherwise the estimate. #}
{% macro baseline_creatinine(lowest, has_ckd, estimate) -%}
    case
        when {{ lowest }} is null and {{ icu_concepts.option_is('baseline_creatinine_from', 'before_icu') }} then {{ estimate }}
        when {{ lowest }} <= {{ icu_concepts.creatinine_baseline_rules().normal_up_to }} or {{ has_ckd }} then {{ lowest }}
        else {{ estimate }}
    end
{%- endmacro %}

{% macro is_baseline_time(time, icu_entry) -%}
    ({{ icu_concepts.option_is('baseline_creatinine_from', 'whole_admission') }} or coalesce({{ time }} < {{ icu_entry }}, true))
{%- endmacro %}

{# The results that an admission's baseline is drawn from. #}
{% macro creatinines_for_baseline(chemistry) -%}
    {%- set arrival = icu_concepts.add_hours('admissions.admittime', -icu_concepts.creatinine_baseline_rules().hours_before_admission) -%}
    select results.*
    from (
        select hadm_id, charttime, creatinine from {{ chemistry }}
        union all
        select admissions.hadm_id, unattached.charttime, unattached.creatinine
        from {{ chemistry }} as unattached
        inner join {{ ref('stg_admissions') }} as admissions
            on unattached.subject_id = admissions.subject_id and unattached.charttime between {{ arrival }} and admissions.dischtime
        where unattached.hadm_id is null and {{ icu_concepts.option_is('labs_without_admission', 'matched') }}
    ) as results
    left join (select hadm_id, min(intime) as intime from {{ ref('stg_icustays') }} group by hadm_id) as entries
        on results.hadm_id = entries.hadm_id
    where results.creatinine is not null and {{ icu_concepts.is_baseline_time('results.charttime', 'entries.intime') }}
{%- endmacro %}
