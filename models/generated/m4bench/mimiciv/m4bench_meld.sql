-- Written by `make generate` from models/mimiciv/organfailure/meld.sql. Edit that, not this.
-- MELD on the first day, without and with sodium (Kamath 2001, Kim 2008), as in OPTN policy 9.1.D of January 2016.
with inputs as (
    select
        stays.subject_id,
        stays.hadm_id,
        stays.stay_id,
        dialysis.dialysis_present as rrt,
        labs.creatinine_max,
        labs.bilirubin_total_max,
        labs.inr_max,
        labs.sodium_min,
        coalesce(labs.creatinine_max, labs.bilirubin_total_max, labs.inr_max) is not null
        or dialysis.dialysis_present = 1 {{ quirk_unknown_values__meld() }} as has_data
    from {{ ref('stg_icustays') }} as stays
    left join {{ ref('m4bench_first_day_lab') }} as labs on stays.stay_id = labs.stay_id
    left join {{ ref('m4bench_first_day_rrt') }} as dialysis on stays.stay_id = dialysis.stay_id
),

-- Each result is held within its limits. `least` and `greatest` skip NULL, so a missing result counts as normal.
bounded as (
    select
        *,
        -- mg/dL. With dialysis it is at its upper limit, measured or not.
        case when rrt = 1 then 4 else least(greatest(creatinine_max, 1), 4) end as creatinine,
        -- mg/dL
        greatest(bilirubin_total_max, 1) as bilirubin,
        greatest(inr_max, 1) as inr,
        -- mEq/L
        137 - greatest(least(sodium_min, 137), 125) as sodium_deficit
    from inputs
),

indexed as (
    select
        *,
        0.957 * ln(creatinine) + 0.378 * ln(bilirubin) + (1.120 * ln(inr) + 0.643) as meld_index
    from bounded
),

without_sodium as (
    select
        *,
        -- The index is rounded to 1 decimal, halves up.
        cast(least({{ rounded('meld_index', 1) }} * 10, 40) as decimal(38, 1)) as meld_initial
    from indexed
),

with_sodium as (
    select
        *,
        case
            when meld_initial <= 11 then {{ as_double('meld_initial') }}
            else meld_initial + 1.32 * sodium_deficit - (0.033 * meld_initial) * sodium_deficit
        end as meld
    from without_sodium
)

-- A stay without dialysis and without any of the three results has no score.
select
    subject_id,
    hadm_id,
    stay_id,
    case when has_data then meld_initial end as meld_initial,
    case when has_data then {{ quirk_score_rules__meld(as_double(rounded('meld', 0)), unrounded='meld') }} end as meld,
    rrt,
    creatinine_max,
    bilirubin_total_max,
    inr_max,
    sodium_min
from with_sodium
