-- The rule is in models/mimiciv/medication/norepinephrine_equivalent_dose.sql. This flags the doses that are unknown.
select
    stay_id,
    starttime,
    endtime,
    norepinephrine_equivalent_dose,
    case when norepinephrine_equivalent_dose is null then 1 else 0 end as dose_unknown
from {{ ref('clif_common_norepinephrine_equivalent_dose') }}
