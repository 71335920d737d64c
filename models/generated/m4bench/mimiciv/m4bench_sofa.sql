-- Written by `make generate` from models/mimiciv/score/sofa.sql. Edit that, not this.
-- SOFA for every ICU hour, and its rolling 24-hour total (Vincent 1996).
-- sofa_evidence holds what is scored. The bands and the hourly rule are in macros/clinical/sofa.sql.
with hours as (
    {{ sofa_by_hour(ref('m4bench_icustay_hourly'), ref('m4bench_sofa_evidence')) }}
)

select
    stay_id,
    hr,
    {{ add_hours('endtime', -1) }} as starttime,
    endtime,
    {{ sofa_hour_columns() }},
    {{ measured_flags(sofa_organs(), '_worst') }}
from hours
