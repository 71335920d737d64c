-- Written by `make generate` from models/mimiciv/measurement/bg.sql. Edit that, not this.
-- Each blood gas, with the FiO2 in force, the alveolar-arterial gradient and the PaO2/FiO2 ratio.
{% set other_analytes = [
    'ph', 'baseexcess', 'bicarbonate', 'totalco2', 'hematocrit', 'hemoglobin', 'carboxyhemoglobin', 'methemoglobin',
    'chloride', 'calcium', 'temperature', 'potassium', 'sodium', 'lactate', 'glucose',
] %}

with results as (
    {{ lab_readings('bg', options=['fio2_range', 'implausible_values']) }}
),

gases as (
    select
        specimen_id,
        max(subject_id) as subject_id,
        max(hadm_id) as hadm_id,
        max(charttime) as charttime,
        {{ pivot('max', ['specimen'], 'value') }},
        {{ pivot('max', ['so2', 'po2', 'pco2', 'fio2', 'aado2'] + other_analytes) }}
    from results
    group by specimen_id
),

chart as (
    {{ chart_readings('bg', options=['fio2_range']) }}
),

recent_fio2 as (
    {{ latest_fio2('gases', 'chart', by='subject_id') }}
),

with_fio2 as (
    select
        gases.*,
        recent_fio2.reading as fio2_chartevents,
        case
            when {{ is_arterial('gases.specimen') }} or {{ option_is('gas_ratios', 'any_specimen') }}
                then coalesce(gases.fio2, recent_fio2.reading)
        end as inspired
    from gases
    left join recent_fio2 on gases.subject_id = recent_fio2.subject_id and gases.charttime = recent_fio2.charttime
    where gases.po2 is not null or {{ option_is('lone_items', 'kept') }}
)

select
    subject_id,
    hadm_id,
    charttime,
    specimen,
    so2,
    po2,
    pco2,
    fio2_chartevents,
    fio2,
    aado2,
    {{ rounded(alveolar_arterial_gradient('inspired', 'pco2', 'po2'), 4) }} as aado2_calc,
    {{ comparable('100 * po2 / inspired') }} as pao2fio2ratio,
    {{ other_analytes | join(', ') }}
from with_fio2
