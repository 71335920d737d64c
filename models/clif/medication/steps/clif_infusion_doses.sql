-- Each row of a continuous drug with its `dose`. That of a vasoactive drug is in mcg/kg/min, but vasopressin's in
-- units/hour. Any other is in `amount_unit` an hour. A running drug whose dose is NULL says why in `doubt`.
with charted as (
    select
        entries.*,
        units.amount_unit,
        units.is_per_kg,
        -- In mcg, units or mL an hour, per kg or not. An amount is no rate.
        case when units.is_rate and entries.state = 'running' then entries.med_dose * units.factor end as rate,
        weights.weight,
        -- A dose that needs the weight is not known before the weight is.
        case
            when units.is_per_kg <> (entries.unit = 'mcg/kg/min') then weights.known_from
            else entries.charttime
        end as known_from
    from {{ ref('clif_infusion_entries') }} as entries
    left join {{ ref('clif_dose_units') }} as units on entries.med_dose_unit = units.med_dose_unit
    left join {{ ref('clif_dosing_weights') }} as weights
        on entries.hadm_id = weights.hadm_id and entries.charttime = weights.charttime
    where entries.rejection is null
),

converted as (
    select
        *,
        case
            when unit = 'mcg/kg/min' and amount_unit <> 'mcg' then null
            when unit = 'mcg/kg/min' and is_per_kg then rate / 60
            when unit = 'mcg/kg/min' then rate / 60 / weight
            when unit = 'units/hour' and amount_unit <> 'units' then null
            when is_per_kg then rate * weight
            else rate
        end as converted_rate
    from charted
),

-- Rounding undoes the division, which would put 6.86 mcg/min at 68.6 kg just above SOFA's limit of 0.1.
tidied as (
    select
        *,
        {{ as_double(rounded('converted_rate', 9)) }} as read_dose
    from converted
),

judged as (
    select
        *,
        case
            when state <> 'running' then null
            when med_dose is null then 'no dose'
            when converted_rate is null then 'unknown unit or weight'
            when read_dose is null or read_dose <= 0 then 'implausible'
            -- Only the vasoactive drugs have a limit, in the seed dose_limits.
            when at_most is not null and not {{ is_believable_dose('read_dose') }} then 'implausible'
        end as doubt
    from tidied
)

select
    hadm_id,
    drug,
    at_most is not null as is_vasoactive,
    order_number,
    charttime,
    state,
    case when doubt is null then read_dose end as dose,
    case when doubt is null and state = 'running' then known_from end as known_from,
    amount_unit,
    case when drug = 'albumin' then {{ albumin_strength('product') }} end as strength,
    route,
    doubt
from judged
