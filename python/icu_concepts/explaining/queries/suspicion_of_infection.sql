{% call table('suspicions') %}
    select * from {{ of_admission('suspicion_of_infection') if asked.stay is none else of_stay('suspicion_of_infection') }}
{% endcall %}
{% set total = rows('select count(*) as orders, sum(suspected_infection) as suspected, min(suspected_infection_time) as onset from suspicions')[0] %}

{% call summary() %}
    {% if total.suspected %}
        Infection is suspected for {{ total.suspected }} of {{ total.orders }} antibiotic {{ order }}s, first at {{ shown(total.onset) }}.
    {% elif unjudged %}
        Whether infection is suspected is unknown: {{ unjudged }}.
    {% elif total.orders %}
        Infection is not suspected: no antibiotic {{ order }} has {{ 'enough evidence' if eicu else 'a culture that counts' }} in its window.
    {% else %}
        Infection is not suspected: no antibiotic {{ order }} belongs to this {{ 'admission' if asked.stay is none else 'stay' }}.
        {{ order | capitalize ~ 's outside the ICU are shown for the admission, ' ~ asked.admission ~ '.' if asked.stay is not none and not eicu }}
    {% endif %}
{% endcall %}

{% call section('orders', 'Antibiotic ' ~ order ~ 's') %}
    select
        ab_id as "{{ order }}", antibiotic, antibiotic_time as time, suspected_infection = 1 as suspected,
        suspected_infection_time as onset, specimen, culture_time {{ ', evidence' if eicu }}
    from suspicions order by ab_id
{% endcall %}
{{ explain_cultures() }}
