-- The PaO2/FiO2 ratio of each blood gas in mmHg. It is worked out anew whenever something is recorded that bears on it:
-- a part of the gas, an FiO2 or a sign of ventilation that was charted before it, or an SpO2 that shows it venous.
with entries as (
    {{ of_each_source('study_respiration') }}
),

parts as (
    select * from entries
    where measure in ('gas_po2', 'gas_fio2', 'gas_specimen') and (reading is not null or is_arterial)
),

gases as (
    select
        source,
        stay_id,
        charttime,
        min(recorded_at) as first_recorded_at
    from parts
    where measure = 'gas_po2'
    group by source, stay_id, charttime
),

settings as (
    select
        source,
        stay_id,
        charttime,
        recorded_at,
        measure,
        reading,
        -- A charted FiO2 holds as long as in `bg`.
        -- Copied by `make generate` from bg, step charted_fio2: holds_until.
        charttime + interval '4' hour as holds_until
        -- End of the copy.
    from entries
    where measure = 'charted_fio2' and reading is not null
    union all
    select
        source,
        stay_id,
        charttime,
        recorded_at,
        'invasive_ventilation' as measure,
        invasive_ventilation as reading,
        holds_until
    from {{ ref('recorded_ventilation') }}
),

-- Joining by day as well keeps a long stay from comparing every gas with every setting.
settings_by_day as (
    select
        *,
        {{ each_day('charttime', 'holds_until') }} as calendar_day
    from settings
),

-- A setting bears on a gas if it holds when the gas is drawn, both ends included.
bearing as (
    select
        gases.source,
        gases.stay_id,
        gases.charttime,
        earlier.charttime as set_at,
        earlier.recorded_at,
        earlier.measure,
        earlier.reading,
        cast(null as integer) as specimen_id,
        false as is_arterial
    from gases
    inner join settings_by_day as earlier
        on
            gases.source = earlier.source and gases.stay_id = earlier.stay_id
            and earlier.calendar_day = {{ day_of('gases.charttime') }}
            and gases.charttime between earlier.charttime and earlier.holds_until
    union all
    select
        source,
        stay_id,
        charttime,
        charttime as set_at,
        recorded_at,
        measure,
        reading,
        specimen_id,
        is_arterial
    from parts
),

verdicts as (
    select
        *,
        lead(recorded_at) over (partition by source, stay_id, charttime, reading order by recorded_at) as revised_at
    from entries
    where measure in ('venous_po2', 'believed_po2')
),

news as (
    select
        source,
        stay_id,
        charttime,
        recorded_at
    from bearing
    union all
    select
        source,
        stay_id,
        charttime,
        recorded_at
    from verdicts
),

moments as (
    select distinct
        source,
        stay_id,
        charttime,
        news.recorded_at
    from news
    inner join gases using (source, stay_id, charttime)
    where news.recorded_at >= gases.first_recorded_at
),

-- Of what had been recorded at a moment, the last charted wins, then the last recorded, then the highest.
ranked as (
    select
        source,
        stay_id,
        charttime,
        moments.recorded_at,
        bearing.specimen_id,
        bearing.measure,
        bearing.reading,
        bearing.is_arterial,
        row_number() over (
            partition by source, stay_id, charttime, moments.recorded_at, bearing.specimen_id, bearing.measure
            order by bearing.set_at desc, bearing.recorded_at desc, bearing.reading desc nulls last
        ) as recency
    from moments
    inner join bearing using (source, stay_id, charttime)
    where bearing.recorded_at <= moments.recorded_at
),

specimens as (
    select
        source,
        stay_id,
        charttime,
        recorded_at,
        bool_or(is_arterial) as is_arterial,
        max(reading) filter (where measure = 'gas_po2') as po2,
        max(reading) filter (where measure = 'gas_fio2') as fio2,
        max(max(reading) filter (where measure = 'charted_fio2')) over at_once as charted_fio2,
        max(max(reading) filter (where measure = 'invasive_ventilation')) over at_once as invasive_ventilation
    from ranked
    where recency = 1
    group by source, stay_id, charttime, recorded_at, specimen_id
    window at_once as (partition by source, stay_id, charttime, recorded_at)
),

-- The specimen's own FiO2 goes before the charted one; both are in percent. Of simultaneous gases the lowest counts.
readings as (
    select
        specimens.source,
        specimens.stay_id,
        specimens.charttime,
        specimens.recorded_at,
        coalesce(max(specimens.invasive_ventilation), 0) = 1 as is_ventilated,
        min(
            100 * specimens.po2
            / nullif({{ as_double(rounded('coalesce(specimens.fio2, specimens.charted_fio2)', 6)) }}, 0)
        ) filter (where specimens.is_arterial and verdicts.stay_id is null) as pao2fio2ratio
    from specimens
    left join verdicts
        on
            specimens.source = verdicts.source and specimens.stay_id = verdicts.stay_id
            and specimens.charttime = verdicts.charttime and specimens.po2 = verdicts.reading
            and verdicts.measure = 'venous_po2'
            and specimens.recorded_at >= verdicts.recorded_at
            and (specimens.recorded_at < verdicts.revised_at or verdicts.revised_at is null)
    group by specimens.source, specimens.stay_id, specimens.charttime, specimens.recorded_at
),

timed as (
    select
        readings.*,
        stays.intime,
        stays.outtime,
        {{ elapsed('hour', 'stays.intime', 'readings.charttime') }} as charted,
        {{ elapsed('hour', 'stays.intime', 'readings.recorded_at') }} as recorded
    from readings
    inner join {{ ref('study_bounds') }} as stays on readings.source = stays.source and readings.stay_id = stays.stay_id
),

known as (
    select
        *,
        {{ hour_that_knows('recorded') }} as hour
    from timed
    where {{ is_in_reach('charted', 'recorded') }}
),

-- A moment without a ratio still ends the one before it.
versions as (
    select
        source,
        stay_id,
        charttime,
        recorded_at,
        charted,
        recorded,
        hour,
        {{ as_double(rounded('pao2fio2ratio', 9)) }} as pao2fio2ratio,
        is_ventilated,
        lead(hour) over (partition by source, stay_id, charted order by recorded) as replaced_at
    from known
)

select
    versions.*,
    versions.pao2fio2ratio between limits.low and limits.high as is_within_limits
from versions
inner join {{ variable_limits() }} as limits on limits.variable = 'pao2fio2ratio'
where versions.pao2fio2ratio is not null and (versions.replaced_at is null or versions.replaced_at > versions.hour)
