-- The rule is in models/mimiciv/sepsis/septic_shock.sql. This gives it CLIF's ids.
select
    shock.subject_id as patient_id,
    shock.hadm_id as hospitalization_id,
    shock.stay_id,
    shock.sepsis_time,
    -- A hospital without infusions or laboratory results cannot show that there was no shock.
    case
        when shock.septic_shock = 1 or (feeds.has_infusions and feeds.has_labs) then shock.septic_shock
    end as septic_shock,
    shock.shock_time,
    shock.vasopressor_time,
    shock.lactate_time,
    shock.lactate,
    shock.lactate_measured
from {{ ref('clif_common_septic_shock') }} as shock
inner join {{ ref('clif_feeds') }} as feeds on shock.hadm_id = feeds.hadm_id
