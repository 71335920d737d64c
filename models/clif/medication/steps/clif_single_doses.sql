-- Each intermittent dose of the seed drugs, in mcg, units or mL. A dose by weight, or in tablets, has no amount.
with charted as (
    select
        doses.*,
        drugs.drug,
        {{ albumin_product('doses.med_category', 'doses.med_name') }} as product,
        row_number() over (
            partition by
                doses.hospitalization_id, doses.med_order_id, doses.admin_dttm, doses.med_name, doses.med_category,
                doses.med_dose, doses.med_dose_unit, doses.med_route_category, doses.mar_action_category
            order by doses.admin_dttm
        ) as nth
    from {{ ref('stg_clif_medication_admin_intermittent') }} as doses
    inner join {{ ref('clif_drug_categories') }} as drugs on doses.med_category = drugs.med_category
    where drugs.at_most is null
)

select
    charted.hospitalization_id as hadm_id,
    charted.drug,
    charted.admin_dttm as charttime,
    charted.med_route_category as route,
    case when not units.is_rate and not units.is_per_kg then charted.med_dose * units.factor end as amount,
    units.amount_unit,
    case when charted.drug = 'albumin' then {{ albumin_strength('charted.product') }} end as strength,
    case
        when charted.mar_action_category = 'not_given' then 'not given, or only a check'
        when charted.admin_dttm is null then 'no time'
        when charted.med_dose <= 0 then 'amount of 0 or less'
        when charted.nth > 1 then 'repeat'
    end as rejection
from charted
left join {{ ref('clif_dose_units') }} as units on charted.med_dose_unit = units.med_dose_unit
