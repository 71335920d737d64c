select inputevents.* from {{ read_source('mimiciv_icu', 'inputevents') }} as inputevents
where inputevents.itemid in (select items.itemid from {{ ref('input_items') }} as items)
