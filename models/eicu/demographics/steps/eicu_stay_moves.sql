-- Each unit stay with itself and with every other of its hospital stay. An offset that is filed under `from_stay_id`
-- is on the clock of `stay_id` once `minutes` are added. Stays over a year apart are not linked.
with stays as (
    select
        patientunitstayid,
        patienthealthsystemstayid,
        cast(hospitaladmitoffset as bigint) as hospitaladmitoffset
    from {{ ref('stg_eicu_patient') }}
)

select
    patientunitstayid as from_stay_id,
    patientunitstayid as stay_id,
    cast(0 as bigint) as minutes
from stays
union all
select
    filed.patientunitstayid as from_stay_id,
    receiving.patientunitstayid as stay_id,
    receiving.hospitaladmitoffset - filed.hospitaladmitoffset as minutes
from stays as filed
inner join stays as receiving on filed.patienthealthsystemstayid = receiving.patienthealthsystemstayid
where
    filed.patientunitstayid <> receiving.patientunitstayid
    and abs(receiving.hospitaladmitoffset - filed.hospitaladmitoffset) <= 365 * 24 * 60
