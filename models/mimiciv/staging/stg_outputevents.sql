select outputevents.* from {{ read_source('mimiciv_icu', 'outputevents') }} as outputevents
where outputevents.itemid in ({{ itemids_in(ref('output_items')) }})
