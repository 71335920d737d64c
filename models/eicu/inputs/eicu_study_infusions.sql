-- Each vasoactive infusion, recorded when charted. A dose without a weight of its own takes the admission weight,
-- since the concepts' weights are filled backwards.
with admission_weights as (
    select
        stays.stay_id,
        stays.admittime as starttime,
        stays.outtime as endtime,
        recorded.weight
    from {{ ref('eicu_weights') }} as recorded
    inner join {{ ref('eicu_study_times') }} as stays on recorded.patientunitstayid = stays.stay_id
    where recorded.source_table = 'patient' and {{ is_plausible_weight('recorded.weight') }}
),

doses as (
    select
        readings.stay_id,
        readings.drug,
        readings.charttime,
        readings.rate,
        readings.at_most,
        -- Copied by `make generate` from eicu_infusion_doses, step doses.
        -- A rate that is not per kg is divided by the row's own weight, or else by the patient's.
        readings.scaled_rate / case
            when readings.divide_by_weight = 1 then coalesce(readings.own_weight, weights.weight)
            else 1
        end as dose
        -- End of the copy.
    from {{ ref('eicu_infusion_doses') }} as readings
    left join admission_weights as weights
        on
            readings.stay_id = weights.stay_id
            and readings.charttime >= weights.starttime
            and readings.charttime < weights.endtime
),

states as (
    select
        stay_id,
        drug,
        charttime,
        -- Copied by `make generate` from eicu_vasoactive_infusions, step states.
        -- A drug has stopped only if every reading of it at that time is 0.
        bool_or(rate is null or rate > 0) as is_running,
        -- Of several doses the highest counts.
        max(dose) filter (where {{ is_believable_dose('dose') }}) as highest_dose,
        lead(charttime) over (partition by stay_id, drug order by charttime) as next_time
        -- End of the copy.
    from doses
    group by stay_id, drug, charttime
),

held as (
    select
        states.stay_id,
        states.drug,
        -- Copied by `make generate` from eicu_vasoactive_infusions, step held.
        states.charttime as starttime,
        -- A reading holds until the drug's next, for at most 4 hours, and not past discharge.
        least(states.next_time, states.charttime + interval '4' hour, stays.outtime) as endtime,
        -- Rounding undoes the division, which would put 6.86 mcg/min at 68.6 kg just above SOFA's limit of 0.1.
        {{ as_double(rounded('states.highest_dose', 9)) }} as vaso_rate
        -- End of the copy.
    from states
    inner join {{ ref('eicu_stays') }} as stays on states.stay_id = stays.stay_id
    where states.is_running and states.charttime < stays.outtime
),

timed as (
    select
        infusions.*,
        {{ elapsed('hour', 'stays.intime', 'infusions.starttime') }} as started,
        {{ elapsed('hour', 'stays.intime', 'infusions.endtime') }} as ended,
        {{ elapsed('hour', 'stays.intime', 'infusions.starttime') }} as recorded
    from held as infusions
    inner join {{ ref('eicu_stays') }} as stays on infusions.stay_id = stays.stay_id
    where infusions.endtime >= infusions.starttime
),

known as (
    select
        stay_id,
        drug,
        started,
        ended,
        -- Copied by `make generate` from study_readings, step merged: hour.
        -- The first whole hour at or after the recording, and 0 for what was recorded before entry.
        cast(greatest(ceil(recorded), 0) as integer) as hour,
        -- End of the copy.
        vaso_rate
    from timed
)

select * from known
