-- The charted vasoactive infusions or, in a stay that has none, the treatment list's notes of SOFA's drugs.

-- Each row of the treatment list that names one of the four drugs, which is its `measure`.
with treatments as (
    {{ treatments_for('sofa') }}
)

-- A drug given at an unknown rate is only known to be above 0.
select
    stay_id,
    drug,
    starttime,
    endtime,
    vaso_rate,
    case when vaso_rate is null then 0 end as dose_above
from {{ ref('eicu_vasoactive_infusions') }}
union all
-- A note counts at its own time only. It gives the lower limit of a band, "> 0.1" or "5-15", or else 0.
select
    treatments.patientunitstayid as stay_id,
    treatments.measure as drug,
    {{ at_offset('treatments.treatmentoffset') }} as starttime,
    {{ at_offset('treatments.treatmentoffset') }} as endtime,
    null as vaso_rate,
    coalesce(
        {{ number_in('treatments.treatmentstring', '> *([0-9]+[.]?[0-9]*)') }},
        {{ number_in('treatments.treatmentstring', '([0-9]+[.]?[0-9]*) *- *[0-9]') }},
        0
    ) as dose_above
from treatments
where not exists (
    select 1 from {{ ref('eicu_vasoactive_infusions') }} as infusions
    where infusions.stay_id = treatments.patientunitstayid
)
