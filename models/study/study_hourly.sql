-- What had been recorded of each stay by each whole hour from ICU entry. Nothing here looks ahead.
-- `latest` has the stay and the hour, then each measure's latest value and its age.
select
    latest.*,  -- noqa: AM04
    urine.urine_total_ml,
    urine.urine_6h_ml,
    urine.urine_24h_ml,
    drugs.vasopressor,
    drugs.norepinephrine_equivalent_dose,
    organs.respiration as sofa_respiration,
    organs.coagulation as sofa_coagulation,
    organs.liver as sofa_liver,
    organs.cardiovascular as sofa_cardiovascular,
    organs.cns as sofa_cns,
    organs.renal as sofa_renal,
    -- An organ without data adds nothing.
    coalesce(organs.respiration, 0) + coalesce(organs.coagulation, 0) + coalesce(organs.liver, 0)
    + coalesce(organs.cardiovascular, 0) + coalesce(organs.cns, 0) + coalesce(organs.renal, 0) as sofa,
    kidneys.aki_assessable
from {{ ref('hourly_latest') }} as latest
inner join {{ ref('hourly_urine') }} as urine using (source, stay_id, hour)
inner join {{ ref('hourly_vasopressors') }} as drugs using (source, stay_id, hour)
inner join {{ ref('hourly_organs') }} as organs using (source, stay_id, hour)
inner join {{ ref('hourly_kidney_signs') }} as kidneys using (source, stay_id, hour)
