-- Written by `make generate` from models/mimiciv/inputs/chronic_dialysis.sql. Edit that, not this.
-- The stays of patients on chronic dialysis. That is known from the admission's diagnoses (the seed diagnosis_codes),
-- or from the chart of this stay or an earlier one of the admission.
-- `coded` has a row for each admission with such a diagnosis.
with coded as (
    {{ coded_conditions('chronic_dialysis') }}
),

charted as (
    select
        stays.stay_id,
        min(treatments.recorded_at) as recorded_at
    from {{ ref('dialysis_treatments') }} as treatments
    inner join {{ ref('stays') }} as known on treatments.stay_id = known.stay_id
    inner join {{ ref('stays') }} as stays on known.hadm_id = stays.hadm_id and known.intime <= stays.intime
    where treatments.therapy = 'chronic'
    group by stays.stay_id
)

select
    stays.stay_id,
    charted.recorded_at
from {{ ref('stays') }} as stays
left join coded on stays.hadm_id = coded.hadm_id
left join charted on stays.stay_id = charted.stay_id
where coded.hadm_id is not null or charted.stay_id is not null
