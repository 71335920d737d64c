-- Net urine at each charting time: all urine routes, less the irrigant put into the bladder.
with volumes as (
    select
        outputs.stay_id,
        outputs.charttime,
        case when items.measure = 'irrigant_in' then -abs(outputs.value) else outputs.value end as volume
    from {{ ref('stg_outputevents') }} as outputs
    inner join {{ ref('output_items') }} as items on outputs.itemid = items.itemid
    where items.concept = 'urine_output'
)

select
    stay_id,
    charttime,
    {{ exact_sum('volume') }} as urineoutput
from volumes
group by stay_id, charttime
