-- Written by `make generate` from models/mimiciv/organfailure/steps/ards_readings.sql. Edit that, not this.
-- Each time in a stay, on respiratory support, that has a PaO2/FiO2 or an SpO2/FiO2, with the PEEP and flow of then.
with readings as (
    select
        stay_id,
        charttime,
        measure,
        reading
    from {{ ref('clif_oxygenation_readings') }}
    union all
    select
        stay_id,
        charttime,
        'pf_ratio' as measure,
        pao2fio2ratio as reading
    from {{ ref('clif_arterial_pf_ratios') }}
),

-- Of several values at one time the largest counts.
times as (
    select
        stay_id,
        charttime,
        max(reading) filter (where measure = 'pf_ratio') as pf_ratio,
        max(reading) filter (where measure = 'spo2') as spo2,
        max(reading) filter (where measure = 'fio2') as fio2,
        max(reading) filter (where measure = 'peep') as peep,
        max(reading) filter (where measure = 'o2_flow') as o2_flow
    from readings
    where
        charttime is not null
        and stay_id in (select supported.stay_id from {{ ref('clif_respiratory_support') }} as supported)
    group by stay_id, charttime
),

-- The latest FiO2 holds for 4 hours, and the latest PEEP or flow for 8, both ends included.
carried as (
    select
        stay_id,
        charttime,
        pf_ratio,
        spo2,
        {{ latest_within('fio2', hours=4) }} as fio2,
        {{ latest_within('peep', hours=8) }} as peep,
        {{ latest_within('o2_flow', hours=8) }} as o2_flow
    from times
),

ratios as (
    select
        carried.*,
        -- Above 97% the saturation says too little about PaO2. FiO2 is in percent.
        case when {{ as_compared('carried.spo2') }} <= 97 then 100 * carried.spo2 / carried.fio2 end as sf_ratio
    from carried
    inner join {{ ref('clif_stays') }} as stays on carried.stay_id = stays.stay_id
    where carried.charttime between stays.intime and stays.outtime
),

-- The calendar day only speeds up the join.
episodes as (
    select
        *,
        {{ each_day('starttime', 'endtime') }} as calendar_day
    from {{ ref('clif_respiratory_support') }}
)

-- An episode includes both its ends. Where two meet, the more invasive counts.
select
    ratios.stay_id,
    ratios.charttime,
    case
        when bool_or(episodes.ventilation_status = 'InvasiveVent') then 'InvasiveVent'
        when bool_or(episodes.ventilation_status = 'NonInvasiveVent') then 'NonInvasiveVent'
        else 'HFNC'
    end as support,
    ratios.pf_ratio,
    ratios.sf_ratio,
    ratios.peep,
    ratios.o2_flow
from ratios
inner join episodes
    on
        ratios.stay_id = episodes.stay_id
        and {{ day_of('ratios.charttime') }} = episodes.calendar_day
        and ratios.charttime between episodes.starttime and episodes.endtime
where ratios.pf_ratio is not null or ratios.sf_ratio is not null
group by ratios.stay_id, ratios.charttime, ratios.pf_ratio, ratios.sf_ratio, ratios.peep, ratios.o2_flow
