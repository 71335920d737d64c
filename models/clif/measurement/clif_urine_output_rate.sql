-- Written by `make generate` from models/mimiciv/measurement/urine_output_rate.yml. Edit that, not this.
-- The rule is in models/mimiciv/measurement/urine_output_rate.sql. This gives it CLIF's ids.
select
    stay_id,
    charttime,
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
from {{ ref('clif_common_urine_output_rate') }}
