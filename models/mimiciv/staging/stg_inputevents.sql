select inputevents.* from {{ read_source('mimiciv_icu', 'inputevents') }} as inputevents
where
    inputevents.itemid in ({{ itemids_in(ref('input_items'), ref('dialysis_items')) }})
    or inputevents.itemid in (select items.code from ({{ drug_codes(ref('drugs'), 'mimic_itemids') }}) as items)
    or lower(inputevents.amountuom) in (select units.unit from {{ ref('volume_units') }} as units)
