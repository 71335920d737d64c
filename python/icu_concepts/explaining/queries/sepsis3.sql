{% set result = rows('select * from ' ~ of_stay('sepsis3')) | first %}
{% call table('counted') %}
    select * from {{ rerun(rule('sepsis3'), 'suspicions') }} where stay_id = {{ asked.stay }}
{% endcall %}
{# The admission's other orders are listed too, since a reader will ask why they did not count. #}
{% call table('suspicions') %}
    select * from {{ of_stay('suspicion_of_infection') if eicu else ref(own('suspicion_of_infection'))
        ~ ' where hadm_id = ' ~ id(asked.admission) ~ ' or ab_id in (select ab_id from counted)' }}
{% endcall %}
{% call table('weighed_hours') %}select * from {{ rerun(rule('sepsis3'), 'window_hours', suspicions='counted') }}{% endcall %}
{% call table('septic_hours') %}select * from {{ rerun(rule('sepsis3'), 'events', window_hours='weighed_hours') }}{% endcall %}
{% call table('judged_orders') %}
    select * from counted
    left join (
        select
            ab_id,
            max(sofa_score) as highest_sofa,
            max(sofa_score - baseline_sofa) as highest_rise
        from weighed_hours group by ab_id
    ) using (ab_id)
    left join (select ab_id, min(sofa_time) as sofa_time from septic_hours group by ab_id) using (ab_id)
{% endcall %}

{% set by_rise = option('sepsis_organ_dysfunction') == 'rise_of_2' %}
{% set total = rows('select count(*) as orders, count(suspected_infection_time) as suspected, count(highest_sofa) as scored,
    count(sofa_time) as septic, max(highest_rise) as highest from judged_orders')[0] %}
{% set window = option('sepsis_hours_before') ~ ' hours before a suspicion to ' ~ option('sepsis_hours_after') ~ ' after' %}
{% set dysfunction = ('rise in SOFA of ' if by_rise else 'SOFA of ') ~ stated('sepsis3').sofa_at_least ~ ' or more' %}

{% set event = rows('select * from septic_hours where nth = 1') | first if result else none %}

{% call summary(result or none) %}
    {% if result %}
        Sepsis-3 is met. Infection is suspected from {{ shown(result.suspected_infection_time) }},
        and SOFA is {{ result.sofa_score }} at {{ shown(result.sofa_time) }}
        {{- ', up from ' ~ event.baseline_sofa if by_rise }}.
    {% elif unjudged %}
        Sepsis-3 is unknown: {{ unjudged }}.
    {% else %}
        Sepsis-3 is not met:
        {% if not total.orders %}no antibiotic {{ order }} belongs to this stay.
        {% elif not total.suspected %}no antibiotic {{ order }} has {{ 'enough evidence of infection' if eicu else 'a culture that counts' }} in its window.
        {% elif not total.scored %}infection is suspected, but the stay has no hour of SOFA from {{ window }}.
        {% else %}infection is suspected, but there is no {{ dysfunction }} from {{ window }}. The highest there is {{ total.highest }}.
        {% endif %}
    {% endif %}
{% endcall %}

{% call section('conditions', 'Conditions', 'Each is judged only if the one before is met.') %}
    select condition, orders > 0 as met, orders as {{ order }}s from (values
        ('An antibiotic {{ order }} in the stay', {{ 'null' if unjudged and not total.orders else total.orders }}),
        ('{{ "Evidence of infection" if eicu else "A culture" }} in its window', {{ total.suspected if total.orders and not unjudged else 'null' }}),
        ('A {{ dysfunction }}, from {{ window }}', {{ total.septic if total.suspected else 'null' }})
    ) as conditions (condition, orders)
{% endcall %}

{% set deciding = event.ab_id if result else none %}
{% call section('orders', 'Antibiotic ' ~ order ~ 's', 'The earliest suspicion that meets every condition decides.') %}
    select
        ab_id as "{{ order }}", suspicions.antibiotic, suspicions.antibiotic_time as time, suspicions.suspected_infection_time as onset,
        highest_sofa, {{ 'highest_rise,' if by_rise }}
        case
            when ab_id = {{ deciding or 'null' }} then 'decides'
            when sofa_time is not null then 'also meets all'
            when judged_orders.ab_id is null then 'outside the stay'
            when suspicions.suspected_infection_time is null then 'not suspected'
            else 'no organ dysfunction'
        end as outcome
    from suspicions left join judged_orders using (ab_id)
    order by ab_id
{% endcall %}

{{ explain_cultures('ab_id = ' ~ deciding if deciding else 'ab_id in (select ab_id from counted)') }}
{{ mark_sofa(result.sofa_time if result else none) }}
{% if result %}
    {{ explain_sofa_hour(result.sofa_time) }}
    {{ mark_evidence(near_stay('charttime') ~ ' and measure in (select measure from deciders where points > 0)') }}
{% endif %}
