-- Episodes of acute kidney injury (KDIGO 2012) in the admissions that have an ICU stay, on the ward too.
-- Signs of injury belong to one episode until all have passed and none has returned for two days.
{% set stages = [1, 2, 3] %}
{% set episode = 'partition by source, timeline_id, run' %}

with facts as (
    {{ of_each_source('study_facts') }}
),

spells as (
    {{ in_runs(
        ref('aki_spells'), 'source, timeline_id', 60 * study_rules().same_episode_within_hours, comparison='<'
    ) }}
),

reached as (
    select
        {% for stage in stages %}
        min(case when stage >= {{ stage }} then starttime end) over ({{ episode }}) as stage_{{ stage }}_time,
        {% endfor %}
        *
    from spells
),

episodes as (
    select
        source,
        timeline_id,
        run_start,
        run_end,
        {% for stage in stages %}
        min(stage_{{ stage }}_time) as stage_{{ stage }}_time,
        min(
            case when stage >= {{ stage }} and starttime = stage_{{ stage }}_time then criterion end
        ) as stage_{{ stage }}_criterion,
        {% endfor %}
        max(stage) as worst_stage,
        max(prior_baseline) as prior_baseline,
        max(creatinine) as peak_creatinine,
        min(case when criterion = 'dialysis' then starttime end) as dialysis_time,
        not bool_or(not has_passed) as has_recovered
    from reached
    group by source, timeline_id, run_start, run_end
),

-- An episode belongs to the first stay that had not ended when it began, or else to the last.
owned as (
    select
        episodes.*,
        stays.stay_id,
        stays.intime,
        row_number() over (
            partition by episodes.source, episodes.timeline_id, episodes.run_start
            order by
                case when stays.outtime < episodes.run_start then null else stays.intime end nulls last,
                stays.intime desc, stays.stay_id asc
        ) as claim
    from episodes
    inner join {{ ref('study_bounds') }} as stays
        on episodes.source = stays.source and episodes.timeline_id = stays.timeline_id
    where stays.intime is not null
)

select
    stays.source,
    stays.stay_id,
    cast(row_number() over (partition by stays.source, stays.stay_id order by stays.run_start) as integer) as episode,
    {{ hours_since_entry('stays.run_start') }} as onset_hour,
    {% for stage in stages %}
    {{ hours_since_entry('stays.stage_' ~ stage ~ '_time') }} as stage_{{ stage }}_hour,
    stays.stage_{{ stage }}_criterion,
    {% endfor %}
    stays.worst_stage,
    stays.prior_baseline,
    stays.peak_creatinine,
    case
        when stays.dialysis_time is not null then 'dialysis'
        when stays.has_recovered then 'recovery'
        when facts.hospital_mortality = 1 then 'death'
        else 'discharge'
    end as ending,
    {{ hours_since_entry('coalesce(stays.dialysis_time, stays.run_end)') }} as end_hour
from owned as stays
inner join facts on stays.source = facts.source and stays.stay_id = facts.stay_id
where stays.claim = 1
