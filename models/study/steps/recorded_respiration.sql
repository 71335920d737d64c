-- Invasive ventilation and the PaO2/FiO2 ratio, as they could be told each time that a part of them was recorded.
-- No row changes what was known before it was recorded.
with entries as (
    {{ of_each_source('study_respiration') }}
),

-- The signs of support of one charting time, as they stood each time that one was recorded. The lowest rank wins.
signs as (
    select distinct
        source,
        stay_id,
        charttime,
        recorded_at,
        min(case when measure = 'invasive_sign' then reading end) over so_far as invasive_rank,
        min(case when measure = 'other_sign' then reading end) over so_far as other_rank
    from entries
    where measure in ('invasive_sign', 'other_sign')
    window so_far as (partition by source, stay_id, charttime order by recorded_at)
),

support as (
    select
        source,
        stay_id,
        charttime,
        recorded_at,
        'invasive_ventilation' as measure,
        case when other_rank is null or invasive_rank < other_rank then 1 else 0 end as reading
    from signs
),

-- Each specimen, as it stood each time that a part of it was recorded. Of repeats, the highest counts.
specimens as (
    select distinct
        source,
        stay_id,
        specimen_id,
        charttime,
        recorded_at,
        bool_or(is_arterial) over so_far as is_arterial,
        max(case when measure = 'gas_po2' then reading end) over so_far as po2,
        max(case when measure = 'gas_fio2' then reading end) over so_far as fio2
    from entries
    where measure in ('gas_specimen', 'gas_po2', 'gas_fio2')
    window so_far as (partition by source, stay_id, specimen_id, charttime order by recorded_at)
),

gases as (
    select * from specimens
    where is_arterial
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
        *,
        -- The silence that ends an episode of `ventilation`.
        charttime + interval '14' hour as holds_until
    from support
),

-- Joining by day as well keeps a long stay from comparing every gas with every setting.
settings_by_day as (
    select
        *,
        {{ each_day('charttime', 'holds_until') }} as calendar_day
    from settings
),

-- A setting counts if it holds when the gas is drawn, both ends included, and had been recorded when the gas was.
-- The last charted wins, then the last recorded, then the highest.
ranked as (
    select
        gases.source,
        gases.stay_id,
        gases.charttime,
        gases.recorded_at,
        earlier.measure,
        earlier.reading,
        row_number() over (
            partition by gases.source, gases.stay_id, gases.charttime, gases.recorded_at, earlier.measure
            order by earlier.charttime desc, earlier.recorded_at desc, earlier.reading desc
        ) as recency
    from gases
    inner join settings_by_day as earlier
        on
            gases.source = earlier.source and gases.stay_id = earlier.stay_id
            and earlier.calendar_day = {{ day_of('gases.charttime') }}
            and gases.charttime between earlier.charttime and earlier.holds_until
            and gases.recorded_at >= earlier.recorded_at
),

in_force as (
    select
        source,
        stay_id,
        charttime,
        recorded_at,
        max(reading) filter (where measure = 'charted_fio2') as charted_fio2,
        max(reading) filter (where measure = 'invasive_ventilation') as invasive_ventilation
    from ranked
    where recency = 1
    group by source, stay_id, charttime, recorded_at
),

-- In mmHg. The specimen's own FiO2 goes before the charted one; both are in percent.
ratios as (
    select
        source,
        stay_id,
        charttime,
        recorded_at,
        in_force.invasive_ventilation,
        100 * gases.po2 / {{ as_double(rounded('coalesce(gases.fio2, in_force.charted_fio2)', 6)) }} as pf_ratio
    from gases
    left join in_force using (source, stay_id, charttime, recorded_at)
),

readings as (
    select * from support
    union all
    select
        source,
        stay_id,
        charttime,
        recorded_at,
        'pao2fio2ratio' as measure,
        pf_ratio as reading
    from ratios
    union all
    select
        source,
        stay_id,
        charttime,
        recorded_at,
        'ventilated_pf_ratio' as measure,
        pf_ratio as reading
    from ratios
    where invasive_ventilation = 1
),

timed as (
    select
        readings.*,
        -- Copied by `make generate` from study_readings, step timed.
        {{ elapsed('hour', 'stays.intime', 'readings.charttime') }} as charted,
        {{ elapsed('hour', 'stays.intime', 'readings.recorded_at') }} as recorded,
        -- Charted at most 7 days before ICU entry, and recorded by ICU exit. Both ends are included.
        readings.charttime >= stays.intime - interval '168' hour
        and readings.recorded_at <= greatest(stays.intime, stays.outtime) as is_in_reach
        -- End of the copy.
    from readings
    inner join {{ ref('study_bounds') }} as stays on readings.source = stays.source and readings.stay_id = stays.stay_id
),

merged as (
    select
        source,
        stay_id,
        measure,
        charted,
        recorded,
        -- Copied by `make generate` from study_readings, step merged.
        -- The first whole hour at or after the recording, and 0 for what was recorded before entry.
        cast(greatest(ceil(recorded), 0) as integer) as hour,
        -- Readings that were charted and recorded together are averaged. Volumes of urine are added.
        {{ exact_sum('reading') }} / case when measure = 'urine' then 1 else count(*) end as reading
        -- End of the copy.
    from timed
    where is_in_reach and reading is not null
    group by source, stay_id, measure, charted, recorded
)

select * from merged
