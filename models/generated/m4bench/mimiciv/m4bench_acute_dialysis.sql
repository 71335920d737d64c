-- Written by `make generate` from models/mimiciv/inputs/acute_dialysis.sql. Edit that, not this.
-- The times at which a patient who is not on chronic dialysis was being dialysed: when a treatment was charted or
-- began, and at each creatinine or urine volume while it lasted.
-- Chronic dialysis is known from the admission's diagnoses (the seed diagnosis_codes), or from the stay's chart.
-- `coded` has a row for each admission with such a diagnosis.
with coded as (
    {{ coded_conditions('chronic_dialysis') }}
),

charted as (
    select distinct stay_id from {{ ref('dialysis_treatments') }}
    where therapy = 'chronic'
),

treatments as (
    select treatments.*
    from {{ ref('dialysis_treatments') }} as treatments
    inner join {{ ref('stg_icustays') }} as stays on treatments.stay_id = stays.stay_id
    left join coded on stays.hadm_id = coded.hadm_id
    left join charted on stays.stay_id = charted.stay_id
    where coded.hadm_id is null and charted.stay_id is null
),

measured as (
    select
        stay_id,
        charttime
    from {{ ref('m4bench_kdigo_creatinine') }}
    union all
    select
        stay_id,
        charttime
    from {{ ref('m4bench_kdigo_uo') }}
)

select
    stay_id,
    starttime as charttime
from treatments
union distinct
select
    measured.stay_id,
    measured.charttime
from measured
inner join treatments
    on
        measured.stay_id = treatments.stay_id
        and treatments.starttime < treatments.endtime
        and measured.charttime between treatments.starttime and treatments.endtime
