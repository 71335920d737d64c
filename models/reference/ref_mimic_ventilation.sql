-- M4Bench's ventilation: the concept's episodes, numbered within each stay.
select
    stay_id,
    row_number() over (partition by stay_id order by starttime) as ventilation_seq,
    starttime,
    endtime,
    ventilation_status
from {{ ref('m4bench_ventilation') }}
