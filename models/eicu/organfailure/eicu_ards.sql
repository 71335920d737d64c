-- Written by `make generate` from models/mimiciv/organfailure/ards.yml. Edit that, not this.
-- The rule is in models/mimiciv/organfailure/ards.sql. This gives it eICU's id and offsets.
select
    stay_id as patientunitstayid,
    definition,
    oxygenation_met,
    {{ offset_of('onset_time') }} as onset_offset,
    {{ offset_of('confirmed_time') }} as confirmed_offset,
    severity
from {{ ref('eicu_common_ards') }}
