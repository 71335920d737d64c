-- Heart rhythm and ectopy at each charting time. Several rhythms at one time are listed together.
with readings as (
    {{ chart_readings('rhythm') }}
),

charted as (
    select
        subject_id,
        charttime,
        min(value) filter (where measure = 'heart_rhythm') as first_rhythm,
        max(value) filter (where measure = 'heart_rhythm') as last_rhythm,
        max(value) filter (where measure = 'ectopy_type') as ectopy_type,
        max(value) filter (where measure = 'ectopy_frequency') as ectopy_frequency,
        max(value) filter (where measure = 'ectopy_type_secondary') as ectopy_type_secondary,
        max(value) filter (where measure = 'ectopy_frequency_secondary') as ectopy_frequency_secondary
    from readings
    where stay_id is not null
    group by subject_id, charttime
),

-- Joining texts is slow, so it is done only for the few times that have more than one rhythm.
several as (
    select distinct
        readings.subject_id,
        readings.charttime,
        readings.value
    from readings
    inner join charted on readings.subject_id = charted.subject_id and readings.charttime = charted.charttime
    where
        charted.first_rhythm <> charted.last_rhythm
        and readings.measure = 'heart_rhythm' and readings.stay_id is not null
),

listed as (
    select
        subject_id,
        charttime,
        {{ joined('value', '; ') }} as rhythms
    from several
    group by subject_id, charttime
)

select
    charted.subject_id,
    charted.charttime,
    coalesce(listed.rhythms, charted.first_rhythm) as heart_rhythm,
    charted.ectopy_type,
    charted.ectopy_frequency,
    charted.ectopy_type_secondary,
    charted.ectopy_frequency_secondary
from charted
left join listed on charted.subject_id = listed.subject_id and charted.charttime = listed.charttime
