-- Written by `make generate` from models/mimiciv/measurement/steps/urine_periods.sql. Edit that, not this.
-- Each time at which urine was charted in the ICU, with its volume in mL and the time before it.
-- A time whose entries were all rejected has no volume. It still ends a collection, of which nothing is known.
with rejected as (
    select distinct
        entries.stay_id,
        entries.charttime
    from {{ ref('clif_common_judged_urine') }} as entries
    left join {{ ref('clif_common_urine_output') }} as kept
        on entries.stay_id = kept.stay_id and entries.charttime = kept.charttime
    where entries.rejection is not null and kept.stay_id is null
),

times as (
    select
        stay_id,
        charttime,
        urineoutput,
        false as is_rejected
    from {{ ref('clif_common_urine_output') }}
    union all
    select
        stay_id,
        charttime,
        null as urineoutput,
        true as is_rejected
    from rejected
),

-- A ward measures some voids and not others, so only urine from ICU entry to exit makes a rate.
in_icu as (
    select
        times.*,
        stays.intime,
        lag(times.charttime) over (partition by times.stay_id order by times.charttime) as previous_time,
        max(case when not times.is_rejected then times.charttime end) over (
            partition by times.stay_id order by times.charttime rows between unbounded preceding and 1 preceding
        ) as previous_kept_time
    from times
    inner join {{ ref('clif_stays') }} as stays on times.stay_id = stays.stay_id
    inner join {{ ref('clif_stay_ends') }} as ends on times.stay_id = ends.stay_id
    where
        times.charttime between stays.intime and coalesce(ends.endtime, times.charttime)
)

select
    stay_id,
    intime,
    charttime,
    urineoutput,
    is_rejected,
    previous_time,
    -- One volume cannot stand for more than a day. After a longer gap it is not known when its collection began.
    charttime > coalesce(previous_time, intime) + interval '24' hour as follows_gap,
    -- The time just before this collection that rejected ones took up.
    coalesce({{ boundaries('second', 'previous_kept_time', 'previous_time') }}, 0) as rejected_seconds
from in_icu
