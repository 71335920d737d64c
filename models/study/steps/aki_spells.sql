-- Each sign of kidney injury during an admission, until it was seen to have passed or else to hospital discharge.
-- A creatinine has passed once a later one is stage 0 against the baselines that the raised one had.
with followed as (
    select
        raised.source,
        raised.timeline_id,
        raised.charttime,
        raised.creat_low_past_48hr,
        raised.creat_low_past_7day,
        later.creat,
        later.charttime as later_time
    from {{ ref('aki_signs') }} as raised
    inner join {{ ref('aki_signs') }} as later
        on
            raised.source = later.source and raised.timeline_id = later.timeline_id
            and raised.charttime < later.charttime
    where raised.criterion = 'creatinine' and raised.stage > 0 and later.criterion = 'creatinine'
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
    from followed
),

staged as (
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

recoveries as (
    select
        source,
        timeline_id,
        charttime,
        min(later_time) as passed_at
    from staged
    where aki_stage_creat = 0
    group by source, timeline_id, charttime
),

urine_or_normal as (
    select
        *,
        max(case when criterion = 'urine' then charttime end) over (partition by source, timeline_id) as last_urine
    from {{ ref('aki_signs') }}
    where criterion = 'urine' or (criterion = 'creatinine' and stage = 0)
),

-- Oliguria has passed at the first stage 0 at or after it. Urine is not measured on the ward, so after its last record
-- a creatinine of stage 0 ends oliguria too.
oliguria as (
    select
        *,
        min(case when stage = 0 then charttime end) over (
            partition by source, timeline_id order by charttime desc
        ) as passed_at
    from urine_or_normal
    where criterion = 'urine' or charttime > last_urine
),

-- Dialysis lowers creatinine, and intermittent sessions can be three days apart. So it has passed only at the first
-- creatinine, 72 hours or more after it, that is stage 0 and under 4 mg/dL, the level of stage 3.
after_dialysis as (
    select
        source,
        timeline_id,
        charttime,
        criterion,
        case when criterion = 'dialysis' then charttime + interval '72' hour else charttime end as counts_from
    from {{ ref('aki_signs') }}
    where criterion = 'dialysis' or (criterion = 'creatinine' and stage = 0 and creat < 4)
),

next_normal as (
    select
        *,
        min(case when criterion = 'creatinine' then charttime end) over (
            partition by source, timeline_id order by counts_from desc
        ) as passed_at
    from after_dialysis
),

passed as (
    select
        source,
        timeline_id,
        charttime,
        'creatinine' as criterion,
        passed_at
    from recoveries
    union distinct
    select
        source,
        timeline_id,
        charttime,
        criterion,
        passed_at
    from next_normal
    where criterion = 'dialysis'
),

spells as (
    select
        signs.source,
        signs.timeline_id,
        signs.charttime,
        signs.dischtime,
        signs.criterion,
        signs.stage,
        signs.creat,
        signs.prior_baseline,
        passed.passed_at
    from {{ ref('aki_signs') }} as signs
    left join passed
        on
            signs.source = passed.source and signs.timeline_id = passed.timeline_id
            and signs.charttime = passed.charttime and signs.criterion = passed.criterion
    where signs.criterion in ('creatinine', 'dialysis') and signs.stage > 0
    union all
    select
        source,
        timeline_id,
        charttime,
        dischtime,
        criterion,
        stage,
        creat,
        prior_baseline,
        passed_at
    from oliguria
    where stage > 0
)

select
    source,
    timeline_id,
    charttime as starttime,
    coalesce(passed_at, dischtime) as endtime,
    passed_at is not null as has_passed,
    criterion,
    stage,
    creat as creatinine,
    prior_baseline
from spells
