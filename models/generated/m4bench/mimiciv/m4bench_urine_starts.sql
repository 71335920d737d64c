-- Written by `make generate` from models/mimiciv/inputs/urine_starts.sql. Edit that, not this.
-- When each stay's first collection of urine began: at its first heart rate, whatever the value, or else at ICU entry.
with heart_rates as (
    {{ chart_readings('icustay_times') }}
),

monitoring as (
    select
        stays.stay_id,
        coalesce(min(heart_rates.charttime), stays.intime) as starttime
    from {{ ref('stg_icustays') }} as stays
    left join heart_rates
        on
            stays.stay_id = heart_rates.stay_id
            and heart_rates.charttime > stays.intime - interval '1' month
            and heart_rates.charttime < stays.outtime + interval '1' month
    group by stays.stay_id, stays.intime
    {% if option('lone_items') == 'dropped' %}
    -- mimic-code drops a stay without a heart rate. By default it is kept.
    having count(heart_rates.charttime) > 0
    {% endif %}
)

select
    monitoring.stay_id,
    {% if option('urine_windows') == 'exact' %}
    -- The default: urine that was charted before monitoring began covers no time.
    least(monitoring.starttime, min(urine.charttime)) as starttime
    {% else %}
    monitoring.starttime
    {% endif %}
from monitoring
inner join {{ ref('m4bench_urine_output') }} as urine on monitoring.stay_id = urine.stay_id
group by monitoring.stay_id, monitoring.starttime
