-- Written by `make generate` from models/mimiciv/treatment/ventilation.yml. Edit that, not this.
-- The rule is in models/mimiciv/treatment/ventilation.sql. This gives it CLIF's ids.
select
    stay_id,
    starttime,
    endtime,
    ventilation_status
from {{ ref('clif_common_ventilation') }}
