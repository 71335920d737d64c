-- Written by `make generate` from models/mimiciv/organfailure/steps/acute_dialysis.sql. Edit that, not this.
-- The times at which a patient who is not on chronic dialysis was being dialysed: when a treatment was charted or
-- began, and at each creatinine or urine volume while it lasted.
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
)

select
    stay_id,
    starttime as charttime
from treatments
{% for concept in [ref('m4bench_kdigo_creatinine'), ref('m4bench_kdigo_uo')] %}
union distinct
select
    measured.stay_id,
    measured.charttime
from {{ concept }} as measured
inner join treatments
    on
        measured.stay_id = treatments.stay_id
        and treatments.starttime < treatments.endtime
        and measured.charttime between treatments.starttime and treatments.endtime
{% endfor %}
