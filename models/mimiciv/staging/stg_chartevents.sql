select chartevents.* from {{ read_source('mimiciv_icu', 'chartevents') }} as chartevents
where chartevents.itemid in (select items.itemid from {{ ref('chart_items') }} as items)
