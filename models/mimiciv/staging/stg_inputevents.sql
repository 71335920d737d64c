select inputevents.* from {{ read_source('mimiciv_icu', 'inputevents') }} as inputevents
where
    inputevents.itemid in ({{ itemids_in(ref('input_items'), ref('dialysis_items')) }})
    or inputevents.itemid in (select listed.code from ({{ drug_codes('mimic_itemids') }}) as listed)
    or lower(inputevents.amountuom) in (select units.unit from {{ ref('volume_units') }} as units)
