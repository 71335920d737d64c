{% set rules = creatinine_baseline_rules() %}
{% set built = of_stay('creatinine_baseline') if eicu
    else '(select * from ' ~ ref('creatinine_baseline') ~ ' where hadm_id = ' ~ asked.admission ~ ')' %}
{% set result = rows('select * from ' ~ built) | first %}

{% call table('measured') %}
    {% if eicu %}
    select charttime, creatinine from {{ of_stay('pivoted_lab') }} where creatinine is not null and {{ is_baseline_time('chartoffset', 0) }}
    {% else %}
    select charttime, creatinine from ({{ creatinines_for_baseline(ref('chemistry')) }}) where hadm_id = {{ asked.admission }}
    {% endif %}
{% endcall %}

{% if not result %}
    {% call summary() %}There is no baseline: it is given only to patients known to be {{ age_rules().adult_from }} or older.{% endcall %}
{% else %}
    {# Without an estimate to fall back on, the model's rule shows whether it takes the measured value, and why. #}
    {% set taken = rows('select ' ~ baseline_creatinine('scr_min', 'false', 'null') ~ ' is not null as as_normal, '
        ~ baseline_creatinine('scr_min', 'ckd = 1', 'null') ~ ' is not null as at_all from ' ~ built)[0] %}
    {% call summary(result) %}
        {% if result.scr_baseline is none %}
            The baseline is unknown: the patient has chronic kidney disease, so it must be measured, and no creatinine counts.
        {% else %}
            The baseline is {{ shown(result.scr_baseline) }} mg/dL:
            {% if taken.as_normal %}the lowest creatinine, which is normal.
            {% elif taken.at_all %}the lowest creatinine, which chronic kidney disease makes credible though it is high.
            {% elif result.scr_min is none %}the MDRD estimate, since no creatinine counts.
            {% else %}the MDRD estimate, since the lowest creatinine is high without chronic kidney disease.
            {% endif %}
        {% endif %}
    {% endcall %}

    {% set is_lowest = 'creatinine = (select scr_min from ' ~ built ~ ')' %}
    {% call section('components', 'Components') %}
        select 'Lowest creatinine' as component, scr_min::double as value, (select min(charttime) from measured where {{ is_lowest }}) as time,
            '{{ "none counts" if result.scr_min is none else ("<= " if taken.as_normal else "> ") ~ rules.normal_up_to }}' as finding
        from {{ built }}
        union all
        select 'Chronic kidney disease', null, null, case when ckd = 1 then 'recorded' else 'not recorded' end from {{ built }}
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
