-- Urine in mL/kg/h over the trailing 6, 12 and 24 hours (KDIGO 2012). The windows are in macros/clinical/kdigo.sql.
with weights as (
    select
        *,
        {{ each_day('starttime', 'endtime') }} as calendar_day
    from {{ ref('weight_durations') }}
),

weighed_urine as (
    select
        urine.stay_id,
        urine.charttime,
        urine.urineoutput,
        weights.weight
    from {{ ref('urine_output') }} as urine
    inner join {{ ref('stg_icustays') }} as stays on urine.stay_id = stays.stay_id
    left join weights
        on
            urine.stay_id = weights.stay_id
            and {{ day_of('urine.charttime') }} = weights.calendar_day
            and urine.charttime >= weights.starttime
            and urine.charttime < weights.endtime
)

{{ kdigo_urine_rates('weighed_urine') }}
