-- Written by `make generate` from models/mimiciv/medication/vasoactive_agent.yml. Edit that, not this.
-- The rule is in models/mimiciv/medication/vasoactive_agent.sql. This gives it CLIF's ids.
select
    stay_id,
    starttime,
    endtime,
    dopamine,
    epinephrine,
    norepinephrine,
    phenylephrine,
    vasopressin,
    dobutamine,
    milrinone,
    angiotensin_ii
from {{ ref('clif_common_vasoactive_agent') }}
