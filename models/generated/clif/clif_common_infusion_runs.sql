-- Written by `make generate` from models/mimiciv/medication/steps/infusion_runs.sql. Edit that, not this.
-- Infusions with the run that each is part of, for septic shock and SOFA-2. `run_of` says which drugs run together, so
-- that a change from one to another breaks no run. A vasopressor is here twice: with the others, and alone.
with grouped as (
    select
        *,
        'vasopressors' as run_of
    from {{ ref('clif_infusion_rows') }}
    where drug in ('norepinephrine', 'epinephrine', 'phenylephrine', 'vasopressin', 'dopamine', 'angiotensin_ii')
    union all
    select
        *,
        case when drug in ('sedative', 'dexmedetomidine') then 'sedatives' else drug end as run_of
    from {{ ref('clif_infusion_rows') }}
),

preceded as (
    select
        *,
        max(endtime) over (
            partition by stay_id, run_of order by starttime, endtime rows between unbounded preceding and 1 preceding
        ) as previous_end
    from grouped
),

-- A run goes on through a pause of up to 15 minutes (by default), that length included.
marked as (
    select
        *,
        case
            when starttime <= previous_end + {{ option('infusion_gap_minutes') }} * interval '1' minute then 0
            else 1
        end as starts_run
    from preceded
),

numbered as (
    select
        *,
        sum(starts_run) over (partition by stay_id, run_of order by starttime, endtime) as run
    from marked
),

runs as (
    select
        stay_id,
        run_of,
        drug,
        starttime,
        endtime,
        vaso_rate,
        min(starttime) over (partition by stay_id, run_of, run) as run_start,
        max(endtime) over (partition by stay_id, run_of, run) as run_end
    from numbered
)

select
    *,
    -- A sustained run spans at least 60 minutes (by default), pauses included.
    run_end >= run_start + {{ option('infusion_min_minutes') }} * interval '1' minute as is_sustained
from runs
