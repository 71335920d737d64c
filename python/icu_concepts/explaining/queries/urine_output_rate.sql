{% set spans = stated('urine_output_rate').windows | map('first') | list %}
{% set rate = 'uo_mlkghr_' ~ spans[0] ~ 'hr' %}
{% set result = rows('select * from ' ~ of_stay('urine_output_rate') ~ ' where ' ~ by_hour('charttime') ~ ' order by '
    ~ (rate ~ ' nulls last, ' if hour is none else '') ~ 'charttime desc, weight') | first %}

{% if not result %}
    {% call summary() %}
        There is no row{{ ' by hour ' ~ hour if hour is not none }}: no urine volume is charted{{ ', or no heart rate' if mimic }}.
    {% endcall %}
{% else %}
    {% call summary(result) %}
        At {{ shown(result.charttime) }} the {{ spans[0] }}-hour urine rate is
        {{ 'unknown' if result[rate] is none else shown(result[rate]) ~ ' mL/kg/h' }}.
        {{ 'It is never lower in this stay.' if hour is none and result[rate] is not none }}
    {% endcall %}

    {% call section('windows', 'Windows', 'The rate is the volume, divided by the weight and by the hours covered.'
        ~ " A stay's first weight is dated back to before ICU entry, however late it was charted.") %}
        {% for span in spans %}
        select
            {{ span }} as hours, urineoutput_{{ span }}hr as volume_ml, weight as weight_kg,
            uo_tm_{{ span }}hr as hours_covered, uo_mlkghr_{{ span }}hr as rate,
            case when rate is not null then null when weight is null then 'no weight' else 'too few hours covered' end as why_no_rate
        from (select * from {{ of_stay('urine_output_rate') }} where charttime = {{ time_of(result.charttime) }} order by weight limit 1)
        {{ 'union all' if not loop.last }}
        {% endfor %}
        order by hours
    {% endcall %}

    {% call table('volumes_charted') %}
        select row_number() over (order by charttime, weight) as nth, *
        from {{ of_stay('urine_collections') }}
    {% endcall %}

    {# The model itself says what each window takes of a volume: it is run on copies of the stay with only that volume. #}
    {% call table('copies') %}
        select others.* replace (kept.nth as stay_id, case when others.nth = kept.nth then others.uo else 0 end as uo)
        from volumes_charted as others, volumes_charted as kept
        where others.charttime <= {{ time_of(result.charttime) }}
            and kept.charttime between {{ add_hours(time_of(result.charttime), -2 * spans[-1]) }} and {{ time_of(result.charttime) }}
    {% endcall %}
    {% call table('shares') %}
        select stay_id as nth {% for span in spans %}, max(urineoutput_{{ span }}hr) as ml_in_{{ span }}_hours{% endfor %}
        from {{ rerun(rule('urine_output_rate'), **{own('urine_collections'): 'copies'}) }}
        where charttime = {{ time_of(result.charttime) }}
        group by stay_id
    {% endcall %}

    {% call section('volumes', 'Volumes', 'What each window takes of each charted volume.') %}
        select collected_from, charttime as time, uo as volume_ml, shares.* exclude (nth)
        from volumes_charted
        inner join shares using (nth)
        where ml_in_{{ spans[-1] }}_hours <> 0 or charttime > {{ add_hours(time_of(result.charttime), -spans[-1]) }}
        order by nth
    {% endcall %}

    {% call marks() %}
        select 'Urine, mL' as lane, charttime as starttime, uo as value, coalesce(ml_in_{{ spans[0] }}_hours <> 0, false) as decisive
        from volumes_charted left join shares using (nth) order by nth
    {% endcall %}
    {% for span in spans %}
    {% call marks() %}
        select 'mL/kg/h over {{ span }} hours' as lane, charttime as starttime, uo_mlkghr_{{ span }}hr as value,
            charttime = {{ time_of(result.charttime) }} as decisive
        from {{ of_stay('urine_output_rate') }} where value is not null order by all
    {% endcall %}
    {% endfor %}
{% endif %}
