-- Vascular lines and similar devices, with their site and dwell time. The seed line_names unifies their spellings.
select
    procedures.stay_id,
    coalesce(line_types.name, dictionary.label) as line_type,
    coalesce(line_sites.name, procedures.location) as line_site,
    procedures.starttime,
    procedures.endtime
from {{ ref('stg_procedureevents') }} as procedures
inner join {{ ref('procedure_items') }} as items on procedures.itemid = items.itemid
inner join {{ ref('stg_d_items') }} as dictionary on procedures.itemid = dictionary.itemid
left join {{ ref('line_names') }} as line_types
    on dictionary.label = line_types.charted and line_types.field = 'type'
left join {{ ref('line_names') }} as line_sites
    on procedures.location = line_sites.charted and line_sites.field = 'site'
where items.concept = 'invasive_line'
