-- What each stay's hospital records at all. MIMIC-IV's one hospital has every interface.
select
    stay_id,
    1 as hospital_charts_infusions,
    1 as hospital_charts_nursing,
    1 as hospital_charts_urine,
    1 as hospital_charts_medications,
    1 as hospital_charts_ventilation,
    1 as hospital_reports_cultures,
    1 as hospital_charts_sepsis
from {{ ref('stays') }}
