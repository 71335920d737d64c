{% set result = rows('select * from ' ~ of_stay('first_day_sofa')) | first %}
{% set day = rows('select * from ' ~ ref(rule('first_days')) ~ ' where stay_id = ' ~ asked.stay) | first %}
{% set is_first_day = 'charttime between ' ~ time_of(day.window_start) ~ ' and ' ~ time_of(day.window_end) %}

{% call table('infusions_seen') %}{{ infusion_readings('first_day_sofa_values', 'as_set') }}{% endcall %}

{# The model keeps only the worst values. These rows are searched for the time at which each was charted. #}
{% call table('evidence') %}
    select case when is_ventilated then 'ventilated_pf_ratio' else 'unventilated_pf_ratio' end as measure, charttime, pao2fio2ratio as reading
    from {{ ref(rule('pf_ratios')) }} where stay_id = {{ asked.stay }}
    union select measure, charttime, reading from infusions_seen
    {% if not mimic %}
    union select measure, charttime, reading from {{ of_stay('sofa_measurements') }}
    {% else %}
    union select 'mean_pressure', charttime, mbp from {{ of_stay('vitalsign') }}
    union select 'gcs', charttime, gcs from {{ of_stay('gcs') }}
    union select 'platelets', charttime, platelet from {{ ref('complete_blood_count') }}
    union select 'bilirubin', charttime, bilirubin_total from {{ ref('enzyme') }}
    union select 'creatinine', charttime, creatinine from {{ ref('chemistry') }}
    {% endif %}
{% endcall %}

{% call table('readings') %}
    with worst as (
        select measure, max(reading)::double as reading, max(compared)::double as compared from infusions_seen group by measure
        {% for column in columns_of(of_stay('first_day_sofa_measurements')) + ['ventilated_pf_ratio', 'unventilated_pf_ratio'] if column != 'stay_id' %}
        union all
        select '{{ column }}', {{ column }}, {{ column }} from {{ ref(rule('first_day_sofa_values')) }} where stay_id = {{ asked.stay }}
        {% endfor %}
    ),

    timed as (
        select measure, reading, compared, min(charttime) filter ({{ is_first_day }}) as charttime
        from worst
        left join evidence using (measure, reading)
        where reading is not null
        group by all
    )

    {% for organ in bands_of_organ %}
    select '{{ organ }}' as organ, {{ organ }} as points, timed.* from timed, {{ of_stay('first_day_sofa') }}
    {{ 'union all' if not loop.last }}
    {% endfor %}
{% endcall %}

{% call summary(result) %}First-day SOFA is {{ result.sofa }}.{% endcall %}
{% set window = stated('first_days') %}
{{ find_remarks('select null::timestamp as charttime, hours_covered as hours from ' ~ ref(rule('first_day_urine_pace'))
    ~ ' where stay_id = ' ~ asked.stay ~ (' and false' if mimic and option('part_day_urine') == 'as_charted' else '')) }}
{{ explain_organs('Each organ has its worst value from ' ~ window.hours_before ~ ' hours before ICU entry to '
    ~ window.hours_after ~ ' after. One that was not measured adds nothing. Urine is a total, and so has no time.') }}
{{ mark_evidence('reading is not null and ' ~ is_first_day) }}
