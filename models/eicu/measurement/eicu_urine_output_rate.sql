-- Urine volume and mL/kg/h over the last 6, 12 and 24 hours: the shared rule urine_output_rate, with eICU's offsets.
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
from {{ ref('eicu_common_urine_output_rate') }}
