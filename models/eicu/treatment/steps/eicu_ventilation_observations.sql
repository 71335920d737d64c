-- The class of respiratory support at each time that has a statement. `Unventilated` only ends an episode.
with statements as (
    select
        *,
        measure in ('TubeRemoved', 'VentilatorOff') as is_end,
        bool_or(measure in ('TubeRemoved', 'VentilatorOff')) over (
            partition by patientunitstayid, chartoffset
        ) as has_end
    from {{ ref('eicu_ventilation_statements') }}
),

-- Of statements at one time the first in priority wins, and then a care plan. A recorded end of ventilation outranks
-- the ventilator, but yields to the support that follows it.
ranked as (
    select
        *,
        row_number() over (
            partition by patientunitstayid, chartoffset
            order by
                case when is_end or (has_end and measure = 'NotIntubated') then 1 else 0 end asc,
                priority asc,
                is_plan desc
        ) as place
    from statements
    where not (has_end and measure in ('InvasiveVent', 'Settings', 'VolumeSettings'))
),

-- Settings are passed over in looking for the statement before.
winners as (
    select
        *,
        lag(measure) over (
            partition by patientunitstayid, measure in ('Settings', 'VolumeSettings') order by chartoffset
        ) as previous_measure
    from ranked
    where place = 1
),

-- A ventilator's settings do not say whether it is invasive, so they are read by the last evidence that does.
-- That there is no tube contradicts invasive ventilation, but not a mask or oxygen.
grouped as (
    select
        *,
        count(
            case
                when measure in ('Settings', 'VolumeSettings') then null
                when measure not in ('NotIntubated', 'TubeRemoved', 'VentilatorOff') then 1
                when previous_measure = 'InvasiveVent' then 1
            end
        ) over (partition by patientunitstayid order by chartoffset) as definite_so_far
    from winners
),

in_context as (
    select
        *,
        first_value(measure) over (partition by patientunitstayid, definite_so_far order by chartoffset) as context
    from grouped
),

resolved as (
    select
        *,
        case
            when measure in ('NotIntubated', 'TubeRemoved', 'VentilatorOff') then 'Unventilated'
            when measure not in ('Settings', 'VolumeSettings') then measure
            when context in ('InvasiveVent', 'NonInvasiveVent') then context
            when context = 'Tracheostomy' or measure = 'VolumeSettings' then 'InvasiveVent'
        end as ventilation_status
    from in_context
),

preceded as (
    select
        *,
        lag(ventilation_status) over (partition by patientunitstayid order by chartoffset) as previous_status
    from resolved
    where ventilation_status is not null
)

-- An end counts only after the ventilation that it can end.
select
    patientunitstayid as stay_id,
    {{ at_offset('chartoffset') }} as charttime,
    ventilation_status,
    is_plan
from preceded
where
    measure not in ('NotIntubated', 'TubeRemoved', 'VentilatorOff')
    or previous_status = 'InvasiveVent'
    or (measure = 'VentilatorOff' and previous_status = 'NonInvasiveVent')
