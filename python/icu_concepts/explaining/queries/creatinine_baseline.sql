{% set rules = stated('creatinine_baseline') %}
{% set built = of_stay('creatinine_baseline') if eicu else of_admission('creatinine_baseline') %}
{% set result = rows('select * from ' ~ built) | first %}

{% call table('measured') %}
    select charttime, creatinine from {{ rerun(rule('creatinine_baseline'), 'considered') }}
    where hadm_id = {{ asked.stay if eicu else id(asked.admission) }}
{% endcall %}

{% if not result %}
    {% call summary() %}There is no baseline: it is given only to patients known to be {{ rules.adult_from }} or older.{% endcall %}
{% else %}
    {% set is_normal = result.scr_min is not none and result.scr_min <= rules.normal_up_to %}
    {% call summary(result) %}
        {% if result.scr_baseline is none and result.ckd != 1 %}
            The baseline is unknown: no creatinine is normal, and the estimate needs the patient's sex.
        {% elif result.scr_baseline is none %}
            The baseline is unknown: the patient has chronic kidney disease, so it must be measured, and no creatinine counts.
        {% else %}
            The baseline is {{ shown(result.scr_baseline) }} mg/dL:
            {% if is_normal %}the lowest creatinine, which is normal.
            {% elif result.ckd == 1 and result.scr_min is not none %}the lowest creatinine, which chronic kidney disease makes credible though it is high.
            {% elif result.scr_min is none %}the MDRD estimate, since no creatinine counts.
            {% else %}the MDRD estimate, since the lowest creatinine is high without {{ 'known ' if result.ckd is none }}chronic kidney disease.
            {% endif %}
        {% endif %}
    {% endcall %}

    {% set is_lowest = 'creatinine = (select scr_min from ' ~ built ~ ')' %}
    {% call section('components', 'Components') %}
        select 'Lowest creatinine' as component, scr_min::double as value, (select min(charttime) from measured where {{ is_lowest }}) as time,
            '{{ "none counts" if result.scr_min is none else ("<= " if is_normal else "> ") ~ rules.normal_up_to }}' as finding
        from {{ built }}
        union all
        select 'Chronic kidney disease', null, null, case ckd when 1 then 'recorded' when 0 then 'not recorded' else 'unknown' end from {{ built }}
        union all
        select 'MDRD estimate', mdrd_est, null,
            'for a GFR of {{ rules.assumed_gfr }}, age ' || round(age)::integer || ', sex ' || coalesce(gender, 'unknown')
        from {{ built }}
    {% endcall %}
    {% call section('creatinines', 'Creatinines considered',
        'Only those before ICU entry count.' if option('baseline_creatinine_from') == 'before_icu' else '') %}
        select charttime as time, creatinine as value, {{ is_lowest }} as lowest from measured order by all
    {% endcall %}
    {% call marks() %}
        select 'Creatinine, mg/dL' as lane, charttime as starttime, creatinine as value, {{ is_lowest }} as decisive from measured order by all
    {% endcall %}
{% endif %}
