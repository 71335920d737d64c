-- Written by `make generate` from models/mimiciv/inputs/antibiotic_orders.sql. Edit that, not this.
-- Antibiotic orders, numbered within each patient. Orders that tie on all five columns are identical here.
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
    starttime as antibiotic_time
from {{ ref('m4bench_antibiotic') }}
