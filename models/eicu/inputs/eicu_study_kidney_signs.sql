-- For each stay: the creatinines that eICU files under it, the ward's too, and its urine stages and dialysis.
select
    patientunitstayid as timeline_id,
    {{ at_offset('chartoffset') }} as charttime,
    'creatinine' as criterion,
    creatinine as reading
from {{ ref('eicu_pivoted_lab') }}
where creatinine is not null
union all
select
    patientunitstayid as timeline_id,
    {{ at_offset('chartoffset') }} as charttime,
    'urine' as criterion,
    aki_stage_uo as reading
from {{ ref('eicu_kdigo_stages') }}
where aki_stage_uo is not null
union all
select
    stay_id as timeline_id,
    charttime,
    'dialysis' as criterion,
    null as reading
from {{ ref('eicu_acute_dialysis') }}
