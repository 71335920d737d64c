-- SOFA-2 for each day from ICU entry (Ranzani 2025). A day includes its end, and only the first includes its start.
-- The steps find each day's worst values, and an organ earns the highest points that any of them gives.
with worst as (
    select *  -- noqa: RF02
    from {{ ref('icu_days') }}
    left join {{ ref('sofa2_brain') }} using (stay_id, icu_day)
    left join {{ ref('sofa2_respiratory') }} using (stay_id, icu_day)
    left join {{ ref('sofa2_cardiovascular') }} using (stay_id, icu_day)
    left join {{ ref('sofa2_kidney') }} using (stay_id, icu_day)
    left join {{ ref('sofa2_dialysis_criteria') }} using (stay_id, icu_day)
    left join {{ ref('sofa2_labs') }} using (stay_id, icu_day)
),

-- The first line that holds gives the points. An organ with no data on the day is NULL.
scored as (
    select
        *,
        -- The Glasgow Coma Scale as before sedation: its total, or the motor response of an assessment without one.
        case
            when gcs_total <= 5 or gcs_motor <= 2 then 4
            when gcs_total <= 8 or gcs_motor <= 3 then 3
            when gcs_total <= 12 or gcs_motor <= 4 then 2
            when gcs_total <= 14 or gcs_motor <= 5 or has_treated_delirium then 1
            when is_assessed then 0
        end as brain,
        -- PaO2/FiO2 in mmHg or, on a day without one, SpO2/FiO2. 3 and 4 need ventilation or high-flow oxygen.
        case
            when supported_pf_ratio <= 75 or supported_sf_ratio <= 120 or has_ecmo then 4
            when supported_pf_ratio <= 150 or supported_sf_ratio <= 200 then 3
            when pf_ratio <= 225 or sf_ratio <= 250 then 2
            when pf_ratio <= 300 or sf_ratio <= 300 then 1
            when has_gas_or_saturation then 0
        end as respiratory,
        -- `dose` is norepinephrine and epinephrine together, and `dose_with_other` that while another vasopressor or
        -- inotrope runs. Doses in mcg/kg/min, mean arterial pressure in mmHg.
        case
            when dose > 0.4 or dose_with_other > 0.2 or dopamine_alone > 40 or has_mechanical_support then 4
            when dose > 0.2 or dose_with_other > 0 or dopamine_alone > 20 then 3
            when drugs_running > 0 then 2
            when mean_pressure < 70 then 1
            when mean_pressure is not null then 0
        end as cardiovascular,
        -- mg/dL
        case
            when bilirubin > 12 then 4
            when bilirubin > 6 then 3
            when bilirubin > 3 then 2
            when bilirubin > 1.2 then 1
            when bilirubin is not null then 0
        end as liver,
        -- Creatinine in mg/dL, urine in mL/kg/h over at least 6, 12 or 24 hours. The criteria for dialysis are an
        -- injured kidney with a high potassium or a severe acidosis, at one time.
        case
            when has_dialysis or meets_dialysis_criteria then 4
            when creatinine > 3.5 or urine_24h < 0.3 or urine_12h = 0 then 3
            when creatinine > 2 or urine_12h < 0.5 then 2
            when creatinine > 1.2 or urine_6h < 0.5 then 1
            when creatinine is not null or urine_6h is not null then 0
        end as kidney,
        -- 10^3/uL
        case
            when platelets <= 50 then 4
            when platelets <= 80 then 3
            when platelets <= 100 then 2
            when platelets <= 150 then 1
            when platelets is not null then 0
        end as hemostasis
    from worst
),

carried as (
    select
        *,
        {% if option('sofa2_missing') == 'carry' %}
        -- By default, an organ without data keeps the stay's latest score, however old.
        cast({{ latest_known('brain', 'endtime', within='stay_id') }} as integer) as last_brain,
        cast({{ latest_known('respiratory', 'endtime', within='stay_id') }} as integer) as last_respiratory,
        cast({{ latest_known('cardiovascular', 'endtime', within='stay_id') }} as integer) as last_cardiovascular,
        cast({{ latest_known('liver', 'endtime', within='stay_id') }} as integer) as last_liver,
        cast({{ latest_known('kidney', 'endtime', within='stay_id') }} as integer) as last_kidney,
        cast({{ latest_known('hemostasis', 'endtime', within='stay_id') }} as integer) as last_hemostasis
        {% else %}
        brain as last_brain,
        respiratory as last_respiratory,
        cardiovascular as last_cardiovascular,
        liver as last_liver,
        kidney as last_kidney,
        hemostasis as last_hemostasis
        {% endif %}
    from scored
)

-- An organ that still has no score is assumed to be normal.
select
    carried.subject_id,
    carried.hadm_id,
    carried.stay_id,
    carried.icu_day,
    carried.starttime,
    carried.endtime,
    coalesce(carried.last_brain, 0) + coalesce(carried.last_respiratory, 0)
    + coalesce(carried.last_cardiovascular, 0) + coalesce(carried.last_liver, 0)
    + coalesce(carried.last_kidney, 0) + coalesce(carried.last_hemostasis, 0) as sofa2,
    coalesce(carried.last_brain, 0) as brain,
    coalesce(carried.last_respiratory, 0) as respiratory,
    coalesce(carried.last_cardiovascular, 0) as cardiovascular,
    coalesce(carried.last_liver, 0) as liver,
    coalesce(carried.last_kidney, 0) as kidney,
    coalesce(carried.last_hemostasis, 0) as hemostasis,
    case
        when carried.brain is not null then 'measured'
        when carried.last_brain is not null then 'carried'
        else 'assumed'
    end as brain_source,
    case
        when carried.respiratory is not null then 'measured'
        when carried.last_respiratory is not null then 'carried'
        else 'assumed'
    end as respiratory_source,
    case
        when carried.cardiovascular is not null then 'measured'
        when carried.last_cardiovascular is not null then 'carried'
        else 'assumed'
    end as cardiovascular_source,
    case
        when carried.liver is not null then 'measured'
        when carried.last_liver is not null then 'carried'
        else 'assumed'
    end as liver_source,
    case
        when carried.kidney is not null then 'measured'
        when carried.last_kidney is not null then 'carried'
        else 'assumed'
    end as kidney_source,
    case
        when carried.hemostasis is not null then 'measured'
        when carried.last_hemostasis is not null then 'carried'
        else 'assumed'
    end as hemostasis_source
from carried
