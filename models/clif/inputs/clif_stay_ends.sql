-- When each stay ended. A missing exit has already been filled in from the next location or the discharge.
select
    stay_id,
    outtime as endtime
from {{ ref('clif_stays') }}
