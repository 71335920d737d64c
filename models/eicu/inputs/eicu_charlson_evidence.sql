-- Each stay with its age, once for each of Charlson's conditions in its past history, on its problem list or, for AIDS,
-- in APACHE's flag. A stay without an age gets no points for age, and so no index.
with conditions as (
    -- Each stay and `condition`, by the history items in the seed eicu_conditions, or Quan's codes in diagnosis_codes.
    {{ known_conditions('charlson') }}
    union distinct
    select
        patientunitstayid,
        'aids' as condition
    from {{ ref('stg_eicu_apachepredvar') }}
    where aids = 1
)

select
    stays.subject_id,
    stays.hadm_id,
    stays.age,
    stays.age is not null as is_known_patient,
    true as are_conditions_known,
    conditions.condition
from {{ ref('eicu_stays') }} as stays
left join conditions on stays.stay_id = conditions.patientunitstayid
