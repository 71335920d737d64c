-- Each entry of urine in mL, before it is judged. A void that was counted but not measured has no volume.
-- CLIF does not mark what comes back from bladder irrigation, so the next volume after the irrigant is its return.
with urine as (
    select
        periods.stay_id,
        outputs.recorded_dttm as charttime,
        outputs.volume_ml as volume
    from {{ ref('stg_clif_output') }} as outputs
    inner join {{ ref('clif_charting_periods') }} as periods
        on
            outputs.hospitalization_id = periods.hadm_id
            and outputs.recorded_dttm between periods.period_start and periods.period_end
    -- A count of 0 says that no urine was passed, and ends no collection.
    where outputs.output_group = 'urine' and outputs.occurrences is distinct from 0
),

irrigant as (
    select
        periods.stay_id,
        inputs.recorded_dttm as charttime,
        inputs.input_volume as volume
    from {{ ref('stg_clif_input') }} as inputs
    inner join {{ ref('clif_charting_periods') }} as periods
        on
            inputs.hospitalization_id = periods.hadm_id
            and inputs.recorded_dttm between periods.period_start and periods.period_end
    where
        inputs.input_category = 'flush_irrigation_urine'
        and inputs.input_volume <> 0
        and periods.stay_id in (select urine.stay_id from urine)
),

returned as (
    select
        stay_id,
        charttime,
        {{ exact_sum('volume') }} as volume,
        -- Copied by `make generate` from urine_volumes, step returned: instilled_after.
        -- A return holds the irrigant put in after the return before it, and less than 24 hours ago.
        greatest(
            lag(charttime) over (partition by stay_id order by charttime), charttime - interval '24' hour
        ) as instilled_after
        -- End of the copy.
    from urine
    where volume >= 0 and stay_id in (select irrigant.stay_id from irrigant)
    group by stay_id, charttime
),

-- A return has a row for each calendar day that it reaches back to, only to make the join fast.
return_days as (
    select
        *,
        {{ each_day('instilled_after', 'charttime') }} as calendar_day
    from returned
),

netted as (
    select
        returned.stay_id,
        returned.charttime,
        -- Copied by `make generate` from urine_volumes, step netted: volume.
        -- The urine in a return is what came back less what went in, and never below 0.
        greatest(returned.volume - coalesce({{ exact_sum('abs(instilled.volume)') }}, 0), 0) as volume
        -- End of the copy.
    from return_days as returned
    inner join irrigant as instilled
        on
            returned.stay_id = instilled.stay_id
            and returned.calendar_day = {{ day_of('instilled.charttime') }}
            and returned.instilled_after < instilled.charttime
            and returned.charttime >= instilled.charttime
    group by returned.stay_id, returned.charttime, returned.volume
),

entries as (
    select
        urine.*,
        coalesce(urine.volume >= 0 and netted.stay_id is not null, false) as is_return
    from urine
    left join netted on urine.stay_id = netted.stay_id and urine.charttime = netted.charttime
),

-- CLIF has no time of entry, so a volume is known from its own time.
volumes as (
    select
        stay_id,
        charttime,
        charttime as recorded_at,
        volume
    from entries
    where not is_return
    union all
    {% if option('negative_urine') == 'netted' %}
    -- The default.
    select
        stay_id,
        charttime,
        charttime as recorded_at,
        volume
    from netted
    {% else %}
    -- mimic-code subtracts irrigant when it goes in. Neither that entry nor the return alone is a known volume.
    select
        stay_id,
        charttime,
        cast(null as timestamp) as recorded_at,
        volume
    from entries
    where is_return
    union all
    select
        stay_id,
        charttime,
        cast(null as timestamp) as recorded_at,
        -abs(volume) as volume
    from irrigant
    {% endif %}
)

select
    stay_id,
    charttime,
    recorded_at,
    'urine' as item,
    volume,
    charttime as counts_at
from volumes
