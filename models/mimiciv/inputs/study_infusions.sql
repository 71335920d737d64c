-- Each vasoactive infusion that has a rate above 0, with when it was recorded: when it was stored, but never before
-- it started. Without a time of storage, when it started.
with believed as (
    select
        charted.stay_id,
        charted.drug,
        charted.starttime,
        charted.endtime,
        greatest(charted.starttime, charted.storetime) as recorded_at,
        charted.vaso_rate
    from {{ ref('vasoactive_rows') }} as charted
    where
        charted.rejection is null
        and charted.vaso_rate >= 0
        and (charted.vaso_rate <> 0 {{ quirk_zero_rate() }})
        -- Under `corrected`, all of a drug's items count.
        and {{ in_force('charted', ['alternate_items', 'angiotensin_ii']) }}
),

timed as (
    select
        infusions.*,
        {{ elapsed('hour', 'stays.intime', 'infusions.starttime') }} as started,
        {{ elapsed('hour', 'stays.intime', 'infusions.endtime') }} as ended,
        {{ elapsed('hour', 'stays.intime', 'infusions.recorded_at') }} as recorded
    from believed as infusions
    inner join {{ ref('stays') }} as stays on infusions.stay_id = stays.stay_id
    where infusions.endtime >= infusions.starttime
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
        vaso_rate
    from timed
)

select * from known
