select labevents.* from {{ read_source('mimiciv_hosp', 'labevents') }} as labevents
where labevents.itemid in ({{ itemids_in(ref('lab_items')) }})
