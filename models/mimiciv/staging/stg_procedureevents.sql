select procedureevents.* from {{ read_source('mimiciv_icu', 'procedureevents') }} as procedureevents
where
    procedureevents.itemid in (
        {{ itemids_in(ref('procedure_items'), ref('dialysis_items'), ref('dialysis_therapies')) }}
    )
