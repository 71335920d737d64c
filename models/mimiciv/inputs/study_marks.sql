-- Events without a value that bear on the hourly urine and kidney signs, with when each was recorded.

-- The step judged_urine says what could be believed when it was recorded. Any other entry still ends a collection.
with unbelieved as (
    select
        stay_id,
        charttime,
        recorded_at,
        case
            when rejection in ('negative', 'implausible', 'not measured') then 'unknown_urine'
            else 'irrigation'
        end as mark
    from {{ ref('judged_urine') }}
    where recorded_at is not null and not coalesce(was_believable, false)
),

marks as (
    select * from unbelieved
    union distinct
    -- The urine in a return of irrigant is known only once all that went in has been entered.
    select
        outputs.stay_id,
        outputs.charttime,
        greatest(outputs.charttime, outputs.storetime) as recorded_at,
        'unknown_urine' as mark
    from {{ ref('stg_outputevents') }} as outputs
    inner join {{ ref('output_items') }} as items on outputs.itemid = items.itemid
    where items.concept = 'urine_output' and items.measure = 'irrigant_out'
    union distinct
    select
        stay_id,
        starttime as charttime,
        recorded_at,
        'dialysis' as mark
    from {{ ref('dialysis_treatments') }}
    where therapy <> 'chronic'
    union distinct
    -- What an earlier stay recorded is known at entry.
    select
        chronic.stay_id,
        greatest(chronic.recorded_at, stays.intime) as charttime,
        greatest(chronic.recorded_at, stays.intime) as recorded_at,
        'chronic_dialysis' as mark
    from {{ ref('chronic_dialysis') }} as chronic
    inner join {{ ref('stays') }} as stays on chronic.stay_id = stays.stay_id
    where chronic.recorded_at is not null
)

select * from marks
where charttime is not null
