-- The admission weight, and every other weight recorded before the end of the first day. Duplicates stay.
select
    patientunitstayid,
    chartoffset,
    source_table,
    weight_type,
    weight
from {{ ref('eicu_weights') }}
where
    (source_table = 'patient' or chartoffset < {{ minutes_in_first_day() }})
    and {{ is_plausible('weight', 'weight') }}
