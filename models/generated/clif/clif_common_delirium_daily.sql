-- Written by `make generate` from models/mimiciv/organfailure/delirium_daily.sql. Edit that, not this.
-- Delirium, coma or neither on each day from ICU entry: coma by RASS, and delirium by CAM-ICU or the ICDSC.
-- The first status that holds counts. Being awake is not a negative screen.
select
    subject_id,
    hadm_id,
    stay_id,
    icu_day,
    starttime,
    endtime,
    rass_min,
    rass_max,
    case
        when has_positive_screen then 'delirium'
        {% if option('coma_day') == 'any' %}
        -- By default, one RASS of -4 or -5 is enough.
        when rass_min <= -4 then 'coma'
        {% else %}
        when rass_max <= -4 then 'coma'
        {% endif %}
        when is_screened then 'normal'
        else 'not_assessed'
    end as status
from {{ ref('clif_common_assessed_days') }}
