-- Urine in mL/kg/h over the trailing 6, 12 and 24 hours (KDIGO 2012). The windows are in macros/clinical/kdigo.sql.
with weighed_urine as (
    select
        urine.stay_id,
        urine.charttime,
        urine.urineoutput,
        weights.weight
    from {{ ref('urine_output') }} as urine
    inner join {{ ref('stg_icustays') }} as stays on urine.stay_id = stays.stay_id
    {{ join_weight(ref('weight_durations'), 'urine', boundary='new') }}
)

{{ kdigo_urine_rates('weighed_urine') }}
