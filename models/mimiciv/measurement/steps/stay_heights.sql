-- One height in cm for each stay: its first plausible one, or else the first of its hospital admission, or else the
-- outpatient record's. The items and limits are those of the variable `height`.
with items as (
    select * from {{ variable_rows('chartevents') }} as listed
    where variable = 'height' and source_table = 'chartevents'
),

events as (
    select
        stay_id,
        charttime,
        itemid as item,
        valuenum as raw,
        '' as qualifier
    from {{ ref('stg_chartevents') }}
    where itemid in (select {{ item_key('items', 'chartevents') }} from items)
),

readings as (
    {{ variable_readings('chartevents', 'events') }}
),

charted as (
    select
        stays.stay_id,
        case when readings.stay_id = stays.stay_id then 1 else 2 end as preference,
        {{ elapsed('day', 'stays.intime', 'readings.charttime') }} as days,
        readings.priority,
        readings.value as height
    from readings
    inner join {{ ref('stays') }} as measured on readings.stay_id = measured.stay_id
    inner join {{ ref('stays') }} as stays on measured.hadm_id = stays.hadm_id
    where readings.variable = 'height' and {{ as_compared('readings.value') }} between readings.low and readings.high
),

outpatient as (
    select
        subject_id,
        chartdate,
        seq_num,
        -- From inches.
        {{ number_in('trim(result_value)') }} * 2.54 as height
    from {{ ref('stg_omr') }}
),

limits as (
    select
        min(low) as low,
        max(high) as high
    from items
    where is_own = 0
),

-- The latest up to the day of ICU entry, or else the first after it.
recalled as (
    select
        stays.stay_id,
        case when outpatient.chartdate <= cast(stays.intime as date) then 3 else 4 end as preference,
        abs({{ calendar_days('stays.intime', 'outpatient.chartdate') }}) as days,
        outpatient.seq_num as priority,
        outpatient.height
    from outpatient
    inner join {{ ref('stays') }} as stays on outpatient.subject_id = stays.subject_id
    cross join limits
    where {{ as_compared('outpatient.height') }} between limits.low and limits.high
),

candidates as (
    select * from charted
    union all
    select * from recalled
),

ranked as (
    select
        *,
        row_number() over (
            partition by stay_id order by preference asc, days asc nulls last, priority asc nulls last, height asc
        ) as nth
    from candidates
)

select
    stay_id,
    {{ as_double(rounded('height', 2)) }} as height
from ranked
where nth = 1
