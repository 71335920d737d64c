-- The identifiers and bounds of every stay of the databases in this build.
with stays as (
    {{ of_each_source('study_times') }}
)

select
    source,
    stay_id,
    patient_id,
    admission_id,
    timeline_id,
    intime,
    outtime,
    first_day_end,
    admittime,
    dischtime,
    nth_of_patient,
    nth_of_admission,
    span_start,
    span_end
from stays
