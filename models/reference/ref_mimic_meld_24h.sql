-- M4Bench's MELD. Unlike in the concept, the index passes through 3 decimals on its way to 1.
with initial as (
    select
        subject_id,
        hadm_id,
        stay_id,
        sodium_min,
        {{ meld_initial(via=reference_rules().decimals) }} as without_sodium
    from {{ ref('m4bench_meld') }}
)

select
    subject_id,
    hadm_id,
    stay_id,
    {{ meld_with_sodium('without_sodium', 'sodium_min') }} as meld
from initial
