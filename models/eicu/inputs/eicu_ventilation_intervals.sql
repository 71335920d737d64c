-- Each episode of invasive ventilation, with the bounds of its stay, on the clock of the hospital admission.
select
    stays.subject_id,
    clocks.hadm_id,
    stays.stay_id,
    episodes.starttime + clocks.minutes * interval '1' minute as starttime,
    episodes.endtime + clocks.minutes * interval '1' minute as endtime,
    stays.intime + clocks.minutes * interval '1' minute as intime,
    stays.outtime + clocks.minutes * interval '1' minute as outtime,
    deaths.death_time + clocks.minutes * interval '1' minute as death_time,
    false as records_removals
from {{ ref('eicu_invasive_ventilation') }} as episodes
inner join {{ ref('eicu_stays') }} as stays on episodes.stay_id = stays.stay_id
inner join {{ ref('eicu_hospital_deaths') }} as deaths on stays.stay_id = deaths.stay_id
inner join {{ ref('eicu_admission_clocks') }} as clocks on stays.stay_id = clocks.patientunitstayid
