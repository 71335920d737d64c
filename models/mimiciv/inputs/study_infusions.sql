-- Each vasoactive infusion, with when it was recorded: when it was stored, but never before it started. Without a time
-- of storage, when it started. A rejected rate leaves the drug running at an unknown dose. A bolus has no rate.
with charted as (
    select
        inputs.*,
        greatest(inputs.starttime, inputs.storetime) as recorded_at
    from {{ ref('vasoactive_rows') }} as inputs
    where
        (inputs.rejection is not null or inputs.vaso_rate >= 0)
        and inputs.endtime >= inputs.starttime
        -- Under `corrected`, all of a drug's items count.
        and {{ in_force('inputs', ['alternate_items', 'angiotensin_ii']) }}
),

changes as (
    select
        stay_id,
        drug,
        starttime as changed_at,
        recorded_at
    from charted
    union all
    select
        stay_id,
        drug,
        endtime as changed_at,
        null as recorded_at
    from charted
),

-- When the first rate was recorded that starts at a time or after it.
successors as (
    select distinct
        stay_id,
        drug,
        changed_at,
        min(recorded_at) over (partition by stay_id, drug order by changed_at desc) as recorded_at
    from changes
),

-- A change of rate is no stop, and the new rate is often stored hours later. Until then the old one holds.
held as (
    select
        charted.*,
        case
            when charted.statusdescription = 'ChangeDose/Rate'
                then greatest(charted.endtime, coalesce(successors.recorded_at, stays.outtime + interval '1' hour))
            else charted.endtime
        end as held_to,
        stays.intime
    from charted
    inner join {{ ref('stays') }} as stays on charted.stay_id = stays.stay_id
    inner join successors
        on
            charted.stay_id = successors.stay_id and charted.drug = successors.drug
            and charted.endtime = successors.changed_at
    where charted.vaso_rate is null or charted.vaso_rate <> 0 {{ quirk_zero_rate() }}
),

timed as (
    select
        *,
        {{ elapsed('hour', 'intime', 'starttime') }} as started,
        {{ elapsed('hour', 'intime', 'endtime') }} as ended,
        {{ elapsed('hour', 'intime', 'recorded_at') }} as recorded,
        {{ elapsed('hour', 'intime', 'held_to') }} as held_until
    from held
    where intime is not null
),

known as (
    select
        stay_id,
        drug,
        started,
        ended,
        -- Copied by `make generate` from study_readings, step merged: hour.
        -- The first whole hour at or after the recording, and 0 for what was recorded before entry.
        cast(greatest(ceil(recorded), 0) as integer) as hour,
        -- End of the copy.
        vaso_rate,
        0 as dose_above,
        held_until,
        held_until as doubted_until
    from timed
)

select * from known
