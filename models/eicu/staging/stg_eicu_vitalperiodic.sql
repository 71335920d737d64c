-- The table is vast, so a saturation is kept only in a stay with a PaO2 that venous_gases would check.
with doubted as (
    select distinct patientunitstayid from {{ ref('stg_eicu_lab') }}
    where labname = 'paO2' and coalesce(valuenum, number_in_text) < 40
)

select
    vitalperiodic.patientunitstayid,
    vitalperiodic.observationoffset,
    vitalperiodic.systemicmean,
    case when doubted.patientunitstayid is not null then vitalperiodic.sao2 end as sao2
from {{ read_source('eicu_crd', 'vitalperiodic') }} as vitalperiodic
left join doubted on vitalperiodic.patientunitstayid = doubted.patientunitstayid
where
    vitalperiodic.systemicmean is not null
    or (vitalperiodic.sao2 is not null and doubted.patientunitstayid is not null)
