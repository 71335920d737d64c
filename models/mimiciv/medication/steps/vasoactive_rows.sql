-- Every charted row of a vasoactive drug, whatever its status, with its rate in the drug's own unit: units/hour for
-- vasopressin, and mcg/kg/min for the others. A row that cannot be believed has a `rejection`.
with charted as (
    select
        inputs.*,
        lower(inputs.rateuom) as charted_in,
        items.concept as drug,
        items.label,
        items.only_with,
        limits.at_most
    from {{ ref('stg_inputevents') }} as inputs
    inner join {{ ref('input_items') }} as items on inputs.itemid = items.itemid
    -- This seed names the eight drugs, each with its highest believable rate.
    inner join {{ ref('dose_limits') }} as limits on items.concept = limits.drug
),

-- NULL in any other unit, or without the weight that is needed.
converted as (
    select
        *,
        case
            when drug = 'vasopressin' and charted_in = 'units/hour' then rate
            when drug = 'vasopressin' and charted_in = 'units/min' then rate * 60
            when drug = 'vasopressin' then null
            -- With a weight of exactly 1 kg, this unit is only a wrong label.
            when drug = 'norepinephrine' and rateuom = 'mg/kg/min' and patientweight = 1 then rate
            when charted_in = 'mcg/kg/min' then rate
            when charted_in = 'mg/kg/min' then rate * 1000
            when charted_in = 'ng/kg/min' then rate / 1000
            when charted_in = 'mcg/min' then rate / nullif(patientweight, 0)
        end as converted_rate
    from charted
)

select
    stay_id,
    linkorderid,
    itemid,
    label,
    only_with,
    drug,
    starttime,
    endtime,
    storetime,
    amount,
    converted_rate,
    {{ quirk_implausible_values__rate('converted_rate') }} as vaso_rate,
    case
        when rate is null {{ quirk_implausible_values__rejection() }} then null
        when converted_rate is null then 'unknown unit or weight'
        when converted_rate not between 0 and at_most then 'implausible'
    end as rejection
from converted
