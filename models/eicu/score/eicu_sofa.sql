-- SOFA for every hour of a unit stay, and its total over the last 24 hours (Vincent 1996). Hour 0 ends at admission.
-- The rule is MIMIC-IV's model `sofa`. This gives it eICU's id and offsets, and says what is unknown of the doses.
with unknown_doses as (
    select distinct
        stay_id,
        {{ hour_ending('seen_at') }} as endtime
    from {{ ref('eicu_common_sofa_doses') }}
    where vaso_rate is null
)

select
    sofa.stay_id as patientunitstayid,
    sofa.hr,
    {{ offset_of('sofa.starttime') }} as startoffset,
    {{ offset_of('sofa.endtime') }} as endoffset,
    sofa.pao2fio2ratio_novent,
    sofa.pao2fio2ratio_vent,
    sofa.rate_epinephrine,
    sofa.rate_norepinephrine,
    sofa.rate_dopamine,
    sofa.rate_dobutamine,
    sofa.meanbp_min,
    sofa.gcs_min,
    sofa.uo_24hr,
    sofa.bilirubin_max,
    sofa.creatinine_max,
    sofa.platelet_min,
    sofa.respiration,
    sofa.coagulation,
    sofa.liver,
    sofa.cardiovascular,
    sofa.cns,
    sofa.renal,
    sofa.respiration_24hours,
    sofa.coagulation_24hours,
    sofa.liver_24hours,
    sofa.cardiovascular_24hours,
    sofa.cns_24hours,
    sofa.renal_24hours,
    sofa.sofa_24hours,
    sofa.respiration_measured,
    sofa.coagulation_measured,
    sofa.liver_measured,
    sofa.cardiovascular_measured,
    sofa.cns_measured,
    sofa.renal_measured,
    case when unknown_doses.stay_id is null then 0 else 1 end as dose_unknown,
    -- 1 if any stay of this hospital has a row in infusiondrug.
    {{ hospital_feeds(ref('stg_eicu_infusiondrug'), 'sofa.stay_id') }} as hospital_charts_infusions
from {{ ref('eicu_common_sofa') }} as sofa
left join unknown_doses on sofa.stay_id = unknown_doses.stay_id and sofa.endtime = unknown_doses.endtime
