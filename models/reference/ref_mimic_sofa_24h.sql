-- M4Bench's first-day SOFA. Unlike in the concept, a missing organ is written as 0,
-- and epinephrine or norepinephrine must run at a rate above 0 to score.
with worst as (
    select
        subject_id,
        hadm_id,
        stay_id,
        ventilated_pf_ratio,
        -- Under the paper's options this is the unventilated ratio alone, so a ventilated one cannot earn 1 or 2.
        {{ quirk_band_gaps__sofa('least(unventilated_pf_ratio, ventilated_pf_ratio)') }} as pf_ratio,
        platelets,
        bilirubin,
        mean_pressure,
        case when epinephrine > 0 then epinephrine end as epinephrine,
        case when norepinephrine > 0 then norepinephrine end as norepinephrine,
        dopamine,
        dobutamine,
        gcs,
        creatinine,
        urine
    from {{ ref('m4bench_first_day_sofa_values') }}
),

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
    coalesce(respiration, 0) + coalesce(coagulation, 0) + coalesce(liver, 0)
    + coalesce(cardiovascular, 0) + coalesce(cns, 0) + coalesce(renal, 0) as sofa,
    coalesce(respiration, 0) as respiration,
    coalesce(coagulation, 0) as coagulation,
    coalesce(liver, 0) as liver,
    coalesce(cardiovascular, 0) as cardiovascular,
    coalesce(cns, 0) as cns,
    coalesce(renal, 0) as renal
from scored
