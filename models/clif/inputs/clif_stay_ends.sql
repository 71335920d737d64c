-- When each stay ended. A patient who is still in the ICU keeps all creatinines and weights so far.
select
    stay_id,
    period_end as endtime
from {{ ref('clif_charting_periods') }}
