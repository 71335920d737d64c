{% set rules, baselines = stated('kdigo_stages'), stated('kdigo_creatinine') %}
{% call table('staged') %}select * from {{ of_stay('kdigo_stages') }} where charttime is not null{% endcall %}
{% call table('explained') %}
    select * from staged where {{ by_hour('charttime') }}
    order by {{ 'aki_stage desc, charttime' if hour is none else 'charttime desc, aki_stage desc' }} limit 1
{% endcall %}
{% set result = rows('select * from explained') | first %}

{% call summary(result or none) %}
    {% if result %}
        The KDIGO stage is {{ result.aki_stage }} at {{ shown(result.charttime) }}.
        {{ 'It is never higher in this stay.' if hour is none else 'With smoothing it is ' ~ result.aki_stage_smoothed ~ '.' }}
    {% else %}
        Nothing can be staged{{ ' by hour ' ~ hour if hour is not none }}: there is no creatinine, urine volume or dialysis.
    {% endif %}
{% endcall %}

{# A criterion's row: the one that holds at the hour asked for, or else the first with its highest stage. #}
{% macro row_of(stage) %}
    {% set hours = rules.holds[0 if stage == 'aki_stage_creat' else 1][1] if not mimic or option('aki_criteria') == 'held' else 0 %}
    {% if hour is none %}
    (select * from staged where {{ stage }} is not null order by {{ stage }} desc, charttime limit 1)
    {% else %}
    (
        select staged.* from staged, explained
        where staged.{{ stage }} is not null
            and staged.charttime between {{ add_hours('explained.charttime', -hours) }} and explained.charttime
        order by staged.charttime desc limit 1
    )
    {% endif %}
{% endmacro %}

{# Without the recent baseline, the model can stage a creatinine only by its ratio. #}
{% call table('without_recent') %}
    select creat, creat_low_past_7day, null::double as creat_low_past_48hr, uo_rt_6hr, uo_rt_12hr, uo_rt_24hr, false as is_dialysed
    from {{ row_of('aki_stage_creat') }}
{% endcall %}
{% set by_ratio = rerun(rule('kdigo_stages'), 'scored', recorded='without_recent') %}

{% call table('criteria') %}
    select
        'creatinine' as criterion, aki_stage_creat as stage, 'creatinine, mg/dL' as measurement, creat::double as value, charttime as time,
        case
            when stage = 0 then 'no band met'
            when stage = 3 and {{ comparable('creat') }} >= {{ rules.high_creatinine }} then '>= {{ rules.high_creatinine }}, from a lower baseline'
            when stage = (select aki_stage_creat from {{ by_ratio }})
                then '>= ' || case stage {% for stage in (1, 2, 3) %} when {{ stage }} then '{{ rules["stage_%d_ratio" % stage] }}'{% endfor %} end
                || ' × the lowest of {{ baselines.baseline_days }} days'
            else '>= {{ rules.rise }} above the lowest of {{ baselines.recent_hours }} hours'
        end as band
    from {{ row_of('aki_stage_creat') }} as found
    union all
    select 'urine', aki_stage_uo, met.measurement, met.value, charttime, met.band
    from (
        select *, case
            {% for stage, quantity, comparison, limit in bands('kdigo_stages', ['urine_stage']).urine_stage %}
            when aki_stage_uo = {{ stage }} and {{ quantity }} {{ comparison }} {{ limit }} then {
                'measurement': 'mL/kg/h over {{ quantity.split("_")[-1] | replace("hr", " hours") }}',
                'value': {{ quantity }}::double, 'band': '{{ comparison }} {{ limit }}'
            }
            {% endfor %}
            else {'measurement': 'mL/kg/h over 6 hours', 'value': uo_rt_6hr::double, 'band': 'no band met, or too early to stage'}
        end as met
        from {{ row_of('aki_stage_uo') }}
    )
    union all
    select 'dialysis', aki_stage_crrt, 'dialysis', null, charttime, 'charted' from {{ row_of('aki_stage_crrt') }}
{% endcall %}

{% call section('criteria', 'Criteria', 'The highest criterion gives the stage.'
    ~ (' Each is shown where it first reaches its own highest.' if hour is none
        else ' Each is shown at its last measurement, while that holds.' if not mimic or option('aki_criteria') == 'held' else '')
    ~ (" A urine rate is that of the window's fastest collection." if option('oliguria') == 'every_hour' else '')) %}
    select criteria.* replace (names.criterion as criterion, coalesce(band, 'nothing to stage')
        {% if hour is not none %}
        || case when time < (select charttime from explained) then ' (held from an earlier measurement)' else '' end
        {% endif %} as band)
    from (values (1, 'creatinine'), (2, 'urine'), (3, 'dialysis')) as names (nth, criterion)
    left join criteria on names.criterion = criteria.criterion
    order by nth
{% endcall %}

{% call table('baselines') %}
    {% for column, name in [('creat_low_past_48hr', baselines.recent_hours ~ ' hours'), ('creat_low_past_7day', baselines.baseline_days ~ ' days')] %}
    select
        '{{ name }}' as lowest_of, found.{{ column }} as value,
        (select max(charttime) from staged where creat = found.{{ column }} and charttime < found.charttime) as time
    from {{ row_of('aki_stage_creat') }} as found where value is not null
    {{ 'union all' if not loop.last }}
    {% endfor %}
{% endcall %}
{% call section('baselines', 'Creatinine baselines', 'The earlier values with which that creatinine was compared.') %}
    select * from baselines order by lowest_of
{% endcall %}

{% for lane, column, criterion in [
    ('KDIGO stage', 'aki_stage', none), ('Creatinine, mg/dL', 'creat', 'creatinine'), ('mL/kg/h over 6 hours', 'uo_rt_6hr', 'urine'),
    ('mL/kg/h over 12 hours', 'uo_rt_12hr', 'urine'), ('mL/kg/h over 24 hours', 'uo_rt_24hr', 'urine'), ('Dialysis', 'aki_stage_crrt', 'dialysis'),
] if result %}
    {% call marks() %}
        select '{{ lane }}' as lane, charttime as starttime, {{ 'null' if criterion == 'dialysis' else column }} as value,
            charttime = {{ time_of(result.charttime) }} {% if criterion %} and exists (
                select 1 from criteria
                where lower(measurement) = lower('{{ lane }}') and stage = {{ result.aki_stage }} and stage > 0 and time = charttime
            ) {% endif %} as decisive
        from staged where {{ column }} is not null order by all
    {% endcall %}
{% endfor %}
