-- Each sign of kidney injury during an admission, with the time at which it was seen to have passed, if it was.
-- A creatinine has passed once a later one is stage 0 against the baselines that the raised one had.
{% set rules, timeline = kdigo_rules(), 'source, timeline_id' %}
{% set nearest, furthest = study_rules().prior_baseline_days %}

with timelines as (
    select
        source,
        timeline_id,
        min(admittime) as admittime,
        max(dischtime) as dischtime
    from {{ ref('study_bounds') }}
    group by source, timeline_id
),

signs as (
    select
        signs.*,
        timelines.admittime,
        timelines.dischtime,
        signs.charttime >= {{ add_hours('timelines.admittime', -creatinine_baseline_rules().hours_before_admission) }}
            as is_in_admission
    from ({{ of_each_source('study_kidney_signs') }}) as signs
    inner join timelines on signs.source = timelines.source and signs.timeline_id = timelines.timeline_id
    where signs.charttime <= timelines.dischtime
),

prior_baselines as (
    select
        source,
        timeline_id,
        {{ exact_mean('reading') }} as prior_baseline
    from signs
    where
        criterion = 'creatinine'
        and charttime >= {{ add_hours('admittime', -24 * furthest) }}
        and charttime <= {{ add_hours('admittime', -24 * nearest) }}
    group by source, timeline_id
),

results as (
    select
        signs.*,
        signs.reading as creat,
        prior_baselines.prior_baseline
    from signs
    left join prior_baselines using (source, timeline_id)
    where signs.criterion = 'creatinine'
),

compared as (
    select
        *,
        {{ lowest_creatinine_before(rules.recent_hours, timeline) }} as creat_low_past_48hr,
        least({{ lowest_creatinine_before(24 * rules.baseline_days, timeline) }}, prior_baseline) as creat_low_past_7day
    from results
),

creatinines as (
    select
        *,
        {{ kdigo_creatinine_stage() }} as stage
    from compared
    where is_in_admission
),

followed as (
    select
        raised.source,
        raised.timeline_id,
        raised.charttime,
        raised.stage,
        raised.creat as creatinine,
        raised.creat_low_past_48hr,
        raised.creat_low_past_7day,
        later.creat,
        later.charttime as later_time
    from creatinines as raised
    left join creatinines as later
        on
            raised.source = later.source and raised.timeline_id = later.timeline_id
            and raised.charttime < later.charttime
    where raised.stage > 0
),

-- Urine is not measured on the ward, so after its last record a creatinine of stage 0 ends oliguria too.
urine_or_normal as (
    select
        source,
        timeline_id,
        charttime,
        criterion,
        cast(reading as integer) as stage
    from signs
    where criterion = 'urine' and is_in_admission
    union all
    select
        source,
        timeline_id,
        charttime,
        criterion,
        stage
    from creatinines
    where stage = 0
),

urine as (
    select
        *,
        max(case when criterion = 'urine' then charttime end) over (partition by source, timeline_id) as last_urine
    from urine_or_normal
),

oliguria as (
    select
        *,
        min(case when stage = 0 then charttime end) over (
            partition by source, timeline_id order by charttime desc
        ) as passed_at
    from urine
    where criterion = 'urine' or charttime > last_urine
),

spells as (
    select
        source,
        timeline_id,
        charttime,
        'creatinine' as criterion,
        stage,
        creatinine,
        min(case when {{ kdigo_creatinine_stage() }} = 0 then later_time end) as passed_at
    from followed
    group by source, timeline_id, charttime, stage, creatinine
    union all
    select
        source,
        timeline_id,
        charttime,
        criterion,
        stage,
        null as creatinine,
        passed_at
    from oliguria
    where stage > 0
    union all
    select
        source,
        timeline_id,
        charttime,
        criterion,
        cast(reading as integer) as stage,
        null as creatinine,
        null as passed_at
    from signs
    where criterion = 'dialysis' and is_in_admission
)

select
    spells.source,
    spells.timeline_id,
    spells.charttime as starttime,
    coalesce(spells.passed_at, timelines.dischtime) as endtime,
    spells.passed_at is not null as has_passed,
    spells.criterion,
    spells.stage,
    spells.creatinine,
    prior_baselines.prior_baseline
from spells
inner join timelines on spells.source = timelines.source and spells.timeline_id = timelines.timeline_id
left join prior_baselines on spells.source = prior_baselines.source and spells.timeline_id = prior_baselines.timeline_id
