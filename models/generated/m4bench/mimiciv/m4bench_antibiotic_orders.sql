-- Written by `make generate` from models/mimiciv/inputs/antibiotic_orders.sql. Edit that, not this.
-- Antibiotic orders, and the courses that were charted without one, numbered within each patient. Orders that tie on
-- all five columns are identical here.
with orders as (
    select
        subject_id,
        hadm_id,
        stay_id,
        antibiotic,
        starttime,
        stoptime
    from {{ ref('m4bench_antibiotic') }}
    union all
    select
        stays.subject_id,
        stays.hadm_id,
        case
            when courses.starttime >= stays.intime and courses.starttime < stays.outtime then stays.stay_id
        end as stay_id,
        courses.antibiotic,
        courses.starttime,
        courses.stoptime
    from {{ ref('m4bench_antibiotic_courses') }} as courses
    inner join {{ ref('stg_icustays') }} as stays on courses.stay_id = stays.stay_id
)

select
    subject_id,
    stay_id,
    hadm_id,
    row_number() over (
        partition by subject_id
        order by
            starttime nulls first, stoptime nulls first, antibiotic nulls first,
            hadm_id nulls first, stay_id nulls first
    ) as ab_id,
    antibiotic,
    starttime as antibiotic_time,
    stoptime as antibiotic_stop
from orders
