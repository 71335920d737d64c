-- Each ratio that SOFA-2's respiration may score, and whether breathing was supported at the time. A saturation that
-- is too high to tell, or has no recent FiO2, has none.
{% set rules = sofa2_rules() %}
{% set cannula, room_air = rules.cannula, rules.room_air %}

with arterial as (
    {{ arterial_gases(ref('bg')) }}
),

gases as (
    {{ sofa2_results('arterial', ['pao2fio2ratio']) }}
),

saturations as (
    select * from ({{ on_icu_days(ref('vitalsign'), ['spo2']) }}) as vitals
    where spo2 is not null and {{ option_is('sofa2_spo2_fallback', 'true') }}
),

telling as (
    select * from saturations
    where {{ as_compared('spo2') }} < {{ rules.spo2_below }}
),

charted as (
    select
        stay_id,
        charttime,
        measure,
        value,
        reading
    from ({{ chart_readings('sofa2') }}) as readings
    where measure in ('device', 'o2_flow')
    union all
    select
        stay_id,
        charttime,
        'fio2' as measure,
        '' as value,
        fio2 as reading
    from {{ ref('ventilator_setting') }}
),

oxygen as (
    select
        stay_id,
        charttime,
        {{ pivot('max', ['fio2', 'o2_flow']) }},
        bool_or(measure = 'device' and value = '{{ cannula.device }}') as has_cannula,
        bool_or(measure = 'device' and value = '{{ room_air.device }}') as is_on_air
    from charted
    group by stay_id, charttime
),

inspired as (
    select
        stay_id,
        charttime,
        case
            when fio2 is not null then fio2
            when has_cannula and o2_flow > 0
                then least({{ cannula.fio2 }} + {{ cannula.per_litre }} * o2_flow, {{ cannula.at_most }})
            when is_on_air then {{ room_air.fio2 }}
        end as reading
    from oxygen
),

recent_fio2 as (
    {{ latest_fio2('telling', 'inspired', by='stay_id') }}
),

ratios as (
    select
        stay_id,
        icu_day,
        charttime,
        'pf_ratio' as measure,
        pao2fio2ratio as ratio
    from gases
    where pao2fio2ratio is not null
    union all
    select
        saturations.stay_id,
        saturations.icu_day,
        saturations.charttime,
        'sf_ratio' as measure,
        100 * saturations.spo2 / recent_fio2.reading as ratio
    from saturations
    left join recent_fio2 on saturations.stay_id = recent_fio2.stay_id and saturations.charttime = recent_fio2.charttime
),

support as (
    select
        stay_id,
        starttime,
        endtime
    from {{ ref('ventilation') }}
    where ventilation_status in ({{ literals(rules.supporting_statuses) }})
    union all
    {{ procedures_of(['invasive_ventilation', 'noninvasive_ventilation']) }}
),

support_days as (
    select
        *,
        {{ each_day('starttime', 'endtime') }} as calendar_day
    from support
)

select
    ratios.*,
    case when count(support_days.stay_id) > 0 then ratios.ratio end as supported_ratio
from ratios
left join support_days
    on
        ratios.stay_id = support_days.stay_id
        and {{ day_of('ratios.charttime') }} = support_days.calendar_day
        and ratios.charttime between support_days.starttime and support_days.endtime
group by ratios.stay_id, ratios.icu_day, ratios.charttime, ratios.measure, ratios.ratio
