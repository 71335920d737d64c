-- What each stay's hospital records at all. Suspecting an infection takes both antibiotics and cultures.
select
    stays.stay_id,
    case when feeds.has_infusions then 1 else 0 end as hospital_charts_infusions,
    case when feeds.has_vitals or feeds.has_assessments then 1 else 0 end as hospital_charts_nursing,
    case when feeds.has_urine then 1 else 0 end as hospital_charts_urine,
    case when feeds.has_doses then 1 else 0 end as hospital_charts_medications,
    case when feeds.has_respiratory_support then 1 else 0 end as hospital_charts_ventilation,
    case when feeds.has_cultures then 1 else 0 end as hospital_reports_cultures,
    case when drugs.has_antibiotics and feeds.has_cultures then 1 else 0 end as hospital_charts_sepsis
from {{ ref('clif_stays') }} as stays
inner join {{ ref('clif_feeds') }} as feeds on stays.hadm_id = feeds.hadm_id
inner join {{ ref('clif_antibiotic_feeds') }} as drugs on stays.hadm_id = drugs.hadm_id
