-- Written by `make generate` from models/mimiciv/measurement/urine_output.sql. Edit that, not this.
-- Net urine at each charting time: all urine routes, less the irrigant put into the bladder.
with entries as (
    select
        outputs.stay_id,
        outputs.charttime,
        items.measure,
        outputs.value as volume
    from {{ ref('stg_outputevents') }} as outputs
    inner join {{ ref('output_items') }} as items on outputs.itemid = items.itemid
    where items.concept = 'urine_output'
),

-- Irrigant is subtracted either as it goes in, or from what comes back.
volumes as (
    select
        stay_id,
        charttime,
        case when measure = 'irrigant_in' then -abs(volume) else volume end as volume
    from entries
    where {{ option_is('negative_urine', 'kept') }} or (measure = 'urine' and coalesce(volume, 0) >= 0)
    union all
    select
        stay_id,
        charttime,
        volume
    from ({{ net_irrigation('entries') }}) as netted
    where {{ option_is('negative_urine', 'netted') }}
)

select
    stay_id,
    charttime,
    {{ exact_sum('volume') }} as urineoutput
from volumes
group by stay_id, charttime
