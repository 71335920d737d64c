-- Each unit stay with itself and with the earlier ones of its hospital stay. An offset of a row that is `filed_under`
-- one of these counts from this stay's admission once `shift` is added.
select
    stay_id as patientunitstayid,
    from_stay_id as filed_under,
    minutes as shift
from {{ ref('eicu_stay_moves') }}
where from_stay_id = stay_id or minutes < 0
