-- Each episode of invasive ventilation, with the bounds of its stay. CLIF records no removal of a tube.
with observations as (
    select
        seen.stay_id,
        seen.charttime,
        seen.ventilation_status,
        stays.outtime as next_time,
        row_number() over (partition by seen.stay_id order by seen.charttime desc) as recency
    from {{ ref('clif_ventilation_observations') }} as seen
    inner join {{ ref('clif_stays') }} as stays on seen.stay_id = stays.stay_id
),

-- A stay whose last observation is invasive, and near enough to its exit, ended on the ventilator. Otherwise the
-- last hours without charting would pass for an extubation.
still_ventilated as (
    select
        stay_id,
        charttime,
        -- Copied by `make generate` from ventilation, step gaps.
        -- A silence of 14 hours or more is not bridged.
        {{ quirk_ventilation_gap_count(elapsed('hour', 'charttime', 'next_time')) }} < 14 as reaches_next
        -- End of the copy.
    from observations
    where recency = 1 and ventilation_status = 'InvasiveVent'
)

select
    stays.subject_id,
    stays.hadm_id,
    stays.stay_id,
    episodes.starttime,
    case
        when still_ventilated.reaches_next then greatest(episodes.endtime, least(stays.outtime, deaths.death_time))
        else episodes.endtime
    end as endtime,
    stays.intime,
    -- The records of a patient who is still in the ICU can end on the ventilator too.
    coalesce(stays.outtime, still_ventilated.charttime) as outtime,
    deaths.death_time,
    false as records_removals
from {{ ref('clif_invasive_ventilation') }} as episodes
inner join {{ ref('clif_stays') }} as stays on episodes.stay_id = stays.stay_id
inner join {{ ref('clif_hospital_deaths') }} as deaths on stays.stay_id = deaths.stay_id
left join still_ventilated
    on episodes.stay_id = still_ventilated.stay_id and episodes.endtime = still_ventilated.charttime
