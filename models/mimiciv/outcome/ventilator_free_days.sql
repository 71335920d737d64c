-- Days alive and off invasive ventilation in the 28 from its start (Schoenfeld 2002, Yehya 2019).
-- Ventilation in the patient's later stays counts too. The rules are in macros/clinical/outcomes.sql.
{% set rules = ventilator_free_rules() %}
{% set horizon = add_hours('vent_start', 24 * rules.horizon_days) %}
{% set days_to_death = calendar_days('starts.vent_start', 'outcomes.death_date') %}

with recorded as (
    select * from ({{ procedures_of(['invasive_ventilation']) }}) as procedures
    where not {{ option_is('vfd_source', 'charted') }}
    union all
    select * from ({{ invasive_episodes(ref('ventilation')) }}) as episodes
    where not {{ option_is('vfd_source', 'procedure') }}
),

intervals as (
    select
        stays.subject_id,
        stays.hadm_id,
        recorded.*,
        recorded.endtime >= {{ add_hours('stays.outtime', -rules.before_exit_hours) }}
        and admissions.dischtime <= {{ add_hours('stays.outtime', rules.discharge_within_hours) }}
        and outcomes.hospital_mortality = 0 as left_ventilated
    from recorded
    inner join {{ ref('stg_icustays') }} as stays on recorded.stay_id = stays.stay_id
    inner join {{ ref('outcomes') }} as outcomes on stays.stay_id = outcomes.stay_id
    left join {{ ref('stg_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
    where recorded.endtime > recorded.starttime
),

starts as (
    select
        subject_id,
        hadm_id,
        stay_id,
        min(starttime) as vent_start
    from intervals
    group by subject_id, hadm_id, stay_id
),

followed as (
    select
        starts.*,
        greatest(intervals.starttime, starts.vent_start) as starttime,
        intervals.endtime,
        intervals.left_ventilated
    from starts
    inner join intervals on starts.subject_id = intervals.subject_id and starts.vent_start < intervals.endtime
),

periods as (
    select
        stay_id,
        run_end,
        {{ elapsed('day', 'run_start', 'least(run_end, ' ~ horizon ~ ')') }} as days,
        bool_or(endtime = run_end and left_ventilated) as left_ventilated,
        row_number() over (partition by stay_id order by run_end desc) as recency
    from ({{ in_runs('followed', 'stay_id', 60 * option('vfd_gap_hours'), comparison='<') }}) as joined
    where run_start < {{ horizon }}
    group by stay_id, vent_start, run_start, run_end
),

courses as (
    select
        starts.*,
        max(periods.run_end) as liberation_time,
        case
            when {{ option_is('vfd_counting', 'sum') }} then {{ exact_sum('periods.days') }}
            else least({{ elapsed('day', 'starts.vent_start', 'max(periods.run_end)') }}, {{ rules.horizon_days }})
        end as ventilator_days,
        {{ as_flag(days_to_death ~ ' <= ' ~ rules.horizon_days) }} as died_28d,
        {{ as_flag('bool_or(periods.recency = 1 and periods.left_ventilated)') }} as discharged_ventilated
    from starts
    inner join periods on starts.stay_id = periods.stay_id
    inner join {{ ref('outcomes') }} as outcomes on starts.stay_id = outcomes.stay_id
    group by starts.subject_id, starts.hadm_id, starts.stay_id, starts.vent_start, outcomes.death_date
)

select
    *,
    case
        when died_28d = 1 or (discharged_ventilated = 1 and {{ option_is('vfd_discharged_ventilated', 'zero') }}) then 0
        else {{ rules.horizon_days }} - ventilator_days
    end as vfd_28
from courses
