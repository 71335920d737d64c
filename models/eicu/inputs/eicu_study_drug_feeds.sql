-- How each stay's drugs are recorded. No hospital sends its record of doses given.
with transfusions as (
    select intakes.patientunitstayid
    from {{ ref('eicu_drug_intakes') }} as intakes
    inner join {{ ref('drugs') }} as drugs on intakes.drug = drugs.drug
    where drugs.drug_class = 'blood_product' and intakes.rejection is null
)

select
    stays.stay_id,
    0 as doses_charted,
    0 as ward_doses_charted,
    {{ hospital_feeds('transfusions', 'stays.stay_id') }} as hospital_charts_blood
from {{ ref('eicu_stays') }} as stays
