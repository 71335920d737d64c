-- The class of respiratory support at each time that has a statement. `Unventilated` only ends an episode.

-- Of statements at one time the first in priority wins, and then a care plan.
with ranked as (
    select
        *,
        row_number() over (partition by patientunitstayid, chartoffset order by priority asc, is_plan desc) as place
    from {{ ref('eicu_ventilation_statements') }}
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
grouped as (
    select
        *,
        count(case when measure not in ('Settings', 'VolumeSettings') then 1 end) over (
            partition by patientunitstayid order by chartoffset
        ) as definite_so_far
    from winners
    -- "Not intubated" contradicts invasive ventilation, but not a mask or oxygen.
    where measure <> 'NotIntubated' or previous_measure = 'InvasiveVent'
),

in_context as (
    select
        *,
        first_value(measure) over (partition by patientunitstayid, definite_so_far order by chartoffset) as context
    from grouped
),

resolved as (
    select
        patientunitstayid as stay_id,
        {{ at_offset('chartoffset') }} as charttime,
        case
            when measure = 'NotIntubated' then 'Unventilated'
            when measure not in ('Settings', 'VolumeSettings') then measure
            when context in ('InvasiveVent', 'NonInvasiveVent') then context
            when context = 'Tracheostomy' or measure = 'VolumeSettings' then 'InvasiveVent'
        end as ventilation_status,
        is_plan
    from in_context
)

select * from resolved
where ventilation_status is not null
