-- When each vasoactive drug ran, from point readings. `vaso_rate` is in the drug's unit on MIMIC-IV, or NULL for
-- "given, dose unknown": a rate in mL or without a unit, a missing weight, or a dose beyond belief.
with doses as (
    {{ charted_doses() }}
),

-- A drug has stopped only if every reading of it at that time is 0. Of several doses the highest counts.
states as (
    select
        stay_id,
        drug,
        charttime,
        bool_or(rate is null or rate > 0) as is_running,
        -- Rounding undoes the division, which would put 6.86 mcg/min at 68.6 kg just above SOFA's limit of 0.1.
        {{ as_double(rounded('max(case when dose > 0 and dose <= at_most then dose end)', 9)) }} as vaso_rate,
        lead(charttime) over (partition by stay_id, drug order by charttime) as next_time
    from doses
    group by stay_id, drug, charttime
)

select
    states.stay_id,
    states.drug,
    states.charttime as starttime,
    least(
        states.next_time, {{ add_hours('states.charttime', eicu_infusion_rules().hold_hours) }}, stays.outtime
    ) as endtime,
    states.vaso_rate
from states
inner join {{ ref('eicu_stays') }} as stays on states.stay_id = stays.stay_id
where states.is_running and states.charttime < stays.outtime
