-- Written by `make generate` from models/mimiciv/measurement/bg.sql. Edit that, not this.
-- Each blood gas, with the FiO2 in force, the alveolar-arterial gradient and the PaO2/FiO2 ratio.
-- Items and valid ranges are in the seeds lab_items and chart_items. Pressures are in mmHg, and FiO2 in percent.
with results as (
    {{ lab_readings('bg', options=['alternate_items', 'fio2_range', 'implausible_values', 'results_as_text']) }}
),

-- A specimen has the largest valid result of each analyte.
gases as (
    select
        specimen_id,
        max(subject_id) as subject_id,
        max(hadm_id) as hadm_id,
        max(charttime) as charttime,
        max(value) filter (where measure = 'specimen') as specimen,
        max(reading) filter (where measure = 'so2') as so2,
        max(reading) filter (where measure = 'po2') as po2,
        max(reading) filter (where measure = 'pco2') as pco2,
        max(reading) filter (where measure = 'fio2') as fio2,
        max(reading) filter (where measure = 'aado2') as aado2,
        max(reading) filter (where measure = 'ph') as ph,
        max(reading) filter (where measure = 'baseexcess') as baseexcess,
        max(reading) filter (where measure = 'bicarbonate') as bicarbonate,
        max(reading) filter (where measure = 'totalco2') as totalco2,
        max(reading) filter (where measure = 'hematocrit') as hematocrit,
        max(reading) filter (where measure = 'hemoglobin') as hemoglobin,
        max(reading) filter (where measure = 'carboxyhemoglobin') as carboxyhemoglobin,
        max(reading) filter (where measure = 'methemoglobin') as methemoglobin,
        max(reading) filter (where measure = 'chloride') as chloride,
        max(reading) filter (where measure = 'calcium') as calcium,
        max(reading) filter (where measure = 'temperature') as temperature,
        max(reading) filter (where measure = 'potassium') as potassium,
        max(reading) filter (where measure = 'sodium') as sodium,
        max(reading) filter (where measure = 'lactate') as lactate,
        max(reading) filter (where measure = 'glucose') as glucose
    from results
    group by specimen_id
),

chart as (
    {{ chart_readings('bg', options=['fio2_range']) }}
),

-- A charted FiO2 holds for 4 hours, both ends included.
charted_fio2 as (
    select
        subject_id,
        charttime,
        reading,
        charttime + interval '4' hour as holds_until
    from chart
    where reading is not null
),

-- Joining by day as well keeps a long stay from comparing every gas with every FiO2.
fio2_by_day as (
    select
        *,
        {{ each_day('charttime', 'holds_until') }} as calendar_day
    from charted_fio2
),

-- The latest counts, and of simultaneous ones the highest.
recent_fio2 as (
    select
        gases.subject_id,
        gases.charttime,
        charted.reading,
        row_number() over (
            partition by gases.subject_id, gases.charttime order by charted.charttime desc, charted.reading desc
        ) as recency
    from gases
    inner join fio2_by_day as charted
        on
            gases.subject_id = charted.subject_id
            and charted.calendar_day = {{ day_of('gases.charttime') }}
            and gases.charttime between charted.charttime and charted.holds_until
),

-- A gas that is labelled arterial, but that the pulse oximeter shows to be venous, loses its oxygen values.
checked as (
    select
        gases.*,
        venous.subject_id is null as is_believed
    from gases
    left join {{ ref('m4bench_venous_gases') }} as venous
        on
            gases.subject_id = venous.subject_id and gases.charttime = venous.charttime and gases.po2 = venous.pao2
            and gases.specimen = 'ART.' and venous.is_venous and venous.is_final
),

-- Only an arterial gas gets a gradient and a ratio. The specimen's own FiO2 goes before the charted one.
with_fio2 as (
    select
        gases.*,
        recent.reading as fio2_chartevents,
        case
            when not gases.is_believed then null
            when gases.specimen = 'ART.' {{ quirk_gas_ratios() }} then coalesce(gases.fio2, recent.reading)
        end as inspired
    from checked as gases
    left join recent_fio2 as recent
        on gases.subject_id = recent.subject_id and gases.charttime = recent.charttime and recent.recency = 1
    {{ quirk_lone_items__gases() }}
),

oxygenation as (
    select
        *,
        -- The alveolar gas equation at sea level, less the measured pO2.
        inspired / 100 * 713 - pco2 / 0.8 - po2 as gradient,
        100 * po2 / inspired as pf_ratio
    from with_fio2
)

select
    subject_id,
    hadm_id,
    charttime,
    specimen,
    case when is_believed then so2 end as so2,
    case when is_believed then po2 end as po2,
    pco2,
    fio2_chartevents,
    fio2,
    case when is_believed then aado2 end as aado2,
    {{ rounded('gradient', 4) }} as aado2_calc,
    {{ comparable('pf_ratio') }} as pao2fio2ratio,
    ph,
    baseexcess,
    bicarbonate,
    totalco2,
    hematocrit,
    hemoglobin,
    carboxyhemoglobin,
    methemoglobin,
    chloride,
    calcium,
    temperature,
    potassium,
    sodium,
    lactate,
    glucose
from oxygenation
