{% macro ventilation_rules() %}
    {{ return({'gap_hours': 14, 'invasive_status': 'InvasiveVent'}) }}
{% endmacro %}

{# The column of the seed `ventilation_evidence` that ranks it. #}
{% macro ventilation_priority() %}
    {{ return({'airway_first': 'priority', 'support_first': 'support_first_priority'}[icu_concepts.option('ventilation_ranking')]) }}
{% endmacro %}

{% macro invasive_episodes(episodes) -%}
    select stay_id, starttime, endtime from {{ episodes }}
    where ventilation_status = '{{ icu_concepts.ventilation_rules().invasive_status }}'
{%- endmacro %}

{# Whether a time lies in an invasive episode of the stay, its end included. #}
{% macro is_ventilated_at(episodes, stay_id, time, include_start=true) -%}
    exists (
        select 1
        from (
            select *, {{ icu_concepts.each_day('starttime', 'endtime') }} as calendar_day
            from ({{ icu_concepts.invasive_episodes(episodes) }}) as episodes
        ) as invasive
        where invasive.stay_id = {{ stay_id }} and invasive.calendar_day = {{ icu_concepts.day_of(time) }}
            and {{ time }} {{ '>=' if include_start else '>' }} invasive.starttime and {{ time }} <= invasive.endtime
    )
{%- endmacro %}

{# Whether an invasive episode overlaps or touches the day from ICU entry. #}
{% macro is_ventilated_on_first_day(episodes, stays='stays') -%}
    exists (
        select 1 from ({{ icu_concepts.invasive_episodes(episodes) }}) as invasive
        where invasive.stay_id = {{ stays }}.stay_id and invasive.endtime >= {{ stays }}.intime
            and invasive.starttime <= {{ icu_concepts.end_of_first_day(stays ~ '.intime') }}
    )
{%- endmacro %}

{# How far a mask is taken to reach around the times that it was charted. #}
{% macro mask_span_rules() %}
    {{ return({'hours_before': 1, 'hours_after': 4}) }}
{% endmacro %}

{# For each stay, one span around all the masks charted while `window` holds, gaps included. #}
{% macro mask_spans(fragments, window) -%}
    {%- set rules = icu_concepts.mask_span_rules() -%}
    select
        stays.subject_id,
        stays.stay_id,
        stays.intime,
        {{ icu_concepts.add_hours('min(devices.charttime)', -rules.hours_before) }} as starttime,
        {{ icu_concepts.add_hours('max(devices.charttime)', rules.hours_after) }} as endtime
    from {{ ref('stg_icustays') }} as stays
    inner join ({{ icu_concepts.chart_readings('oxygen_delivery') }}) as devices on stays.stay_id = devices.stay_id
    where devices.measure = 'device' and {{ icu_concepts.contains_any('devices.value', fragments) }} and {{ window }}
    group by stays.subject_id, stays.stay_id, stays.intime
{%- endmacro %}
