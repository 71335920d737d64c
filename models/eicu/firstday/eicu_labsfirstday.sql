-- The lowest and highest routine laboratory results of the first day, which opens before unit admission.
-- Every stay has a row, with NULL for what was not measured.
with revisions as (
    -- Each result of a test in the seed eicu_lab_items. Its `reading` is NULL outside the valid or plausible range.
    {{ eicu_lab_readings('labsfirstday', options=['implausible_values', 'results_as_text', 'true_zeros']) }}
),

ranked as (
    select
        *,
        rank() over (
            partition by patientunitstayid, labresultoffset, labname order by labresultrevisedoffset desc nulls last
        ) as recency
    from revisions
    where reading is not null
),

-- The latest valid revision counts.
results as (
    select * from ranked
    where recency = 1 {{ quirk_implausible_values__revised() }}
)

select
    patient.uniquepid,
    patient.patienthealthsystemstayid,
    patient.patientunitstayid,
    min(results.reading) filter (where results.measure = 'aniongap') as aniongap_min,
    max(results.reading) filter (where results.measure = 'aniongap') as aniongap_max,
    min(results.reading) filter (where results.measure = 'albumin') as albumin_min,
    max(results.reading) filter (where results.measure = 'albumin') as albumin_max,
    min(results.reading) filter (where results.measure = 'bands') as bands_min,
    max(results.reading) filter (where results.measure = 'bands') as bands_max,
    min(results.reading) filter (where results.measure = 'bicarbonate') as bicarbonate_min,
    max(results.reading) filter (where results.measure = 'bicarbonate') as bicarbonate_max,
    min(results.reading) filter (where results.measure = 'hco3') as hco3_min,
    max(results.reading) filter (where results.measure = 'hco3') as hco3_max,
    min(results.reading) filter (where results.measure = 'bilirubin') as bilirubin_min,
    max(results.reading) filter (where results.measure = 'bilirubin') as bilirubin_max,
    min(results.reading) filter (where results.measure = 'creatinine') as creatinine_min,
    max(results.reading) filter (where results.measure = 'creatinine') as creatinine_max,
    min(results.reading) filter (where results.measure = 'chloride') as chloride_min,
    max(results.reading) filter (where results.measure = 'chloride') as chloride_max,
    min(results.reading) filter (where results.measure = 'glucose') as glucose_min,
    max(results.reading) filter (where results.measure = 'glucose') as glucose_max,
    min(results.reading) filter (where results.measure = 'hematocrit') as hematocrit_min,
    max(results.reading) filter (where results.measure = 'hematocrit') as hematocrit_max,
    min(results.reading) filter (where results.measure = 'hemoglobin') as hemoglobin_min,
    max(results.reading) filter (where results.measure = 'hemoglobin') as hemoglobin_max,
    min(results.reading) filter (where results.measure = 'lactate') as lactate_min,
    max(results.reading) filter (where results.measure = 'lactate') as lactate_max,
    min(results.reading) filter (where results.measure = 'platelet') as platelet_min,
    max(results.reading) filter (where results.measure = 'platelet') as platelet_max,
    min(results.reading) filter (where results.measure = 'potassium') as potassium_min,
    max(results.reading) filter (where results.measure = 'potassium') as potassium_max,
    min(results.reading) filter (where results.measure = 'ptt') as ptt_min,
    max(results.reading) filter (where results.measure = 'ptt') as ptt_max,
    min(results.reading) filter (where results.measure = 'inr') as inr_min,
    max(results.reading) filter (where results.measure = 'inr') as inr_max,
    min(results.reading) filter (where results.measure = 'pt') as pt_min,
    max(results.reading) filter (where results.measure = 'pt') as pt_max,
    min(results.reading) filter (where results.measure = 'sodium') as sodium_min,
    max(results.reading) filter (where results.measure = 'sodium') as sodium_max,
    min(results.reading) filter (where results.measure = 'bun') as bun_min,
    max(results.reading) filter (where results.measure = 'bun') as bun_max,
    min(results.reading) filter (where results.measure = 'wbc') as wbc_min,
    max(results.reading) filter (where results.measure = 'wbc') as wbc_max
from {{ ref('stg_eicu_patient') }} as patient
inner join {{ ref('eicu_common_first_days') }} as stays on patient.patientunitstayid = stays.stay_id
left join results
    on
        stays.stay_id = results.patientunitstayid
        and ({{ at_offset('results.labresultoffset') }} >= stays.window_start {{ quirk_outside_stay__early_results() }})
        and {{ at_offset('results.labresultoffset') }} <= stays.window_end
group by patient.uniquepid, patient.patienthealthsystemstayid, patient.patientunitstayid
