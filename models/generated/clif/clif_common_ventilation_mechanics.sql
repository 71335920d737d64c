-- Written by `make generate` from models/mimiciv/measurement/ventilation_mechanics.sql. Edit that, not this.
-- Tidal volume by predicted body weight, driving pressure and mechanical power, at each time in a stay that has a
-- tidal volume or a plateau pressure. The inputs must share that time: nothing is carried forward.

-- What was measured goes before what was set. Of several values at one time the largest counts.
with times as (
    select
        stay_id,
        charttime,
        coalesce(
            max(reading) filter (where measure = 'tidal_volume_observed'),
            max(reading) filter (where measure = 'tidal_volume_set')
        ) as tidal_volume,
        coalesce(
            max(reading) filter (where measure = 'resp_rate_total'),
            max(reading) filter (where measure = 'resp_rate_set')
        ) as resp_rate,
        max(reading) filter (where measure = 'peep') as peep,
        max(reading) filter (where measure = 'plateau_pressure') as plateau_pressure,
        max(reading) filter (where measure = 'peak_pressure') as peak_pressure
    from {{ ref('clif_ventilator_readings') }}
    group by stay_id, charttime
),

breaths as (
    select
        stays.subject_id,
        stays.hadm_id,
        times.*,
        statures.height,
        -- In kg, from the height in cm (ARDS Network 2000).
        case statures.gender when 'M' then 50 when 'F' then 45.5 end
        + 0.91 * (statures.height - 152.4) as predicted_body_weight,
        -- In cmH2O. One that is not positive is a mistake in charting.
        case when times.plateau_pressure > times.peep then times.plateau_pressure - times.peep end as driving_pressure
    from times
    inner join {{ ref('clif_stays') }} as stays on times.stay_id = stays.stay_id
    inner join {{ ref('clif_statures') }} as statures on times.stay_id = statures.stay_id
    where
        times.charttime between stays.intime and stays.outtime
        and (times.tidal_volume is not null or times.plateau_pressure is not null)
),

-- The calendar day only speeds up the join.
episodes as (
    select
        *,
        {{ each_day('starttime', 'endtime') }} as calendar_day
    from {{ ref('clif_invasive_ventilation') }}
),

-- An episode includes both its ends.
ventilated as (
    select distinct
        breaths.stay_id,
        breaths.charttime
    from breaths
    inner join episodes
        on
            breaths.stay_id = episodes.stay_id
            and {{ day_of('breaths.charttime') }} = episodes.calendar_day
            and breaths.charttime between episodes.starttime and episodes.endtime
)

select
    breaths.subject_id,
    breaths.hadm_id,
    breaths.stay_id,
    breaths.charttime,
    breaths.tidal_volume,
    breaths.resp_rate,
    breaths.peep,
    breaths.plateau_pressure,
    breaths.peak_pressure,
    breaths.height,
    breaths.predicted_body_weight,
    breaths.tidal_volume / breaths.predicted_body_weight as tidal_volume_per_kg,
    breaths.driving_pressure,
    -- In J/min, with the volume in litres (Gattinoni 2016). A peak cannot be below the plateau.
    case
        when breaths.peak_pressure >= breaths.plateau_pressure
            then
                0.098 * breaths.resp_rate * (breaths.tidal_volume / 1000)
                * (breaths.peak_pressure - breaths.driving_pressure / 2)
    end as mechanical_power,
    case when ventilated.stay_id is null then 0 else 1 end as invasive
from breaths
left join ventilated on breaths.stay_id = ventilated.stay_id and breaths.charttime = ventilated.charttime
