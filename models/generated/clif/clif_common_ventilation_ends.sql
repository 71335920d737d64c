-- Written by `make generate` from models/mimiciv/treatment/steps/ventilation_ends.sql. Edit that, not this.
-- Each time at which an interval of invasive ventilation ends, with what the admission records around it.
with timeline as (
    select
        hadm_id,
        charttime,
        event
    from {{ ref('clif_airway_events') }}
    union all
    select distinct
        hadm_id,
        endtime as charttime,
        'end' as event
    from {{ ref('clif_ventilation_intervals') }}
),

surroundings as (
    select
        *,
        max(case when event in ('removal', 'unplanned_removal') then 1 else 0 end) over an_hour_either_side as removals,
        max(case when event = 'unplanned_removal' then 1 else 0 end) over an_hour_either_side as unplanned_removals,
        max(case when event = 'comfort_care' then charttime end) over until_an_hour_after as last_comfort_care,
        max(case when event = 'tube' then charttime end) over so_far as last_tube,
        max(case when event = 'tracheostomy' then charttime end) over so_far as last_tracheostomy
    from timeline
    window
        an_hour_either_side as (
            partition by hadm_id order by charttime
            range between interval '1' hour preceding and interval '1' hour following
        ),
        until_an_hour_after as (
            partition by hadm_id order by charttime range between unbounded preceding and interval '1' hour following
        ),
        so_far as (partition by hadm_id order by charttime)
)

select
    hadm_id,
    charttime as endtime,
    removals = 1 as has_removal,
    unplanned_removals = 1 as has_unplanned_removal,
    last_comfort_care,
    -- The latest record of the airway counts. At one time, a tracheostomy wins.
    coalesce(last_tracheostomy >= last_tube, last_tracheostomy is not null) as has_tracheostomy
from surroundings
where event = 'end'
