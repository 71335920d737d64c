{% set dose = 'norepinephrine_equivalent_dose' %}
{% set factors = {} %}
{% for drug, (multiplier, divisor) in terms('norepinephrine_equivalent_dose', 'equivalent_dose', 'converted').items()
    if drug != 'angiotensin_ii' or not mimic or option('angiotensin_ii') == 'counted' %}
    {% do factors.update({drug: [multiplier, divisor]}) %}
{% endfor %}
{% set result = rows('select * from ' ~ of_stay(dose) ~ ' where ' ~ by_hour('starttime')
    ~ ('' if hour is none else ' and not ' ~ by_hour('endtime')) ~ ' order by ' ~ dose ~ ' desc nulls last, starttime') | first %}

{% call table('drug_rates') %}
    {% if eicu %}
    select drug, starttime, endtime, vaso_rate as rate from {{ of_stay('vasoactive_infusions') }}
    where drug in ({{ literals(factors | list) }})
    {% else %}
    {% for drug in factors if drug in columns_of(ref(own('vasoactive_agent'))) %}
    select '{{ drug }}' as drug, starttime, endtime, {{ drug }} as rate from {{ of_stay('vasoactive_agent') }}
    where {{ drug }} is not null
    union
    {% endfor %}
    select drug, starttime, endtime, null from {{ of_stay('unknown_doses') }} where drug in ({{ literals(factors | list) }})
    {% endif %}
{% endcall %}

{% set is_running = time_of(result.starttime) ~ ' >= starttime and ' ~ time_of(result.starttime) ~ ' < endtime' if result else 'false' %}
{% call summary(result or none) %}
    {% if not result %}
        No vasopressor is charted {{ 'in this stay' if hour is none else 'as running at hour ' ~ hour }}, so there is no row.
        {{ 'That rules none out if the hospital reports no infusions.' if clif }}
    {% else %}
        The equivalent dose is {{ 'unknown' if result[dose] is none else shown(result[dose]) ~ ' mcg/kg/min' }}
        from {{ shown(result.starttime) }} to {{ shown(result.endtime) }}.
        {{ 'A vasopressor runs at a dose that cannot be read.' if result[dose] is none
            else 'It is never known to be higher in this stay.' if hour is none }}
    {% endif %}
{% endcall %}

{% call section('drugs', 'Drugs', "Rates are in mcg/kg/min, but vasopressin's is in units/hour. "
    ~ 'Where overlapping orders give the concept several rows for this time, the highest is shown.'
    ~ (' A rate is carried from its last reading, for at most %s hours.' % stated('eicu_vasoactive_infusions').held_hours if eicu else '')) %}
    with running as (
        select drug, case when count(rate) = count(*) then max(rate) end as rate from drug_rates where {{ is_running }} group by drug
    )

    select
        {{ words('drug') }} as drug,
        rate,
        case drug
            {% for drug, (multiplier, divisor) in factors.items() %}
            when '{{ drug }}' then '× {{ multiplier }}{{ " / " ~ divisor if divisor != 1 }}'
            {% endfor %}
        end as factor,
        case drug
            {% for drug, (multiplier, divisor) in factors.items() %}
            when '{{ drug }}' then rate * {{ multiplier }} / {{ divisor }}
            {% endfor %}
        end as contribution
    from running
    order by contribution desc, drug
{% endcall %}

{% call marks() %}
    select 'Equivalent dose' as lane, starttime, endtime, {{ dose }} as value, {{ is_running }} as decisive
    from {{ of_stay(dose) }} order by all
{% endcall %}
{% call marks() %}
    select {{ words('drug') }} as lane, starttime, endtime, rate as value, {{ is_running }} as decisive from drug_rates order by all
{% endcall %}
