-- Death and return to an ICU within each stay's hospital admission. eICU knows nothing of the time after discharge.
with stays as (
    select
        *,
        -- Any other status is unknown.
        case unitdischargestatus when 'Alive' then 0 when 'Expired' then 1 end as died_in_unit,
        case hospitaldischargestatus when 'Alive' then 0 when 'Expired' then 1 end as died_in_hospital,
        coalesce(unitdischargestatus, '') <> 'Expired' as could_return
    from {{ ref('stg_eicu_patient') }}
)

select
    stays.patientunitstayid,
    stays.uniquepid,
    stays.patienthealthsystemstayid,
    stays.died_in_unit as icu_mortality,
    case when stays.died_in_unit = 1 then 1 else stays.died_in_hospital end as hospital_mortality,
    -- The time of discharge stands in for that of death.
    case
        when stays.died_in_unit = 1 then stays.unitdischargeoffset
        when stays.died_in_hospital = 1 then stays.hospitaldischargeoffset
    end as death_offset,
    readmissions.icu_readmission_hours,
    case when stays.could_return then readmissions.icu_readmission end as icu_readmission,
    case when stays.could_return then readmissions.icu_readmission_48h end as icu_readmission_48h
from stays
left join {{ ref('eicu_common_icu_readmissions') }} as readmissions on stays.patientunitstayid = readmissions.stay_id
