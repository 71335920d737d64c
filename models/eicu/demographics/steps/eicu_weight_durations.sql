-- Body weight as a step function, by the shared rule weight_durations.
select
    stay_id,
    starttime,
    endtime,
    weight,
    weight_type
from {{ ref('eicu_common_weight_durations') }}
