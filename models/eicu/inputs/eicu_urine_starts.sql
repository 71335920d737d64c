-- The first collection of urine began at unit admission. Urine that was charted before then covers no time.
select
    stay_id,
    least(min(charttime), {{ unit_admission() }}) as starttime
from {{ ref('eicu_urine_output') }}
group by stay_id
