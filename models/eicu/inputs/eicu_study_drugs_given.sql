-- eICU has no record of single doses. What is known to have been given is infusions, blood products and albumin.
select
    stay_id as filed_under,
    drug,
    'infusion' as evidence,
    starttime,
    endtime,
    cast(null as timestamp) as storetime,
    'iv' as route,
    amount,
    amount_unit,
    {{ as_double('null') }} as strength,
    rejection
from {{ ref('eicu_drug_infusions') }}
union all
select
    patientunitstayid as filed_under,
    drug,
    'administration' as evidence,
    charttime as starttime,
    charttime as endtime,
    storetime,
    'iv' as route,
    volume as amount,
    'ml' as amount_unit,
    strength,
    rejection
from {{ ref('eicu_drug_intakes') }}
