{% set itemids = variable_items('chartevents', ref('chart_items'), ref('dialysis_items'), ref('dialysis_therapies')) %}

select chartevents.* from {{ read_source('mimiciv_icu', 'chartevents', itemids) }} as chartevents
where chartevents.itemid in ({{ itemids }})
