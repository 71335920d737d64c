-- Each vasoactive infusion, with when it was recorded.
with infusions as (
    select
        charted.stay_id,
        charted.drug,
        charted.starttime,
        charted.endtime,
        {{ recorded_at('charted.starttime') }} as recorded_at,
        charted.vaso_rate
    from {{ ref('vasoactive_rows') }} as charted
    where
        charted.rejection is null and charted.vaso_rate is not null
        and (charted.vaso_rate <> 0 {{ quirk_zero_rate() }})
        and {{ in_force('charted', ['alternate_items', 'angiotensin_ii']) }}
)

{{ infusions_in_hours('infusions', ref('stg_icustays')) }}
