-- Total vasopressor dose as norepinephrine. The factors are in macros/clinical/vasoactive.sql.
-- While any vasopressor runs at an unknown dose the total is NULL, never 0, and `known_dose` has the rest.
{% set vasopressors = norepinephrine_equivalents() | list %}

with infusions as (
    select * from {{ ref('eicu_vasoactive_infusions') }}
),

{{ infusion_segments('infusions') }},

pressors as (
    select
        stay_id,
        segment,
        drug as measure,
        vaso_rate as reading
    from running
    where drug in ({{ literals(vasopressors) }})
),

rates as (
    select
        stay_id,
        segment,
        {{ pivot('max', vasopressors) }},
        max(case when reading is null then 1 else 0 end) as dose_unknown
    from pressors
    group by stay_id, segment
),

doses as (
    select
        *,
        case when {{ has_vasopressor() }} then {{ rounded(norepinephrine_equivalent(), 4) }} end as known_dose
    from rates
)

select
    segments.stay_id as patientunitstayid,
    {{ offset_of('segments.starttime') }} as startoffset,
    {{ offset_of('segments.endtime') }} as endoffset,
    case when doses.dose_unknown = 0 then doses.known_dose end as norepinephrine_equivalent_dose,
    doses.dose_unknown,
    doses.known_dose
from segments
inner join doses on segments.stay_id = doses.stay_id and segments.segment = doses.segment
