-- Body weight as a step function, by MIMIC-IV's rule. Only plausible weights count, since eICU's are often mistyped.
with weights as (
    select distinct
        stays.stay_id,
        {{ at_offset('recorded.chartoffset') }} as charttime,
        recorded.weight_type,
        {{ body_weight('recorded.weight') }} as weight,
        stays.intime,
        stays.outtime
    from {{ ref('eicu_weights') }} as recorded
    inner join {{ ref('eicu_stays') }} as stays on recorded.patientunitstayid = stays.stay_id
    where {{ is_plausible_weight('recorded.weight') }}
),

{{ weight_steps('weights') }}
