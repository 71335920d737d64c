{% set hours = rows('select * from ' ~ of_stay('sofa') ~ ' order by sofa_24hours desc, hr') %}
{% set result = hours | first if hour is none else hours | selectattr('hr', 'eq', hour) | first %}

{% if result %}
    {% call summary(result) %}
        SOFA is {{ result.sofa_24hours }} at hour {{ result.hr }}, which ends at {{ shown(result.endtime) }}.
        {{ 'No hour of the stay has more.' if hour is none }}
    {% endcall %}
    {{ explain_sofa_hour(result.endtime) }}
    {{ mark_sofa(result.endtime) }}
    {{ mark_evidence(near_stay('charttime')) }}
{% elif hours %}
    {% do fail('This stay has the hours 0 to ' ~ hours | map(attribute='hr') | max ~ ', and no hour ' ~ hour ~ '.') %}
{% else %}
    {% call summary() %}This stay has no hourly SOFA: it has no charted heart rate to start its clock.{% endcall %}
{% endif %}
