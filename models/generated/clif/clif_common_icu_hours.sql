-- Written by `make generate` from models/mimiciv/demographics/steps/icu_hours.sql. Edit that, not this.
-- The hours of the ICU clock, numbered from 1 at entry. An hour includes its end but not its start, except that the
-- first includes entry. The last is cut at exit.
with days as (
    select
        *,
        cast(ceil({{ elapsed('hour', 'starttime', 'endtime') }}) as integer) as last_hour
    from {{ ref('clif_common_icu_days') }}
),

day_hours as (
    select
        *,
        {{ each_integer(1, 'last_hour') }} as nth
    from days
)

select
    subject_id,
    hadm_id,
    stay_id,
    cast((icu_day - 1) * 24 + nth as integer) as icu_hour,
    starttime + (nth - 1) * interval '1' hour as starttime,
    least(starttime + nth * interval '1' hour, endtime) as endtime
from day_hours
