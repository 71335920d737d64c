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
    dialysis.stay_id,
    dialysis.charttime
from dialysis
inner join {{ ref('eicu_stay_ends') }} as ends on dialysis.stay_id = ends.stay_id
where
    -- By default, any_acute.
    dialysis.kind = '{{ option('aki_dialysis') }}'
    -- As for creatinine: from a week before the stay to its end.
    and dialysis.charttime between {{ unit_admission() }} - interval '7' day and ends.endtime
