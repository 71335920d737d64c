-- One clock for the unit stays of a hospital admission: an offset counts from hospital admission once `minutes` are
-- added. A stay that cannot be placed in its admission stands alone, under a negative id.
select
    patientunitstayid,
    case
        when hospitaladmitoffset is not null and patienthealthsystemstayid is not null then patienthealthsystemstayid
        else -patientunitstayid
    end as hadm_id,
    -coalesce(cast(hospitaladmitoffset as bigint), 0) as minutes
from {{ ref('stg_eicu_patient') }}
