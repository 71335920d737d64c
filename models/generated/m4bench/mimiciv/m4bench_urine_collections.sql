-- Written by `make generate` from models/mimiciv/inputs/urine_collections.sql. Edit that, not this.
-- Each urine volume of a stay, with the time that its collection began and the weight then in force.
{% set margin = urine_rate_rules().monitoring_margin_months %}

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
            and heart_rates.charttime > {{ add_months('stays.intime', -margin) }}
            and heart_rates.charttime < {{ add_months('stays.outtime', margin) }}
    group by stays.stay_id, stays.intime
    having count(heart_rates.charttime) > 0 or {{ option_is('lone_items', 'kept') }}
)

select
    urine.stay_id,
    urine.charttime,
    coalesce(
        lag(urine.charttime) over (partition by urine.stay_id order by urine.charttime),
        {{ first_collection_start('monitoring.starttime', 'urine.charttime') }}
    ) as collected_from,
    weights.weight,
    urine.urineoutput as uo
from {{ ref('m4bench_urine_output') }} as urine
inner join monitoring on urine.stay_id = monitoring.stay_id
{{ join_weight(ref('m4bench_weight_durations'), 'urine', boundary='old') }}
