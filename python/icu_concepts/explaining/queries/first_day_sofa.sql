{% set result = rows('select * from ' ~ of_stay('first_day_sofa')) | first %}
{% set is_first_day = in_first_day('charttime', time_of(period.intime)) %}

{% call table('inputs') %}
    {% if eicu %}
    select * from {{ rerun('eicu_first_day_sofa', 'worst') }}
    full join {{ rerun('eicu_first_day_sofa', 'volumes') }} using (stay_id)
    {% else %}
    select * from {{ of_stay('first_day_sofa_inputs') }}
    {% endif %}
{% endcall %}

{# The model keeps only the worst values. These rows are searched for the time at which each was charted. #}
{% call table('evidence') %}
    {% if eicu %}
    select measure, charttime, reading from {{ rerun('eicu_first_day_sofa', 'all_evidence') }}
    {% else %}
    select measure, charttime, reading from {{ of_stay('sofa_evidence') }}
    where measure not in ({{ literals(sofa_rules().drugs + ['urine']) }})
    union select 'platelets', charttime, platelet from {{ ref('complete_blood_count') }}
    union select 'bilirubin', charttime, bilirubin_total from {{ ref('enzyme') }}
    union select 'creatinine', charttime, creatinine from {{ ref('chemistry') }}
    union select drug, {{ first_seen_at('starttime', 'endtime', time_of(period.intime)) }}, vaso_rate
    from ({{ sofa_infusions({
        'epinephrine': ref('epinephrine'),
        'norepinephrine': ref('norepinephrine'),
        'dopamine': ref('dopamine'),
        'dobutamine': ref('dobutamine'),
    }) }}) where stay_id = {{ asked.stay }}
    {% endif %}
{% endcall %}

{% call table('readings') %}
    with worst as (
        {% for column in columns_of('inputs') if not column.endswith('_id') %}
        select '{{ column }}' as measure, {{ column }}::double as reading from inputs {{ 'union all' if not loop.last }}
        {% endfor %}
    ),

    timed as (
        select measure, reading, coalesce(
            min(charttime) filter ({{ is_first_day }}), max(charttime) filter (charttime < {{ time_of(period.intime) }})
        ) as charttime
        from worst
        left join evidence using (measure, reading)
        where reading is not null
        group by all
    )

    {% for organ in sofa_organs() %}
    select '{{ organ }}' as organ, {{ organ }} as points, timed.* from timed, {{ of_stay('first_day_sofa') }}
    {{ 'union all' if not loop.last }}
    {% endfor %}
{% endcall %}

{% call summary(result) %}First-day SOFA is {{ result.sofa }}.{% endcall %}
{% set window = first_day_window() %}
{{ explain_organs('Each organ has its worst value from ' ~ window.hours_before ~ ' hours before ICU entry to '
    ~ window.hours_after ~ ' after. One that was not measured adds nothing. Urine is a total, and so has no time.') }}
{{ mark_evidence('reading is not null and ' ~ is_first_day) }}
