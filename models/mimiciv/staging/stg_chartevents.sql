select chartevents.* from {{ read_source('mimiciv_icu', 'chartevents') }} as chartevents
where chartevents.itemid in ({{ itemids_in(ref('chart_items'), ref('dialysis_items'), ref('dialysis_therapies')) }})
