-- Written by `make generate` from models/eicu/treatment/eicu_ventilation.sql. Edit that, not this.
-- Episodes of respiratory support. As on MIMIC-IV, charted evidence is joined across silences that are not long.
-- A care plan records only changes, so what it states holds until other evidence contradicts it or the stay ends.

-- Evidence after discharge does not count, and discharge follows the last.
with observations as (
    select
        seen.*,
        lag(seen.ventilation_status) over in_order as previous_status,
        coalesce(lead(seen.charttime) over in_order, stays.outtime) as next_time
    from {{ ref('m4bench_eicu_ventilation_observations') }} as seen
    inner join {{ ref('eicu_stays') }} as stays on seen.stay_id = stays.stay_id and seen.charttime <= stays.outtime
    window in_order as (partition by seen.stay_id order by seen.charttime)
),

gaps as (
    select
        *,
        -- Copied by `make generate` from ventilation, step gaps.
        -- A silence of 14 hours or more is not bridged.
        {{ quirk_ventilation_gap_count(elapsed('hour', 'charttime', 'next_time')) }} < 14 as reaches_next
        -- End of the copy.
    from observations
),

-- A run is a stretch of observations of one class.
runs as (
    select
        *,
        sum(case when ventilation_status = previous_status then 0 else 1 end) over (
            partition by stay_id order by charttime
        ) as run
    from gaps
),

held as (
    select
        *,
        case
            when bool_or(is_plan) over (partition by stay_id, run order by charttime) then next_time
            when reaches_next then next_time
            else charttime
        end as holds_until
    from runs
),

-- An episode starts wherever the observation before it, of the same class, does not reach this one.
marked as (
    select
        *,
        case
            when lag(holds_until) over (partition by stay_id, run order by charttime) = charttime then 0
            else 1
        end as starts_episode
    from held
),

numbered as (
    select
        *,
        sum(starts_episode) over (partition by stay_id order by charttime) as episode
    from marked
)

-- One observation is enough, if it holds for some time.
select
    stay_id as patientunitstayid,
    {{ offset_of('min(charttime)') }} as startoffset,
    {{ offset_of('max(holds_until)') }} as endoffset,
    ventilation_status
from numbered
where ventilation_status <> 'Unventilated'
group by stay_id, episode, ventilation_status
having max(holds_until) > min(charttime)
