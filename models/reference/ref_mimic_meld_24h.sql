-- M4Bench's MELD. Unlike in the concept, the index passes through 3 decimals on its way to 1.
with bounded as (
    select
        subject_id,
        hadm_id,
        stay_id,
        -- Copied by `make generate` from meld, step bounded.
        -- mg/dL. With dialysis it is at its upper limit, measured or not.
        case when rrt = 1 then 4 else least(greatest(creatinine_max, 1), 4) end as creatinine,
        -- mg/dL
        greatest(bilirubin_total_max, 1) as bilirubin,
        greatest(inr_max, 1) as inr,
        -- mEq/L
        137 - greatest(least(sodium_min, 137), 125) as sodium_deficit
        -- End of the copy.
    from {{ ref('m4bench_meld') }}
),

indexed as (
    select
        *,
        -- Copied by `make generate` from meld, step indexed.
        0.957 * ln(creatinine) + 0.378 * ln(bilirubin) + (1.120 * ln(inr) + 0.643) as meld_index
        -- End of the copy.
    from bounded
),

rounded_once as (
    select
        subject_id,
        hadm_id,
        stay_id,
        sodium_deficit,
        cast(meld_index as decimal(38, 3)) as meld_index
    from indexed
),

without_sodium as (
    select
        *,
        -- Copied by `make generate` from meld, step without_sodium.
        -- The index is rounded to 1 decimal, halves up.
        cast(least({{ rounded('meld_index', 1) }} * 10, 40) as decimal(38, 1)) as meld_initial
        -- End of the copy.
    from rounded_once
),

with_sodium as (
    select
        *,
        -- Copied by `make generate` from meld, step with_sodium.
        case
            when meld_initial <= 11 then {{ as_double('meld_initial') }}
            else meld_initial + 1.32 * sodium_deficit - (0.033 * meld_initial) * sodium_deficit
        end as meld
        -- End of the copy.
    from without_sodium
)

select
    subject_id,
    hadm_id,
    stay_id,
    meld
from with_sodium
