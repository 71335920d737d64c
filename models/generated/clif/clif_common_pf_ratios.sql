-- Written by `make generate` from models/mimiciv/score/steps/pf_ratios.sql. Edit that, not this.
-- Each PaO2/FiO2 of a stay in mmHg, and whether the patient was invasively ventilated then.
-- Under respiration_without_gas = spo2_ratio (not the default), it is also estimated from pulse oximetry (Rice 2007).
with measured as (
    select * from {{ ref('clif_arterial_pf_ratios') }}
),

-- Above 97% the saturation says too little about PaO2. Of simultaneous ones, the lowest counts.
saturations as (
    select
        stay_id,
        charttime,
        min(reading) as spo2
    from {{ ref('clif_oximetry') }}
    {% if option('respiration_without_gas') == 'spo2_ratio' %}
    where measure = 'spo2' and reading <= 97
    {% else %}
    where false
    {% endif %}
    group by stay_id, charttime
),

-- An FiO2 serves from its time to 4 hours later, both included. The calendar day only speeds up the joins.
inspired as (
    select
        stay_id,
        charttime,
        charttime + interval '4' hour as valid_until,
        reading as fio2
    from {{ ref('clif_oximetry') }}
    where measure = 'fio2'
),

inspired_by_day as (
    select
        *,
        {{ each_day('charttime', 'valid_until') }} as calendar_day
    from inspired
),

-- The latest FiO2 counts; of simultaneous ones, the highest.
paired as (
    select
        saturations.*,
        inspired_by_day.fio2,
        row_number() over (
            partition by saturations.stay_id, saturations.charttime
            order by inspired_by_day.charttime desc, inspired_by_day.fio2 desc
        ) as recency
    from saturations
    inner join inspired_by_day
        on
            saturations.stay_id = inspired_by_day.stay_id
            and {{ day_of('saturations.charttime') }} = inspired_by_day.calendar_day
            and saturations.charttime between inspired_by_day.charttime and inspired_by_day.valid_until
),

ratios as (
    select
        stay_id,
        charttime,
        pao2fio2ratio,
        false as is_estimated
    from measured
    union all
    -- SpO2/FiO2 is about 64 + 0.84 times PaO2/FiO2. It is used only after 24 hours without a measured ratio.
    select
        paired.stay_id,
        paired.charttime,
        greatest((100 * paired.spo2 / paired.fio2 - 64) / 0.84, 0) as pao2fio2ratio,
        true as is_estimated
    from paired
    where
        paired.recency = 1
        and not exists (
            select 1 from measured
            where
                measured.stay_id = paired.stay_id
                and measured.charttime between paired.charttime - interval '24' hour and paired.charttime
        )
),

ventilated as (
    select
        *,
        {{ each_day('starttime', 'endtime') }} as calendar_day
    from {{ ref('clif_invasive_ventilation') }}
)

-- An episode of ventilation includes both its ends.
select
    ratios.stay_id,
    ratios.charttime,
    ratios.pao2fio2ratio,
    ratios.is_estimated,
    count(ventilated.stay_id) > 0 as is_ventilated
from ratios
left join ventilated
    on
        ratios.stay_id = ventilated.stay_id
        and {{ day_of('ratios.charttime') }} = ventilated.calendar_day
        and ratios.charttime between ventilated.starttime and ventilated.endtime
group by ratios.stay_id, ratios.charttime, ratios.pao2fio2ratio, ratios.is_estimated
