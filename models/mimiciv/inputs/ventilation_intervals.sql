-- Each recorded procedure of invasive ventilation, with the bounds of its stay. Charted episodes are not used: they
-- bridge hours of silence, and with them most early reintubations.
select distinct
    stays.subject_id,
    stays.hadm_id,
    stays.stay_id,
    procedures.starttime,
    procedures.endtime,
    stays.intime,
    stays.outtime,
    deaths.death_time,
    true as records_removals
from {{ ref('ventilation_procedures') }} as procedures
inner join {{ ref('stg_icustays') }} as stays on procedures.stay_id = stays.stay_id
inner join {{ ref('hospital_deaths') }} as deaths on stays.stay_id = deaths.stay_id
where procedures.is_invasive and procedures.endtime > procedures.starttime
