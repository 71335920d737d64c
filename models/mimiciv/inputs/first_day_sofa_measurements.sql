-- The first day's worst measurements for SOFA, from 6 hours before ICU entry to 24 hours after it, both included.
-- Laboratory results are the patient's, whatever their admission. Urine counts from entry, and is scaled to a day.
select
    stays.stay_id,
    labs.platelets_min as platelets,
    labs.bilirubin_total_max as bilirubin,
    vitals.mbp_min as mean_pressure,
    gcs.gcs_min as gcs,
    labs.creatinine_max as creatinine,
    urine.urineoutput as urine
from {{ ref('stg_icustays') }} as stays
left join {{ ref('first_day_lab') }} as labs on stays.stay_id = labs.stay_id
left join {{ ref('first_day_vitalsign') }} as vitals on stays.stay_id = vitals.stay_id
left join {{ ref('first_day_gcs') }} as gcs on stays.stay_id = gcs.stay_id
left join {{ ref('first_day_urine_pace') }} as urine on stays.stay_id = urine.stay_id
