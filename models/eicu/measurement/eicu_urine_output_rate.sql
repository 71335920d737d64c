-- Urine volume and mL/kg/h over the trailing 6, 12 and 24 hours. The windows are in macros/clinical/urine.sql.
-- A volume covers the time since the one before. The first covers the time since admission, or none if it is earlier.
with collected as (
    select
        urine.stay_id,
        urine.charttime,
        coalesce(
            lag(urine.charttime) over (partition by urine.stay_id order by urine.charttime),
            least(urine.charttime, {{ unit_admission() }})
        ) as collected_from,
        weights.weight,
        urine.urineoutput as uo
    from {{ ref('eicu_urine_output') }} as urine
    {{ join_weight(ref('eicu_weight_durations'), 'urine', boundary='old') }}
),

rates as (
    {{ urine_output_rates('collected', counting='clock', via=9) }}
)

select
    stay_id as patientunitstayid,
    {{ offset_of('charttime') }} as chartoffset,
    weight,
    uo,
    urineoutput_6hr,
    urineoutput_12hr,
    urineoutput_24hr,
    uo_mlkghr_6hr,
    uo_mlkghr_12hr,
    uo_mlkghr_24hr,
    uo_tm_6hr,
    uo_tm_12hr,
    uo_tm_24hr
from rates
