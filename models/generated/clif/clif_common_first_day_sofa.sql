-- Written by `make generate` from models/mimiciv/firstday/first_day_sofa.sql. Edit that, not this.
-- SOFA for the first day (Vincent 1996), from the worst values from 6 hours before ICU entry to 24 hours after it.
with worst as (
    select
        *,
        -- The lower of the two, or the only one.
        {{ quirk_band_gaps__sofa('least(unventilated_pf_ratio, ventilated_pf_ratio)') }} as pf_ratio
    from {{ ref('clif_common_first_day_sofa_values') }}
),

-- The first line that holds gives the points. An organ with no data is NULL.
scored as (
    select
        subject_id,
        hadm_id,
        stay_id,
        -- Copied by `make generate` from sofa, step scored.
        -- PaO2/FiO2 in mmHg. 3 and 4 need invasive ventilation; pf_ratio is the lowest with or without it.
        case
            when ventilated_pf_ratio < 100 then 4
            when ventilated_pf_ratio < 200 then 3
            when pf_ratio < 300 then 2
            when pf_ratio < 400 then 1
            when pf_ratio is not null or ventilated_pf_ratio is not null then 0
        end as respiration,
        -- 10^3/uL
        case
            when platelets < 20 then 4
            when platelets < 50 then 3
            when platelets < 100 then 2
            when platelets < 150 then 1
            when platelets is not null then 0
        end as coagulation,
        -- mg/dL
        case
            when bilirubin >= 12.0 then 4
            when bilirubin >= 6.0 then 3
            when bilirubin >= 2.0 then 2
            when bilirubin >= 1.2 then 1
            when bilirubin is not null then 0
        end as liver,
        -- Doses in mcg/kg/min, NULL where the drug is not given. Mean arterial pressure in mmHg.
        case
            when dopamine > 15 or epinephrine > 0.1 or norepinephrine > 0.1 then 4
            when dopamine > 5 or epinephrine <= 0.1 or norepinephrine <= 0.1 then 3
            when dopamine > 0 or dobutamine > 0 then 2
            when mean_pressure < 70 then 1
            when mean_pressure is not null or dopamine is not null or dobutamine is not null then 0
        end as cardiovascular,
        -- Glasgow Coma Scale total
        case
            when gcs < 6 then 4
            when gcs between 6 and 9 then 3
            when gcs between 10 and 12 then 2
            when gcs between 13 and 14 then 1
            when gcs is not null then 0
        end as cns,
        -- Creatinine in mg/dL, urine in mL a day
        case
            when creatinine >= 5.0 or urine < 200 then 4
            when creatinine >= 3.5 or urine < 500 then 3
            when creatinine >= 2.0 then 2
            when creatinine >= 1.2 then 1
            when creatinine is not null or urine is not null then 0
        end as renal
        -- End of the copy.
    from worst
)

select
    subject_id,
    hadm_id,
    stay_id,
    -- In the total, an organ with no data counts as normal.
    coalesce(respiration, 0) + coalesce(coagulation, 0) + coalesce(liver, 0)
    + coalesce(cardiovascular, 0) + coalesce(cns, 0) + coalesce(renal, 0) as sofa,
    respiration,
    coagulation,
    liver,
    cardiovascular,
    cns,
    renal,
    case when respiration is null then 0 else 1 end as respiration_measured,
    case when coagulation is null then 0 else 1 end as coagulation_measured,
    case when liver is null then 0 else 1 end as liver_measured,
    case when cardiovascular is null then 0 else 1 end as cardiovascular_measured,
    case when cns is null then 0 else 1 end as cns_measured,
    case when renal is null then 0 else 1 end as renal_measured
from scored
