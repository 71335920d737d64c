-- The charted doses of each antibiotic, joined into courses, each of which stands in for an order.
with doses as (
    select
        stay_id,
        antibiotic,
        antibiotic_source,
        starttime,
        max(endtime) as endtime
    from {{ ref('antibiotic_doses') }}
    group by stay_id, antibiotic, antibiotic_source, starttime
),

spaced as (
    select
        *,
        lag(starttime) over (partition by stay_id, antibiotic, antibiotic_source order by starttime) as previous_start
    from doses
),

-- A dose goes on with the course if it starts within 48 hours of the one before, as in renal failure it may.
numbered as (
    select
        *,
        sum(case when starttime <= previous_start + interval '48' hour then 0 else 1 end) over (
            partition by stay_id, antibiotic, antibiotic_source order by starttime
        ) as course
    from spaced
)

select
    stay_id,
    antibiotic,
    antibiotic_source,
    min(starttime) as starttime,
    max(endtime) as stoptime
from numbered
group by stay_id, antibiotic, antibiotic_source, course
