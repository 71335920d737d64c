{% set rules = sepsis3_rules() %}
{% set result = rows('select * from ' ~ of_stay('sepsis3')) | first %}
{% call table('suspicions') %}select * from {{ suspicion_rows() }}{% endcall %}
{% call table('counted') %}
    select * from {{ rerun('eicu_sepsis3', 'suspicions') if eicu else 'suspicions' }}
{% endcall %}

{# The model's rule, run on each order as if it were a stay's only one. #}
{% call table('each_order') %}select * replace (ab_id as stay_id) from counted{% endcall %}
{% call table('each_sofa') %}select sofa.* replace (counted.ab_id as stay_id) from {{ of_stay('sofa') }} as sofa, counted{% endcall %}
{% call table('order_events') %}{{ first_sepsis_events('each_order', 'each_sofa') }}{% endcall %}
{% call table('judged_orders') %}
    select
        counted.*,
        order_events.sofa_time,
        (
            select max(sofa_24hours) from {{ of_stay('sofa') }}
            where endtime between {{ add_hours('counted.suspected_infection_time', -rules.hours_before) }}
                and {{ add_hours('counted.suspected_infection_time', rules.hours_after) }}
        ) as highest_sofa
    from counted left join order_events using (ab_id)
{% endcall %}

{% set total = rows('select count(*) as orders, count(suspected_infection_time) as suspected, count(highest_sofa) as scored,
    count(sofa_time) as septic, max(highest_sofa) as highest from judged_orders')[0] %}
{% set window = rules.hours_before ~ ' hours before a suspicion to ' ~ rules.hours_after ~ ' after' %}
{% set dysfunction = 'SOFA of ' ~ rules.sofa_at_least ~ ' or more' %}

{% call summary(result or none) %}
    {% if result %}
        Sepsis-3 is met. Infection is suspected from {{ shown(result.suspected_infection_time) }},
        and SOFA is {{ result.sofa_score }} at {{ shown(result.sofa_time) }}.
    {% else %}
        Sepsis-3 is not met:
        {% if not total.orders %}no antibiotic order belongs to this stay.
        {% elif not total.suspected %}no antibiotic order has {{ 'enough evidence of infection' if eicu else 'a culture that counts' }} in its window.
        {% elif not total.scored %}infection is suspected, but the stay has no hour of SOFA from {{ window }}.
        {% else %}infection is suspected, but there is no {{ dysfunction }} from {{ window }}. The highest there is {{ total.highest }}.
        {% endif %}
    {% endif %}
{% endcall %}

{% call section('conditions', 'Conditions', 'Each builds on the one before.') %}
    select condition, orders > 0 as met, orders from (values
        ('An antibiotic order in the stay', {{ total.orders }}),
        ('{{ "Evidence of infection" if eicu else "A culture" }} in its window', {{ total.suspected }}),
        ('{{ dysfunction }}, from {{ window }}', {{ total.septic }})
    ) as conditions (condition, orders)
{% endcall %}

{% set deciding = (rows('select min(ab_id) as ab_id from judged_orders where sofa_time = ' ~ time_of(result.sofa_time)
    ~ ' and antibiotic_time = ' ~ time_of(result.antibiotic_time)
    ~ ' and suspected_infection_time = ' ~ time_of(result.suspected_infection_time)) | first).ab_id if result else none %}
{% call section('orders', 'Antibiotic orders', 'The earliest suspicion that meets every condition decides.') %}
    select
        ab_id as "order", suspicions.antibiotic, suspicions.antibiotic_time as time, suspicions.suspected_infection_time as onset,
        highest_sofa,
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

{{ explain_cultures('ab_id = ' ~ deciding if deciding else 'true') }}
{{ mark_sofa(result.sofa_time if result else none) }}
{% if result %}
    {{ explain_sofa_hour(result.sofa_time) }}
    {{ mark_evidence(near_stay('charttime') ~ ' and measure in (select measure from deciders where points > 0)') }}
{% endif %}
