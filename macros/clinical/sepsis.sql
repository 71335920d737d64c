{# Singer 2016; the window around the suspicion is Seymour's. #}
{% macro sepsis3_rules() %}
    {{ return({
        'sofa_at_least': 2,
        'hours_before': icu_concepts.option('sepsis_hours_before'),
        'hours_after': icu_concepts.option('sepsis_hours_after'),
    }) }}
{% endmacro %}

{# The antibiotic orders that each stay of MIMIC-IV is judged on: those begun in it and, by option, before it. #}
{% macro suspicions_of_stays(suspicions) -%}
    select subject_id, stay_id, ab_id, antibiotic_time, culture_time, suspected_infection_time
    from {{ suspicions }}
    union all
    select earlier.subject_id, stays.stay_id, earlier.ab_id, earlier.antibiotic_time, earlier.culture_time, earlier.suspected_infection_time
    from {{ suspicions }} as earlier
    inner join {{ ref('stg_icustays') }} as stays on earlier.hadm_id = stays.hadm_id and earlier.antibiotic_time < stays.intime
    where {{ icu_concepts.option_is('antibiotics_before_icu', 'counted') }}
{%- endmacro %}

{# Each suspicion with every SOFA hour in its window, and whether that hour has organ dysfunction. #}
{% macro sepsis_candidates(suspicions, sofa) -%}
    {%- set rules = icu_concepts.sepsis3_rules() -%}
    {%- set window_start = icu_concepts.add_hours('suspected_infection_time', -rules.hours_before) -%}
    {%- set window_end = icu_concepts.add_hours('suspected_infection_time', rules.hours_after) -%}
    {%- set baseline = {
        'sofa_of_2': 0,
        'rise_of_2': 'min(sofa.sofa_24hours) over (partition by windows.stay_id, windows.ab_id order by sofa.endtime)',
    }[icu_concepts.option('sepsis_organ_dysfunction')] -%}
    select
        windows.*,
        sofa.endtime as sofa_time,
        sofa.sofa_24hours as sofa_score,
        {%- for organ in icu_concepts.sofa_organs() %}
        sofa.{{ organ }}_24hours as {{ organ }},
        {%- endfor %}
        {{ baseline }} as baseline_sofa,
        sofa.sofa_24hours - {{ baseline }} >= {{ rules.sofa_at_least }} as has_organ_dysfunction
    from (
        select *, {{ icu_concepts.each_day(window_start, window_end) }} as calendar_day
        from {{ suspicions }}
        where stay_id is not null and suspected_infection_time is not null
    ) as windows
    inner join {{ sofa }} as sofa
        on windows.stay_id = sofa.stay_id
        and windows.calendar_day = {{ icu_concepts.day_of('sofa.endtime') }}
        and sofa.endtime between {{ window_start }} and {{ window_end }}
{%- endmacro %}

{# Each stay's first suspicion that has an hour of organ dysfunction in its window, with the first such hour. #}
{% macro first_sepsis_events(suspicions, sofa) -%}
    select * from (
        select
            *,
            row_number() over (
                partition by stay_id order by suspected_infection_time, antibiotic_time, culture_time nulls last, sofa_time, ab_id
            ) as nth
        from ({{ icu_concepts.sepsis_candidates(suspicions, sofa) }}) as candidates
        where has_organ_dysfunction
    ) as qualifying
    where nth = 1
{%- endmacro %}

{# Singer 2016 names no windows for shock; these are this project's. #}
{% macro shock_vasopressors() %}
    {{ return(['norepinephrine', 'epinephrine', 'phenylephrine', 'vasopressin', 'dopamine', 'angiotensin_ii']) }}
{% endmacro %}

{% macro in_shock_window(time, suspicion) -%}
    {%- set after = icu_concepts.option('shock_hours_after') -%}
    {{ time }} >= {{ icu_concepts.add_hours(suspicion, -icu_concepts.option('shock_hours_before')) }}
    {%- if after != 'unlimited' %} and {{ time }} <= {{ icu_concepts.add_hours(suspicion, after) }}{% endif %}
{%- endmacro %}
