-- Each distinct weight in kg. eICU's are often mistyped, so only those above 20 and up to 300 count, and none that the
-- stay's other weights contradict.
with weights as (
    select
        patientunitstayid as stay_id,
        {{ at_offset('chartoffset') }} as charttime,
        weight_type,
        weight
    from {{ ref('eicu_weights') }}
    where {{ is_plausible_weight('weight') }} and not is_contradicted
)

select distinct
    stay_id,
    charttime,
    weight_type,
    -- To the gram.
    {{ quirk_weight_precision(as_double(rounded('weight', 3))) }} as weight
from weights
