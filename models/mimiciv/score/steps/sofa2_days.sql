-- The times that count for each day of SOFA-2. A day has a row for each calendar day that it touches, only so that a
-- long stay does not compare every reading with every day.
with days as (
    select
        *,
        -- Only the first day includes its start. The others open a moment later.
        case when icu_day = 1 then starttime else starttime + interval '0.000001' second end as counts_from,
        -- The first day also takes the laboratory results and gases of the 6 hours (by default) before ICU entry.
        case
            when icu_day = 1 then starttime - {{ option('sofa2_lookback_hours') }} * interval '1' hour
            else starttime + interval '0.000001' second
        end as labs_from
    from {{ ref('icu_days') }}
)

select
    subject_id,
    stay_id,
    icu_day,
    starttime,
    endtime,
    counts_from,
    labs_from,
    {{ each_day('least(labs_from, starttime)', 'endtime') }} as calendar_day
from days
