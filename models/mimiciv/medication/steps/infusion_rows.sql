-- Each infusion of a vasoactive drug or sedative that ran for some time, under all of the drug's items. A vasoactive
-- rate is in the drug's own unit, and one that cannot be converted is left out.
with charted as (
    select
        inputs.stay_id,
        items.concept as drug,
        inputs.starttime,
        inputs.endtime,
        case
            {% for drug in vasoactive_drugs() %}
            when items.concept = '{{ drug }}' then {{ converted_rate(drug) }}
            {% endfor %}
            else inputs.rate
        end as vaso_rate
    from {{ ref('stg_inputevents') }} as inputs
    inner join {{ ref('input_items') }} as items on inputs.itemid = items.itemid
    where
        items.concept in ({{ literals(vasoactive_drugs() + ['isoproterenol'] + sedatives()) }})
        and inputs.endtime > inputs.starttime
)

select charted.*
from charted
left join {{ ref('dose_limits') }} as limits
    on charted.drug = limits.drug and {{ option_is('implausible_values', 'rejected') }}
where charted.vaso_rate > 0 and coalesce(charted.vaso_rate <= limits.at_most, true)
