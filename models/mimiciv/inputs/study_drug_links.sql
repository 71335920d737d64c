-- Drugs are filed under the patient, since some rows of emar name no admission. All stays share one clock.
select
    subject_id as filed_under,
    stay_id,
    cast(0 as bigint) as minutes
from {{ ref('stays') }}
