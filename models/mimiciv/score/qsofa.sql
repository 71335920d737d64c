-- Quick SOFA for every hour of the hourly SOFA (Seymour 2016). An hour includes its end but not its start.
-- Each input is the hour's worst or, in an hour without one, the latest that is still recent.

-- By default a vital sign holds for 4 hours, and a GCS for 12.
with readings as (
    select
        stay_id,
        charttime,
        'resp_rate' as measure,
        resp_rate as reading,
        charttime + {{ option('qsofa_vital_carry_hours') }} * interval '1' hour as holds_until
    from {{ ref('vitalsign') }}
    where resp_rate is not null
    union all
    select
        stay_id,
        charttime,
        'sbp' as measure,
        sbp as reading,
        charttime + {{ option('qsofa_vital_carry_hours') }} * interval '1' hour as holds_until
    from {{ ref('vitalsign') }}
    where sbp is not null
    union all
    select
        stay_id,
        charttime,
        'gcs' as measure,
        gcs as reading,
        charttime + {{ option('qsofa_gcs_carry_hours') }} * interval '1' hour as holds_until
    from {{ ref('gcs_totals') }}
    where gcs is not null
),

-- An hour is known by its end: the first whole hour at or after the reading.
placed as (
    select
        *,
        {{ hour_ending('charttime') }} as own_hour
    from readings
),

followed as (
    select
        *,
        lead(own_hour) over (partition by stay_id, measure order by charttime) as next_hour
    from placed
),

-- A reading is carried into each later hour that ends by `holds_until`, and comes before the next reading's hour.
reach as (
    select
        *,
        least(
            {{ boundaries('hour', 'own_hour', 'holds_until') }},
            {{ boundaries('hour', 'own_hour', 'next_hour') }} - 1
        ) as further_hours
    from followed
),

carried as (
    select
        *,
        {{ each_integer(0, 'greatest(further_hours, 0)') }} as hours_on
    from reach
),

worst as (
    select
        stay_id,
        own_hour + hours_on * interval '1' hour as hour_end,
        max(reading) filter (where measure = 'resp_rate') as resp_rate,
        min(reading) filter (where measure = 'sbp') as sbp,
        min(reading) filter (where measure = 'gcs') as gcs
    from carried
    group by stay_id, hour_end
),

hours as (
    select
        stays.subject_id,
        stays.hadm_id,
        clock.stay_id,
        cast(clock.hr as integer) as hr,
        clock.endtime - interval '1' hour as starttime,
        clock.endtime,
        worst.resp_rate,
        worst.sbp,
        worst.gcs
    from {{ ref('icustay_hourly') }} as clock
    inner join {{ ref('stg_icustays') }} as stays on clock.stay_id = stays.stay_id
    left join worst on clock.stay_id = worst.stay_id and clock.endtime = worst.hour_end
    where clock.hr >= 0
),

-- Values are compared at 4 decimals. A criterion without a value is NULL.
scored as (
    select
        *,
        -- Breaths a minute
        case when {{ as_compared('resp_rate') }} >= 22 then 1 when resp_rate is not null then 0 end as resp_rate_score,
        -- Systolic pressure in mmHg
        case when {{ as_compared('sbp') }} <= 100 then 1 when sbp is not null then 0 end as sbp_score,
        -- Altered mentation: by default, a GCS total of at most 14
        case
            when {{ as_compared('gcs') }} <= {{ option('qsofa_gcs_max') }} then 1
            when gcs is not null then 0
        end as gcs_score
    from hours
)

select
    subject_id,
    hadm_id,
    stay_id,
    hr,
    starttime,
    endtime,
    resp_rate,
    sbp,
    cast(round(gcs) as integer) as gcs,
    resp_rate_score,
    sbp_score,
    gcs_score,
    -- A criterion without a value earns no point.
    coalesce(resp_rate_score, 0) + coalesce(sbp_score, 0) + coalesce(gcs_score, 0) as qsofa,
    case when resp_rate_score is null then 0 else 1 end
    + case when sbp_score is null then 0 else 1 end
    + case when gcs_score is null then 0 else 1 end as components_measured
from scored
