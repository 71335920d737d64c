-- Written by `make generate` from models/mimiciv/organfailure/meld.sql. Edit that, not this.
-- MELD on the first day, without and with sodium (Kamath 2001, Kim 2008). The formula is in macros/clinical/meld.sql.
with inputs as (
    select
        stays.subject_id,
        stays.hadm_id,
        stays.stay_id,
        dialysis.dialysis_present as rrt,
        labs.creatinine_max,
        labs.bilirubin_total_max,
        labs.inr_max,
        labs.sodium_min
    from {{ ref('stg_icustays') }} as stays
    left join {{ ref('m4bench_first_day_lab') }} as labs on stays.stay_id = labs.stay_id
    left join {{ ref('m4bench_first_day_rrt') }} as dialysis on stays.stay_id = dialysis.stay_id
),

initial as (
    select
        *,
        {{ meld_initial() }} as meld_initial
    from inputs
)

select
    subject_id,
    hadm_id,
    stay_id,
    meld_initial,
    {{ meld_with_sodium('meld_initial', 'sodium_min') }} as meld,
    rrt,
    creatinine_max,
    bilirubin_total_max,
    inr_max,
    sodium_min
from initial
