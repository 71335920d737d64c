-- The stage (KDIGO 2012) of each creatinine, urine volume and time of dialysis of an admission, on the ward too.
with timelines as (
    select
        source,
        timeline_id,
        min(admittime) as admittime,
        -- The discharge, or a year on for a patient who is still in hospital.
        max(span_end) as dischtime
    from {{ ref('study_bounds') }}
    group by source, timeline_id
),

every_sign as (
    {{ of_each_source('study_kidney_signs') }}
),

-- An admission's signs are those from 24 hours before the patient was admitted up to discharge, both included.
signs as (
    select
        every_sign.*,
        timelines.admittime,
        timelines.dischtime,
        every_sign.charttime >= timelines.admittime - interval '24' hour as is_in_admission,
        every_sign.criterion = 'dialysis' as is_dialysed
    from every_sign
    inner join timelines on every_sign.source = timelines.source and every_sign.timeline_id = timelines.timeline_id
    where every_sign.charttime <= timelines.dischtime
),

-- The mean creatinine from 365 to 7 days before admission, both included.
prior_baselines as (
    select
        source,
        timeline_id,
        {{ exact_mean('reading') }} as prior_baseline
    from signs
    where criterion = 'creatinine' and charttime between admittime - interval '365' day and admittime - interval '7' day
    group by source, timeline_id
),

results as (
    select
        *,
        -- The baselines look back within a `stay_id`. Here the whole timeline stands in for the stay.
        source || cast(timeline_id as {{ text_type() }}) as stay_id,
        reading as creat
    from signs
    where criterion = 'creatinine'
),

baselines as (
    select
        *,
        -- Copied by `make generate` from kdigo_creatinine, step baselines.
        -- The lowest of the 48 hours before this result: with the far end, without the result itself, or else NULL.
        min(creat) over (
            partition by stay_id order by charttime
            range between interval '{{ 48 * 3600 }}' second preceding and interval '1' second preceding
        ) as creat_low_past_48hr,
        -- The same for 7 days.
        min(creat) over (
            partition by stay_id order by charttime
            range between interval '{{ 7 * 24 * 3600 }}' second preceding and interval '1' second preceding
        ) as creat_low_past_7day
        -- End of the copy.
    from results
),

-- The prior baseline counts unless the last 7 days hold a lower result.
admitted as (
    select
        source,
        timeline_id,
        baselines.charttime,
        baselines.dischtime,
        baselines.creat,
        baselines.creat_low_past_48hr,
        least(baselines.creat_low_past_7day, prior_baselines.prior_baseline) as creat_low_past_7day
    from baselines
    left join prior_baselines using (source, timeline_id)
    where baselines.is_in_admission
),

compared as (
    select
        *,
        -- Copied by `make generate` from kdigo_stages, step compared.
        -- mg/dL, rounded to 9 decimals, so that a value exactly on a limit meets it. Without a baseline it meets none.
        {{ comparable('creat') }} >= {{ comparable('creat_low_past_48hr + 0.3') }} as has_risen,
        {{ comparable('creat') }} >= {{ comparable('creat_low_past_7day * 1.5') }} as is_up_by_half,
        {{ comparable('creat') }} >= {{ comparable('creat_low_past_7day * 2.0') }} as has_doubled,
        {{ comparable('creat') }} >= {{ comparable('creat_low_past_7day * 3.0') }} as has_tripled,
        {{ comparable('creat') }} >= 4 as is_high
        -- End of the copy.
    from admitted
),

creatinines as (
    select
        *,
        -- Copied by `make generate` from kdigo_stages, step scored: aki_stage_creat.
        case
            when has_tripled then 3
            when is_high and ({{ quirk_aki_high_creatinine_needs('has_risen') }} or is_up_by_half) then 3
            when has_doubled then 2
            when has_risen or is_up_by_half then 1
            when creat is not null then 0
        end as aki_stage_creat
        -- End of the copy.
    from compared
),

-- Urine comes with its stage.
others as (
    select
        *,
        -- Copied by `make generate` from kdigo_stages, step scored: aki_stage_crrt.
        -- The name is mimic-code's. By default any acute dialysis counts, not only continuous.
        case when is_dialysed then 3 end as aki_stage_crrt
        -- End of the copy.
    from signs
    where criterion <> 'creatinine' and is_in_admission
),

staged as (
    select
        source,
        timeline_id,
        charttime,
        dischtime,
        'creatinine' as criterion,
        aki_stage_creat as stage,
        creat,
        creat_low_past_48hr,
        creat_low_past_7day
    from creatinines
    union all
    select
        source,
        timeline_id,
        charttime,
        dischtime,
        criterion,
        case when is_dialysed then aki_stage_crrt else cast(reading as integer) end as stage,
        null as creat,
        null as creat_low_past_48hr,
        null as creat_low_past_7day
    from others
)

select
    staged.*,
    prior_baselines.prior_baseline
from staged
left join prior_baselines on staged.source = prior_baselines.source and staged.timeline_id = prior_baselines.timeline_id
