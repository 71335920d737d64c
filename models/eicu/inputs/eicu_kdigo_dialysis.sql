-- The times of the dialysis that KDIGO stages: any kind in a patient who is not on chronic dialysis or, as in
-- mimic-code, continuous therapy in any patient. The treatments that count are in the seed eicu_treatments.
with treatments as (
    {{ treatments_for('kdigo_stages') }}
),

dialysis as (
    select
        stay_id,
        charttime,
        'any_acute' as kind
    from {{ ref('eicu_acute_dialysis') }}
    union all
    select distinct
        patientunitstayid as stay_id,
        {{ at_offset('treatmentoffset') }} as charttime,
        'continuous' as kind
    from treatments
    where measure = 'continuous_dialysis'
)

select
    stay_id,
    charttime
from dialysis
-- By default, any_acute.
where kind = '{{ option('aki_dialysis') }}'
