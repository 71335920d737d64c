-- Every volume of the fluid balance, in mL, with its kind as `measure`. Only an infusion has a length. Bladder
-- irrigation appears as the urine in each return, and as an instillation that adds nothing.

-- An input counts only in a unit of volume. The seed input_items names the irrigants, and what is never intake.
with inputs as (
    select
        given.stay_id,
        -- Any other input is classed by the number that starts its order category.
        coalesce(
            items.concept,
            case substring(given.ordercategoryname, 1, 2)
                when '02' then 'crystalloid'
                when '03' then 'crystalloid'
                when '04' then 'colloid'
                when '07' then 'blood'
                when '12' then 'parenteral'
                when '13' then 'enteral'
                when '14' then 'enteral'
                when '16' then 'non_icu_in'
                else 'medication'
            end
        ) as measure,
        given.starttime,
        -- A bolus, an input without an end and an irrigant fall wholly at their start.
        case
            when given.endtime > given.starttime + interval '1' minute and items.concept is null then given.endtime
            else given.starttime
        end as endtime,
        given.amount * units.millilitres as volume
    from {{ ref('stg_inputevents') }} as given
    inner join {{ ref('volume_units') }} as units on lower(given.amountuom) = units.unit
    left join {{ ref('input_items') }} as items
        on given.itemid = items.itemid and items.concept in ('irrigant_in', 'not_intake')
),

-- The chart's volumes of dialysis, from the seed chart_items: positive for fluid removed, negative for fluid put in.
dialysis as (
    {{ chart_readings('fluid_balance') }}
),

charted as (
    select * from inputs
    union all
    -- An output that the seed output_items does not class is a drain.
    select
        outputs.stay_id,
        coalesce(items.measure, 'drain') as measure,
        outputs.charttime as starttime,
        outputs.charttime as endtime,
        outputs.value as volume
    from {{ ref('stg_outputevents') }} as outputs
    left join {{ ref('output_items') }} as items
        on
            outputs.itemid = items.itemid
            and items.concept in ('urine_output', 'fluid_balance') and items.measure <> 'theatre'
    union all
    select
        stay_id,
        measure,
        charttime as starttime,
        charttime as endtime,
        reading as volume
    from dialysis
),

-- The times at which the urine was really the return of an irrigation.
flooded as (
    select distinct
        stay_id,
        charttime
    from {{ ref('judged_urine') }}
    where rejection = 'more than 20 L in a day'
),

-- Only dialysis may be negative, and no entry may be beyond 20,000 mL (by default) either way. It is compared at 4
-- decimals, and capped only so that it fits a decimal.
judged as (
    select
        charted.*,
        charted.starttime as charttime,
        (charted.volume < 0 and charted.measure <> 'dialysis')
        or (charted.measure = 'urine' and flooded.stay_id is not null)
        or {{ as_compared('least(abs(charted.volume), 1e9)') }} > {{ option('fluid_max_row_ml') }} as is_rejected
    from charted
    left join flooded on charted.stay_id = flooded.stay_id and charted.starttime = flooded.charttime
    where
        charted.measure not in ('not_intake', 'not_counted')
        and charted.volume is not null and charted.starttime is not null
),

returned as (
    select
        stay_id,
        charttime,
        -- Copied by `make generate` from urine_volumes, step returned: volume, instilled_after.
        {{ exact_sum('volume') }} as volume,
        -- A return holds the irrigant put in after the return before it, and less than 24 hours ago.
        greatest(
            lag(charttime) over (partition by stay_id order by charttime), charttime - interval '24' hour
        ) as instilled_after
        -- End of the copy.
    from judged
    where measure = 'irrigant_out' and not is_rejected
    group by stay_id, charttime
),

netted as (
    select
        returned.stay_id,
        returned.charttime,
        -- Copied by `make generate` from urine_volumes, step netted: volume.
        -- The urine in a return is what came back less what went in, and never below 0.
        greatest(returned.volume - coalesce({{ exact_sum('abs(instilled.volume)') }}, 0), 0) as volume
        -- End of the copy.
    from returned
    left join judged as instilled
        on
            returned.stay_id = instilled.stay_id
            and instilled.measure = 'irrigant_in' and not instilled.is_rejected
            and returned.instilled_after < instilled.charttime
            and returned.charttime >= instilled.charttime
    group by returned.stay_id, returned.charttime, returned.volume
)

-- A rejected entry is kept, without its volume, to be counted at its start.
select
    stay_id,
    case when is_rejected then 'rejected' else measure end as measure,
    starttime,
    case when is_rejected then starttime else endtime end as endtime,
    case when is_rejected then 0 else volume end as volume,
    measure = 'irrigant_in' and not is_rejected as is_irrigation
from judged
where measure <> 'irrigant_out' or is_rejected
union all
select
    stay_id,
    'urine' as measure,
    charttime as starttime,
    charttime as endtime,
    volume,
    true as is_irrigation
from netted
