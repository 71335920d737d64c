-- The hospitalizations that have a diagnosis code. Billing gives each at least one, so of any other the conditions are
-- unknown: the site has no such table, or the patient is still admitted.
select distinct hadm_id
from {{ ref('clif_diagnosis_codes') }}
where hadm_id is not null and icd_version is not null and icd_code is not null
