-- Each date on which a patient had blood cultured, whatever grew. A third of cultures name no admission.
select distinct
    subject_id,
    {{ day_of('chartdate') }} as calendar_day
from {{ ref('stg_microbiologyevents') }}
-- BLOOD CULTURE ( MYCO/F LYTIC BOTTLE), and BLOOD CULTURE
where spec_itemid in (70011, 70012) and subject_id is not null and chartdate is not null
