-- Written by `make generate` from models/mimiciv/organfailure/kdigo_uo.sql. Edit that, not this.
-- Urine in mL/kg/h over the trailing 6, 12 and 24 hours (KDIGO 2012). The windows are in macros/clinical/kdigo.sql.
with weighed_urine as (
    select
        urine.stay_id,
        urine.charttime,
        urine.urineoutput,
        weights.weight
    from {{ ref('m4bench_urine_output') }} as urine
    inner join {{ ref('stg_icustays') }} as stays on urine.stay_id = stays.stay_id
    {{ join_weight(ref('m4bench_weight_durations'), 'urine', boundary='new') }}
)

{{ kdigo_urine_rates('weighed_urine') }}
