-- Written by `make generate` from models/generated/eicu/eicu_common_urine_periods.sql. Edit that, not this.
-- Each time at which urine was charted in the ICU, with its volume in mL and the time before it.
-- A time whose entries were all rejected has no volume. It still ends a collection, of which nothing is known.
with rejected as (
    select distinct
        entries.stay_id,
        entries.charttime
    from {{ ref('eicu_common_judged_urine') }} as entries
    left join {{ ref('m4bench_eicu_urine_output') }} as kept
        on entries.stay_id = kept.stay_id and entries.charttime = kept.charttime
    where entries.rejection is not null and kept.stay_id is null
),

times as (
    select
        stay_id,
        charttime,
        urineoutput,
        false as is_rejected
    from {{ ref('m4bench_eicu_urine_output') }}
    union all
    select
        stay_id,
        charttime,
        null as urineoutput,
        true as is_rejected
    from rejected
)

select
    times.*,
    lag(times.charttime) over (partition by times.stay_id order by times.charttime) as previous_time
from times
inner join {{ ref('eicu_stays') }} as stays on times.stay_id = stays.stay_id
-- A ward measures some voids and not others, so only urine from ICU entry to exit makes a rate.
where times.charttime between stays.intime and coalesce(stays.outtime, times.charttime) 
