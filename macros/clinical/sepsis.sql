{# Singer 2016; the window around the suspicion is Seymour's. #}
{% macro sepsis3_rules() %}
    {{ return({'sofa_at_least': 2, 'hours_before': 48, 'hours_after': 24}) }}
{% endmacro %}

{# Each stay's first suspicion that has an hour of organ dysfunction in its window, with the first such hour. #}
{% macro first_sepsis_events(suspicions, sofa) -%}
{%- set rules = icu_concepts.sepsis3_rules() -%}
{%- set window_start = icu_concepts.add_hours('suspected_infection_time', -rules.hours_before) -%}
{%- set window_end = icu_concepts.add_hours('suspected_infection_time', rules.hours_after) -%}
with windows as (
    select *, {{ icu_concepts.each_day(window_start, window_end) }} as calendar_day
    from {{ suspicions }}
    where stay_id is not null and suspected_infection_time is not null
),

pairs as (
    select
        windows.*,
        sofa.endtime as sofa_time,
        sofa.sofa_24hours as sofa_score,
        {%- for organ in icu_concepts.sofa_organs() %}
        sofa.{{ organ }}_24hours as {{ organ }},
        {%- endfor %}
        row_number() over (
            partition by windows.stay_id
            order by suspected_infection_time, antibiotic_time, culture_time nulls last, sofa.endtime, ab_id
        ) as nth
    from windows
    inner join {{ sofa }} as sofa
        on windows.stay_id = sofa.stay_id
        and windows.calendar_day = {{ icu_concepts.day_of('sofa.endtime') }}
        and sofa.endtime between {{ window_start }} and {{ window_end }}
    where sofa.sofa_24hours >= {{ rules.sofa_at_least }}
)

select * from pairs
where nth = 1
{%- endmacro %}
