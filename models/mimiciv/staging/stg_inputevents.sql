select inputevents.* from {{ read_source('mimiciv_icu', 'inputevents') }} as inputevents
where
    inputevents.itemid in ({{ itemids_in(ref('input_items'), ref('dialysis_items')) }})
    or {{ millilitres_in('inputevents.amountuom') }} is not null
