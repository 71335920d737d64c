-- Written by `make generate` from models/mimiciv/score/steps/sofa_doses.sql. Edit that, not this.
-- Each infusion that SOFA scores, once for every clock hour in which it runs, with its dose in mcg/kg/min.
with as_set as (
    select
        *,
        -- Charted rates are worked back from the volume, so 0.1 may be stored as 0.1003. A rate within 1% of one of
        -- SOFA's limits counts as set to it. An unknown dose counts as just above what it is known to exceed.
        case
            when vaso_rate is null then dose_above + 0.000001
            {{ quirk_threshold_arithmetic() }}
            when drug = 'epinephrine' and {{ is_set_to('vaso_rate', 0.1) }} then 0.1
            when drug = 'norepinephrine' and {{ is_set_to('vaso_rate', 0.1) }} then 0.1
            when drug = 'dopamine' and {{ is_set_to('vaso_rate', 5) }} then 5
            when drug = 'dopamine' and {{ is_set_to('vaso_rate', 15) }} then 15
            else vaso_rate
        end as dose
    from {{ ref('clif_sofa_infusions') }}
),

-- An infusion runs in an hour if it starts before the hour's end, and ends after the hour's start.
-- One of no length is in the hour that holds it. One without an end, or that ends before it starts, is in none.
spans as (
    select
        *,
        date_trunc('hour', starttime) as first_hour_start,
        {{ hour_ending('endtime') }} as last_hour_end
    from as_set
    where endtime >= starttime
),

-- `boundaries` counts the whole hours of the clock that are passed.
counted as (
    select
        *,
        greatest({{ boundaries('hour', 'first_hour_start', 'last_hour_end') }}, 1) as hours_run
    from spans
),

hours as (
    select
        *,
        {{ each_integer(1, 'hours_run') }} as nth_hour
    from counted
),

-- In each of its hours, the last moment at which it runs.
seen as (
    select
        stay_id,
        drug,
        least(first_hour_start + nth_hour * interval '1' hour, endtime) as seen_at,
        vaso_rate,
        dose_above,
        dose
    from hours
    {{ quirk_sofa_infusions() }}
)

select * from seen
where drug in ('epinephrine', 'norepinephrine', 'dopamine', 'dobutamine')
