-- Whether each stay's admission ended in death, and when, on the stay's own clock.
select
    patientunitstayid as stay_id,
    hospital_mortality = 1 as died_in_hospital,
    {{ at_offset('death_offset') }} as death_time
from {{ ref('eicu_outcomes') }}
