-- Each unit stay on the clock of its hospital admission, since a stay's own offsets count from its unit admission.
with stays as (
    select
        *,
        coalesce(lower(unitstaytype), '') as stay_type,
        lag(lower(unitdischargelocation)) over in_order as last_sent_to,
        lag(lower(unitstaytype)) over in_order as last_stay_type
    from {{ ref('stg_eicu_patient') }}
    window
        in_order as (
            partition by patienthealthsystemstayid
            order by hospitaladmitoffset desc nulls last, unitvisitnumber asc nulls last, patientunitstayid asc
        )
)

select
    patienthealthsystemstayid as hadm_id,
    patientunitstayid as stay_id,
    {{ unit_admission() }} - hospitaladmitoffset * interval '1' minute as intime,
    {{ at_offset('unitdischargeoffset') }} - hospitaladmitoffset * interval '1' minute as outtime,
    stay_type <> 'stepdown/other' as is_icu,
    -- The two units can date one move some minutes apart.
    coalesce(last_sent_to, '') in ('icu', 'other icu')
    and coalesce(last_stay_type, '') <> 'stepdown/other'
    and stay_type <> 'readmit' as is_direct_transfer
from stays
