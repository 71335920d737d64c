-- The monitors' readings are unvalidated and come every 5 minutes, so each column gives its median of each hour.
with periodic_cells as (
    {{ monitor_cells(ref('stg_eicu_vitalperiodic'), [
        'heartrate', 'systemicsystolic', 'systemicdiastolic', 'systemicmean', 'respiration', 'temperature', 'sao2',
        'cvp', 'pasystolic', 'padiastolic', 'pamean', 'icp', 'etco2'
    ]) }}
),

aperiodic_cells as (
    {{ monitor_cells(ref('stg_eicu_vitalaperiodic'), [
        'noninvasivesystolic', 'noninvasivediastolic', 'noninvasivemean', 'cardiacoutput'
    ]) }}
),

readings as (
    {{ variable_readings('vitalPeriodic', 'periodic_cells') }}
    union all
    {{ variable_readings('vitalAperiodic', 'aperiodic_cells') }}
),

-- An hour includes its end. A reading outside the limits is a group of its own, so that it is counted as rejected.
grouped as (
    select
        patientunitstayid,
        variable,
        priority,
        observationoffset,
        value,
        cast(ceil({{ as_double('observationoffset') }} / 60) as integer) as hour,
        case when value between low and high then null else observationoffset end as rejected_at
    from readings
),

-- By sorting, since the engines' own medians must hold every reading in memory.
ranked as (
    select
        *,
        row_number() over by_value as nth,
        lead(value) over by_value as next_value,
        count(*) over whole_hour as readings,
        max(observationoffset) over whole_hour as last_offset
    from grouped
    window
        by_value as (partition by patientunitstayid, hour, variable, priority, rejected_at order by value),
        whole_hour as (
            partition by patientunitstayid, hour, variable, priority, rejected_at order by value
            rows between unbounded preceding and unbounded following
        )
)

select
    patientunitstayid,
    variable,
    last_offset as chartoffset,
    cast(hour as bigint) * 60 as recorded_offset,
    case when 2 * nth = readings and rejected_at is null then (value + next_value) / 2 else value end as value,
    priority
from ranked
where 2 * nth in (readings, readings + 1)
