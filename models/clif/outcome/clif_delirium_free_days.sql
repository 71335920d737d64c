-- The rule is in models/mimiciv/outcome/delirium_free_days.sql. This gives it CLIF's ids.
-- Where a hospital sends no assessments, the days of delirium and coma are unknown rather than none.
select
    stays.subject_id as patient_id,
    stays.hadm_id as hospitalization_id,
    stays.stay_id,
    case when feeds.has_assessments then stays.delirium_days end as delirium_days,
    case when feeds.has_assessments then stays.coma_days end as coma_days,
    stays.unassessed_days,
    stays.free_days_14
from {{ ref('clif_common_delirium_free_days') }} as stays
inner join {{ ref('clif_feeds') }} as feeds on stays.hadm_id = feeds.hadm_id
