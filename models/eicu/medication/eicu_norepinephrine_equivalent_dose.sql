-- The total dose of vasopressors as norepinephrine, in mcg/kg/min. The rule is MIMIC-IV's model
-- `norepinephrine_equivalent_dose`. While any vasopressor runs at an unknown dose the total is NULL, never 0, and
-- `known_dose` has the rest.
with unknown_infusions as (
    select
        stay_id,
        starttime,
        endtime,
        {{ each_day('starttime', 'endtime') }} as calendar_day
    from {{ ref('eicu_vasoactive_infusions') }}
    where vaso_rate is null and drug not in ('dobutamine', 'milrinone')
),

-- The segments that they cover. The day only makes the join fast.
unknown_segments as (
    select distinct
        segments.stay_id,
        segments.starttime,
        segments.endtime
    from {{ ref('eicu_common_vasoactive_agent') }} as segments
    inner join unknown_infusions as infusions
        on
            segments.stay_id = infusions.stay_id
            and {{ day_of('segments.starttime') }} = infusions.calendar_day
            and segments.starttime >= infusions.starttime
            and segments.starttime < infusions.endtime
),

doses as (
    select
        coalesce(summed.stay_id, unknown_segments.stay_id) as stay_id,
        coalesce(summed.starttime, unknown_segments.starttime) as starttime,
        coalesce(summed.endtime, unknown_segments.endtime) as endtime,
        case when unknown_segments.stay_id is null then 0 else 1 end as dose_unknown,
        summed.norepinephrine_equivalent_dose as known_dose
    from {{ ref('eicu_common_norepinephrine_equivalent_dose') }} as summed
    full outer join unknown_segments
        on summed.stay_id = unknown_segments.stay_id and summed.starttime = unknown_segments.starttime
)

select
    stay_id as patientunitstayid,
    {{ offset_of('starttime') }} as startoffset,
    {{ offset_of('endtime') }} as endoffset,
    case when dose_unknown = 0 then known_dose end as norepinephrine_equivalent_dose,
    dose_unknown,
    known_dose
from doses
