-- Whether each hospital admission was planned, and whether it was surgical.
-- Surgery is inferred from the hospital service, since the time of an operation is not recorded.
with services as (
    select
        hadm_id,
        transfertime,
        -- The name holds 'surg' in any letter case, as SURG, CSURG and NSURG do.
        {{ contains_any('curr_service', ['surg']) }} as is_surgical,
        curr_service = 'ORTHO' as is_orthopaedic,
        curr_service is not null as is_named,
        -- A service without a time comes first. Of services that begin together, the first in the alphabet does.
        row_number() over (partition by hadm_id order by transfertime nulls first, curr_service nulls last) as nth
    from {{ ref('stg_services') }}
),

surgery as (
    select
        hadm_id,
        -- Only mimic-code's SAPS II goes by the first service.
        bool_or(nth = 1 and is_surgical) as began_surgical,
        bool_or(is_named) as has_service,
        min(transfertime) filter (where is_surgical or is_orthopaedic) as surgical_from
    from services
    group by hadm_id
),

admissions as (
    select
        hadm_id,
        admission_type,
        -- NULL without a type.
        admission_type in ('ELECTIVE', 'SURGICAL SAME DAY ADMISSION') as is_planned
    from {{ ref('stg_admissions') }}
)

select
    admissions.hadm_id,
    admissions.admission_type,
    admissions.is_planned,
    coalesce(surgery.has_service, false) as has_service,
    coalesce(surgery.began_surgical, false) as began_surgical,
    surgery.surgical_from
from admissions
left join surgery on admissions.hadm_id = surgery.hadm_id
