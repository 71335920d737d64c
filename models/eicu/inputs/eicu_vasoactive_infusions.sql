-- When each vasoactive drug ran, from point readings, which are mostly hourly. `vaso_rate` is NULL for "given, dose
-- unknown": a rate in mL or without a unit, a missing weight, or a dose outside the seed dose_limits.
with states as (
    select
        stay_id,
        drug,
        charttime,
        -- A drug has stopped only if every reading of it at that time is 0.
        bool_or(rate is null or rate > 0) as is_running,
        -- Of several doses the highest counts.
        max(dose) filter (where {{ is_believable_dose('dose') }}) as highest_dose,
        lead(charttime) over (partition by stay_id, drug order by charttime) as next_time
    from {{ ref('eicu_infusion_doses') }}
    group by stay_id, drug, charttime
),

held as (
    select
        states.stay_id,
        states.drug,
        states.charttime as starttime,
        -- A reading holds until the drug's next, for at most 4 hours, and not past discharge.
        least(states.next_time, states.charttime + interval '4' hour, stays.outtime) as endtime,
        -- Rounding undoes the division, which would put 6.86 mcg/min at 68.6 kg just above SOFA's limit of 0.1.
        {{ as_double(rounded('states.highest_dose', 9)) }} as vaso_rate
    from states
    inner join {{ ref('eicu_stays') }} as stays on states.stay_id = stays.stay_id
    where states.is_running and states.charttime < stays.outtime
)

select * from held
