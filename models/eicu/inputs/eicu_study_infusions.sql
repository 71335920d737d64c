-- Each vasoactive infusion and note of one, recorded when charted. A dose without a weight of its own takes the
-- admission weight, since the concepts' weights are filled backwards.
with admission_weights as (
    select
        stays.stay_id,
        stays.admittime as starttime,
        stays.outtime as endtime,
        recorded.weight
    from {{ ref('eicu_weight_entries') }} as recorded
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

-- The treatment list's notes of SOFA's drugs, and of any vasopressor.
notes as (
    select
        stay_id,
        drug,
        charttime,
        dose_above
    from {{ ref('eicu_vasoactive_notes') }}
    union distinct
    select
        patientunitstayid as stay_id,
        'vasopressor' as drug,
        {{ at_offset('chartoffset') }} as charttime,
        0 as dose_above
    from {{ ref('eicu_pivoted_treatment_vasopressor') }}
),

first_charted as (
    select
        stay_id,
        drug,
        min(starttime) as starttime
    from held
    group by stay_id, drug
    union all
    select
        stay_id,
        'vasopressor' as drug,
        min(starttime) as starttime
    from held
    where drug not in ('dobutamine', 'milrinone')
    group by stay_id
),

-- The list is written anew each time.
lists as (
    select
        patientunitstayid as stay_id,
        {{ at_offset('treatmentoffset') }} as charttime,
        {{ at_offset(
            'lead(treatmentoffset) over (partition by patientunitstayid order by treatmentoffset)'
        ) }} as next_time
    from {{ ref('stg_eicu_treatment') }}
    group by patientunitstayid, treatmentoffset
),

-- The day only makes the join fast.
unknown_doses as (
    select
        *,
        {{ each_day('starttime', 'endtime') }} as calendar_day
    from held
    where vaso_rate is null
),

-- A note stands until the next list, or until the drug is charted. Notes repeat after a drug has stopped, so a later
-- one counts only while the drug runs at an unknown dose, for the dose that it names.
standing as (
    select
        notes.*,
        greatest(
            notes.charttime, least(lists.next_time, first_charted.starttime, stays.outtime + interval '1' hour)
        ) as stands_until
    from notes
    inner join {{ ref('eicu_stays') }} as stays on notes.stay_id = stays.stay_id
    inner join lists on notes.stay_id = lists.stay_id and notes.charttime = lists.charttime
    left join first_charted on notes.stay_id = first_charted.stay_id and notes.drug = first_charted.drug
    left join unknown_doses as infusions
        on
            notes.stay_id = infusions.stay_id and notes.drug = infusions.drug
            and {{ day_of('notes.charttime') }} = infusions.calendar_day
            and notes.charttime >= infusions.starttime and notes.charttime < infusions.endtime
    where first_charted.drug is null or notes.charttime < first_charted.starttime or infusions.drug is not null
),

infusions as (
    select
        stay_id,
        drug,
        starttime,
        endtime,
        vaso_rate,
        0 as dose_above,
        endtime as held_to,
        endtime as doubted_to
    from held
    union all
    -- A note holds for 4 hours, as a reading does. For the rest of the time that it stands, the drug may be running.
    select
        stay_id,
        drug,
        charttime as starttime,
        charttime as endtime,
        null as vaso_rate,
        dose_above,
        least(stands_until, charttime + interval '4' hour) as held_to,
        stands_until as doubted_to
    from standing
),

timed as (
    select
        infusions.*,
        {{ elapsed('hour', 'stays.intime', 'infusions.starttime') }} as started,
        {{ elapsed('hour', 'stays.intime', 'infusions.endtime') }} as ended,
        {{ elapsed('hour', 'stays.intime', 'infusions.held_to') }} as held_until,
        {{ elapsed('hour', 'stays.intime', 'infusions.doubted_to') }} as doubted_until
    from infusions
    inner join {{ ref('eicu_stays') }} as stays on infusions.stay_id = stays.stay_id
    where infusions.endtime >= infusions.starttime
)

select
    stay_id,
    drug,
    started,
    ended,
    {{ hour_that_knows('started') }} as hour,
    vaso_rate,
    dose_above,
    held_until,
    doubted_until
from timed
