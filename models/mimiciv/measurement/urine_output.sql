-- Net urine in mL at each charting time: all urine routes, less the irrigant put into the bladder.
-- The seed output_items says which items are `urine`, `irrigant_in` and `irrigant_out`.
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

returned as (
    select
        stay_id,
        charttime,
        {{ exact_sum('volume') }} as volume,
        -- A return holds the irrigant put in after the return before it, and less than 24 hours ago.
        greatest(
            lag(charttime) over (partition by stay_id order by charttime), charttime - interval '24' hour
        ) as instilled_after
    from entries
    where measure = 'irrigant_out' and volume >= 0
    group by stay_id, charttime
),

netted as (
    select
        returned.stay_id,
        returned.charttime,
        -- The urine in a return is what came back less what went in, and never below 0.
        greatest(returned.volume - coalesce({{ exact_sum('abs(instilled.volume)') }}, 0), 0) as volume
    from returned
    left join entries as instilled
        on
            returned.stay_id = instilled.stay_id
            and instilled.measure = 'irrigant_in'
            and returned.instilled_after < instilled.charttime
            and returned.charttime >= instilled.charttime
    group by returned.stay_id, returned.charttime, returned.volume
),

-- Negative urine is left out. An entry without a volume adds nothing, but keeps its time.
volumes as (
    select
        stay_id,
        charttime,
        volume
    from entries
    where measure = 'urine' and coalesce(volume, 0) >= 0
    union all
    select
        stay_id,
        charttime,
        volume
    from netted
)

select
    stay_id,
    charttime,
    {{ exact_sum('volume') }} as urineoutput
from {{ quirk_negative_urine('volumes') }}
group by stay_id, charttime
