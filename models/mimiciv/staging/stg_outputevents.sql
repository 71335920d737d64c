select outputevents.* from {{ read_source('mimiciv_icu', 'outputevents') }} as outputevents
where outputevents.itemid in (select items.itemid from {{ ref('output_items') }} as items)
