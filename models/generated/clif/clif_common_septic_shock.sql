-- Written by `make generate` from models/mimiciv/sepsis/septic_shock.sql. Edit that, not this.
-- Whether each Sepsis-3 event came with sustained vasopressors and a high lactate (Singer 2016), and when.
-- The paper names no windows, so these are this project's. Each includes both of its ends.

-- Shock may be met from 24 hours before the suspicion of infection to 48 hours after it (by default).
with events as (
    select
        subject_id,
        stay_id,
        suspected_infection_time as suspicion,
        greatest(suspected_infection_time, sofa_time) as sepsis_time,
        suspected_infection_time - {{ option('shock_hours_before') }} * interval '1' hour as window_start,
        {% if option('shock_hours_after') == 'unlimited' %}
        cast(null as timestamp) as window_end
        {% else %}
        suspected_infection_time + {{ option('shock_hours_after') }} * interval '1' hour as window_end
        {% endif %}
    from {{ ref('clif_common_sepsis3') }}
),

-- Lactates, in mmol/L, are matched by patient.
lactates as (
    select
        events.stay_id,
        events.suspicion,
        events.window_start,
        events.window_end,
        results.charttime,
        results.lactate
    from events
    inner join {{ ref('clif_lactate_results') }} as results on events.subject_id = results.subject_id
),

runs as (
    select distinct
        stay_id,
        run_start,
        run_end
    from {{ ref('clif_common_infusion_runs') }}
    where run_of = 'vasopressors' and is_sustained
),

-- A run that ends after the suspicion pairs with each lactate above 2 mmol/L from 6 hours before its start up to its
-- end (both numbers by default). The lactate is compared at 4 decimals.
pairs as (
    select
        lactates.*,
        runs.run_start,
        greatest(runs.run_start, lactates.charttime) as pair_time
    from lactates
    inner join runs
        on
            lactates.stay_id = runs.stay_id
            and lactates.charttime >= runs.run_start - {{ option('shock_lactate_lookback_hours') }} * interval '1' hour
            and lactates.charttime <= runs.run_end
            and lactates.suspicion < runs.run_end
    where {{ as_compared('lactates.lactate') }} > {{ option('shock_lactate_threshold') }}
),

-- The earliest pair in the window counts; on a tie the earlier run, and then the earlier lactate.
ranked as (
    select
        *,
        row_number() over (partition by stay_id order by pair_time, run_start, charttime) as nth
    from pairs
    where pair_time >= window_start and (pair_time <= window_end or window_end is null)
),

measured as (
    select distinct stay_id from lactates
    where charttime >= window_start and (charttime <= window_end or window_end is null)
)

select
    events.subject_id,
    stays.hadm_id,
    events.stay_id,
    events.sepsis_time,
    case when ranked.nth = 1 then 1 else 0 end as septic_shock,
    case when ranked.nth = 1 then greatest(ranked.pair_time, events.sepsis_time) end as shock_time,
    ranked.run_start as vasopressor_time,
    ranked.charttime as lactate_time,
    ranked.lactate,
    case when ranked.nth = 1 or measured.stay_id is not null then 1 else 0 end as lactate_measured
from events
inner join {{ ref('clif_stays') }} as stays on events.stay_id = stays.stay_id
left join ranked on events.stay_id = ranked.stay_id and ranked.nth = 1
left join measured on events.stay_id = measured.stay_id
