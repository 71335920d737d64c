{% set itemids = itemids_in(ref('lab_items')) %}

select labevents.* from {{ read_source('mimiciv_hosp', 'labevents', itemids) }} as labevents
where labevents.itemid in ({{ itemids }})
