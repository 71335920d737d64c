-- Each vasoactive infusion, with when it was recorded: when it was stored, but never before it started. Without a time
-- of storage, when it started. A rejected rate leaves the drug running at an unknown dose. A bolus has no rate.
with charted as (
    select
        inputs.*,
        greatest(inputs.starttime, inputs.storetime) as recorded_at,
        min(case when inputs.statusdescription = 'FinishedRunning' then inputs.endtime end) over (
            partition by inputs.stay_id, inputs.drug order by greatest(inputs.starttime, inputs.storetime)
        ) as first_bag_end,
        lag(inputs.vaso_rate) over (
            partition by inputs.stay_id, inputs.drug
            order by
                greatest(inputs.starttime, inputs.storetime), inputs.starttime, inputs.endtime,
                inputs.vaso_rate nulls first
        ) as rate_before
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
-- Nor is an empty bag, once the infusion has outlasted one: it holds for up to a shift.
held as (
    select
        charted.*,
        case
            when charted.statusdescription = 'ChangeDose/Rate'
                then greatest(charted.endtime, coalesce(successors.recorded_at, stays.outtime + interval '1' hour))
            when charted.statusdescription = 'FinishedRunning' and charted.first_bag_end <= charted.starttime
                then greatest(charted.endtime, least(successors.recorded_at, charted.endtime + interval '12' hour))
            else charted.endtime
        end as held_to,
        charted.statusdescription = 'FinishedRunning' and charted.endtime < charted.starttime + interval '1' hour
        and charted.vaso_rate > 5 * charted.rate_before as is_worked_back,
        stays.intime
    from charted
    inner join {{ ref('stays') }} as stays on charted.stay_id = stays.stay_id
    inner join successors
        on
            charted.stay_id = successors.stay_id and charted.drug = successors.drug
            and charted.endtime = successors.changed_at
    where charted.vaso_rate is null or charted.vaso_rate <> 0 {{ quirk_zero_rate() }}
),

-- A leap of rate in a bag's last minutes was worked back from what was left in it, so the rate before it holds.
infusions as (
    select
        stay_id,
        drug,
        intime,
        starttime,
        endtime,
        recorded_at,
        vaso_rate,
        case when is_worked_back then endtime else held_to end as held_to
    from held
    union all
    select
        stay_id,
        drug,
        intime,
        endtime as starttime,
        endtime,
        greatest(recorded_at, endtime) as recorded_at,
        rate_before as vaso_rate,
        held_to
    from held
    where is_worked_back and held_to > endtime
),

timed as (
    select
        *,
        {{ elapsed('hour', 'intime', 'starttime') }} as started,
        {{ elapsed('hour', 'intime', 'endtime') }} as ended,
        {{ elapsed('hour', 'intime', 'recorded_at') }} as recorded,
        {{ elapsed('hour', 'intime', 'held_to') }} as held_until
    from infusions
    where intime is not null
),

known as (
    select
        stay_id,
        drug,
        started,
        ended,
        {{ hour_that_knows('recorded') }} as hour,
        vaso_rate,
        0 as dose_above,
        held_until,
        held_until as doubted_until
    from timed
)

select * from known
