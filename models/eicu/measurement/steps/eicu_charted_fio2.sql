-- Each valid FiO2 that respiratory therapists or nurses charted, in percent.
with respiratory as (
    {{ respiratory_readings('fio2', options=['fio2_range']) }}
),

-- The nurses' `O2 L/%` is litres or percent. From 21 up it can be percent, and up to 1 a fraction.
nursing as (
    select
        patientunitstayid,
        chartoffset,
        entryoffset,
        o2_flow,
        {{ at_offset('chartoffset') }} as charttime
    from {{ ref('eicu_pivoted_o2') }}
    where o2_flow >= 21 or o2_flow between 0.21 and 1
),

-- A device tells the unit for 24 hours. The calendar day only speeds up the join.
devices as (
    select
        *,
        measure = 'HFNC'
        or {{ contains_any('wording', ['cannula']) }}
        or (
            measure = 'SupplementalOxygen'
            and not {{ contains_any('wording', ['mask', 'vent', 'tent', 'breather', 'nrb', 'nrm', 'vm', 'piece']) }}
        ) as is_cannula,
        {{ at_offset('chartoffset') }} as charttime,
        {{ at_offset('chartoffset') }} + interval '24' hour as holds_until
    from {{ ref('eicu_ventilation_statements') }}
    where measure in ('InvasiveVent', 'NonInvasiveVent', 'Tracheostomy', 'HFNC', 'SupplementalOxygen', 'None')
),

devices_by_day as (
    select
        *,
        {{ each_day('charttime', 'holds_until') }} as calendar_day
    from devices
),

-- The last device counts, of those entered by the time that the value was. Of simultaneous ones, a cannula.
paired as (
    select
        nursing.*,
        given.measure as support,
        given.is_cannula,
        given.chartoffset as device_offset,
        row_number() over (
            partition by nursing.patientunitstayid, nursing.chartoffset, nursing.entryoffset
            order by given.chartoffset desc, given.is_cannula desc, given.priority asc
        ) as recency
    from nursing
    left join devices_by_day as given
        on
            nursing.patientunitstayid = given.patientunitstayid
            and given.calendar_day = {{ day_of('nursing.charttime') }}
            and nursing.charttime between given.charttime and given.holds_until
            and greatest(given.chartoffset, given.entryoffset) <= greatest(nursing.chartoffset, nursing.entryoffset)
),

readings as (
    select
        patientunitstayid,
        chartoffset,
        entryoffset,
        reading as fio2,
        false as is_nurses
    from respiratory
    union all
    select
        patientunitstayid,
        chartoffset,
        entryoffset,
        case
            when is_cannula then null
            -- On air, any other number is a slip, such as the saturation.
            when support = 'None' and o2_flow <> 21 then null
            when o2_flow >= 21 then o2_flow
            when support = 'InvasiveVent' and device_offset = chartoffset then 100 * o2_flow
        end as fio2,
        true as is_nurses
    from paired
    where recency = 1
)

select * from readings
where fio2 is not null
