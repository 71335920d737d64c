-- The admission weight in kg, and every other weight recorded before the end of the first day. Duplicates stay.
-- The definition is eicu-code's. Only weights within the limits of the seed plausible_limits count.
select
    patientunitstayid,
    chartoffset,
    source_table,
    weight_type,
    weight
from {{ ref('eicu_weights') }}
where
    (source_table = 'patient' or chartoffset < 24 * 60)
    and {{ is_plausible('weight', 'weight') }}
