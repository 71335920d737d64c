-- Each time that a diagnosis is listed in a database of this build, with the reason if it is left out.
with entries as (
    {{ of_each_source('study_diagnosis_entries') }}
)

select
    source,
    stay_id,
    icd_version,
    icd_code,
    description,
    rank,
    hour,
    rejection
from entries
