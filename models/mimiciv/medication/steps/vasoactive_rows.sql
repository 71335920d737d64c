-- Every charted row of a vasoactive drug, whatever its status, with its rate in the drug's own unit: units/hour for
-- vasopressin, and mcg/kg/min for the others. A rate that cannot be believed is NULL, and has a
-- `rejection`: the drug runs, but at an unknown dose.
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
            when rate = 0 then 0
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
),

judged as (
    select
        *,
        case
            when rate is null or rate = 0 {{ quirk_implausible_values__rejection() }} then null
            when converted_rate is null then 'unknown unit or weight'
            when not {{ is_believable_dose('converted_rate') }} then 'implausible'
        end as rejection,
        {{ quirk_implausible_values__rate('converted_rate') }} as read_rate
    from converted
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
    statusdescription,
    amount,
    rate as charted_rate,
    -- Whatever is believed, a number of ten digits would overflow the sums.
    case when rejection is null and abs(converted_rate) < 1e9 then converted_rate end as converted_rate,
    case when rejection is null and abs(read_rate) < 1e9 then read_rate end as vaso_rate,
    rejection
from judged
