-- SOFA for the first day of a unit stay (Vincent 1996).
-- The rule is MIMIC-IV's model `first_day_sofa`. This gives it eICU's id, and says what is unknown of the doses.
select
    scores.stay_id as patientunitstayid,
    scores.sofa,
    scores.respiration,
    scores.coagulation,
    scores.liver,
    scores.cardiovascular,
    scores.cns,
    scores.renal,
    scores.respiration_measured,
    scores.coagulation_measured,
    scores.liver_measured,
    scores.cardiovascular_measured,
    scores.cns_measured,
    scores.renal_measured,
    worst.dose_unknown,
    -- 1 if any stay of this hospital has a row in infusiondrug.
    {{ hospital_feeds(ref('stg_eicu_infusiondrug'), 'scores.stay_id') }} as hospital_charts_infusions
from {{ ref('eicu_common_first_day_sofa') }} as scores
inner join {{ ref('eicu_common_first_day_sofa_values') }} as worst on scores.stay_id = worst.stay_id
