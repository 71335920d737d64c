-- Written by `make generate` from models/mimiciv/demographics/steps/icu_days.sql. Edit that, not this.
-- The ICU clock: the days of each stay, 24 hours each from ICU entry, and numbered from 1. A day includes its end but
-- not its start, except that the first includes entry. The last is cut at exit. A stay without a later exit has none.
with stays as (
    select
        *,
        cast(ceil({{ elapsed('day', 'intime', 'outtime') }}) as integer) as last_day
    from {{ ref('clif_stays') }}
    where outtime > intime
),

days as (
    select
        *,
        {{ each_integer(1, 'last_day') }} as nth
    from stays
)

select
    subject_id,
    hadm_id,
    stay_id,
    cast(nth as integer) as icu_day,
    intime + (nth - 1) * 24 * interval '1' hour as starttime,
    least(intime + nth * 24 * interval '1' hour, outtime) as endtime
from days
