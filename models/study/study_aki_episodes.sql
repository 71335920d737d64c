-- Episodes of acute kidney injury (KDIGO 2012) in the admissions that have an ICU stay, on the ward too.
-- Signs of injury belong to one episode until all have passed and none has returned for two days.
-- A stay on chronic dialysis has none: its kidneys cannot be assessed.
with facts as (
    {{ of_each_source('study_facts') }}
),

on_chronic_dialysis as (
    {{ of_each_source('chronic_dialysis') }}
),

spells as (
    select
        *,
        max(endtime) over (
            partition by source, timeline_id order by starttime, endtime
            rows between unbounded preceding and 1 preceding
        ) as earlier_signs_end
    from {{ ref('aki_spells') }}
),

-- A sign that comes 48 hours or more after all earlier ones have passed starts a new episode.
numbered as (
    select
        *,
        sum(case when starttime < earlier_signs_end + interval '48' hour then 0 else 1 end) over (
            partition by source, timeline_id order by starttime, endtime
        ) as run
    from spells
),

reached as (
    select
        *,
        min(case when stage >= 1 then starttime end) over episode as stage_1_time,
        min(case when stage >= 2 then starttime end) over episode as stage_2_time,
        min(case when stage >= 3 then starttime end) over episode as stage_3_time
    from numbered
    window episode as (partition by source, timeline_id, run)
),

episodes as (
    select
        source,
        timeline_id,
        min(starttime) as onset_time,
        max(endtime) as last_sign_end,
        min(stage_1_time) as stage_1_time,
        min(stage_2_time) as stage_2_time,
        min(stage_3_time) as stage_3_time,
        -- Of criteria that reach a stage at one time, the first of creatinine, dialysis and urine is named.
        min(criterion) filter (where stage >= 1 and starttime = stage_1_time) as stage_1_criterion,
        min(criterion) filter (where stage >= 2 and starttime = stage_2_time) as stage_2_criterion,
        min(criterion) filter (where stage >= 3 and starttime = stage_3_time) as stage_3_criterion,
        max(stage) as worst_stage,
        max(prior_baseline) as prior_baseline,
        max(creatinine) as peak_creatinine,
        min(starttime) filter (where criterion = 'dialysis') as dialysis_time,
        not bool_or(not has_passed) as has_recovered
    from reached
    group by source, timeline_id, run
),

-- An episode belongs to the first stay that had not ended when it began, or else to the last.
owned as (
    select
        episodes.*,
        case
            when episodes.has_recovered then episodes.last_sign_end
            when episodes.dialysis_time is not null then episodes.dialysis_time
            -- The episode of a patient who is still in hospital has not ended.
            when stays.dischtime is not null then episodes.last_sign_end
        end as end_time,
        stays.stay_id,
        stays.intime,
        row_number() over (
            partition by episodes.source, episodes.timeline_id, episodes.onset_time
            order by
                case when stays.outtime < episodes.onset_time then null else stays.intime end nulls last,
                stays.intime desc, stays.stay_id asc
        ) as claim
    from episodes
    inner join {{ ref('study_bounds') }} as stays
        on episodes.source = stays.source and episodes.timeline_id = stays.timeline_id
    where stays.intime is not null
)

select
    owned.source,
    owned.stay_id,
    cast(row_number() over (partition by owned.source, owned.stay_id order by owned.onset_time) as integer) as episode,
    {{ elapsed('hour', 'owned.intime', 'owned.onset_time') }} as onset_hour,
    {{ elapsed('hour', 'owned.intime', 'owned.stage_1_time') }} as stage_1_hour,
    owned.stage_1_criterion,
    {{ elapsed('hour', 'owned.intime', 'owned.stage_2_time') }} as stage_2_hour,
    owned.stage_2_criterion,
    {{ elapsed('hour', 'owned.intime', 'owned.stage_3_time') }} as stage_3_hour,
    owned.stage_3_criterion,
    owned.worst_stage,
    owned.prior_baseline,
    owned.peak_creatinine,
    case
        when owned.has_recovered then 'recovery'
        when owned.dialysis_time is not null then 'dialysis'
        when owned.end_time is null then null
        when facts.hospital_mortality = 1 then 'death'
        else 'discharge'
    end as ending,
    {{ elapsed('hour', 'owned.intime', 'owned.end_time') }} as end_hour,
    {{ elapsed('hour', 'owned.intime', 'owned.dialysis_time') }} as dialysis_hour
from owned
inner join facts on owned.source = facts.source and owned.stay_id = facts.stay_id
left join on_chronic_dialysis as chronic on owned.source = chronic.source and owned.stay_id = chronic.stay_id
where owned.claim = 1 and chronic.stay_id is null
