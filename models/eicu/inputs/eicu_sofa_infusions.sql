-- The charted vasoactive infusions, and the treatment list's notes of SOFA's drugs where they say more.
with charted_drugs as (
    select distinct
        stay_id,
        drug
    from {{ ref('eicu_vasoactive_infusions') }}
),

-- The day only makes the join fast.
unknown_infusions as (
    select
        *,
        {{ each_day('starttime', 'endtime') }} as calendar_day
    from {{ ref('eicu_unknown_doses') }}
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
-- Notes repeat after a drug has stopped. So one counts, at its own time, only if the stay charts no infusion of that
-- drug, or while the drug runs at an unknown dose.
select
    notes.stay_id,
    notes.drug,
    notes.charttime as starttime,
    notes.charttime as endtime,
    null as vaso_rate,
    notes.dose_above
from {{ ref('eicu_vasoactive_notes') }} as notes
left join charted_drugs on notes.stay_id = charted_drugs.stay_id and notes.drug = charted_drugs.drug
left join unknown_infusions as infusions
    on
        notes.stay_id = infusions.stay_id and notes.drug = infusions.drug
        and {{ day_of('notes.charttime') }} = infusions.calendar_day
        and notes.charttime >= infusions.starttime and notes.charttime < infusions.endtime
where charted_drugs.drug is null or infusions.drug is not null
