select labevents.* from {{ read_source('mimiciv_hosp', 'labevents') }} as labevents
where labevents.itemid in (select items.itemid from {{ ref('lab_items') }} as items)
