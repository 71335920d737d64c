select
    subject_id,
    chartdate,
    seq_num,
    result_name,
    {{ without_trailing_zeros('result_value') }} as result_value
from {{ read_source('mimiciv_hosp', 'omr') }} as omr
where result_name in ('Height (Inches)', 'Height')
