-- Each unit stay with itself and with the earlier ones of its hospital stay. An offset of a row that is `filed_under`
-- one of these counts from this stay's admission once `shift` is added. Stays over a year apart are not linked.
with stays as (
    select
        patientunitstayid,
        patienthealthsystemstayid,
        cast(hospitaladmitoffset as bigint) as hospitaladmitoffset
    from {{ ref('stg_eicu_patient') }}
)

select
    patientunitstayid,
    patientunitstayid as filed_under,
    0 as shift
from stays
union all
select
    later.patientunitstayid,
    earlier.patientunitstayid as filed_under,
    later.hospitaladmitoffset - earlier.hospitaladmitoffset as shift
from stays as later
inner join stays as earlier on later.patienthealthsystemstayid = earlier.patienthealthsystemstayid
where earlier.hospitaladmitoffset - later.hospitaladmitoffset between 1 and 365 * 24 * 60
