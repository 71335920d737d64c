-- What each row of a continuous drug says of its order: that it is stopped, is running, or goes on as before.
with routes as (
    {{ words_of('route', ref('stg_clif_medication_admin_continuous'), 'med_route_category') }}
),

charted as (
    select
        charted.hospitalization_id as hadm_id,
        drugs.drug,
        drugs.unit,
        drugs.at_most,
        nullif(trim(charted.med_order_id), '') as order_id,
        charted.admin_dttm as charttime,
        {{ albumin_product('charted.med_category', 'charted.med_name') }} as product,
        charted.med_dose,
        charted.med_dose_unit,
        charted.med_route_category as route,
        case
            when charted.mar_action_category = 'stop' or charted.med_dose = 0 then 'stopped'
            when charted.mar_action_category in ('verify', 'going') and charted.med_dose is null then 'as before'
            else 'running'
        end as state,
        case
            when charted.admin_dttm is null then 'no time'
            -- Such as inhaled epinephrine or milrinone.
            when routes.value = 'not_systemic' then 'not systemic'
        end as rejection
    from {{ ref('stg_clif_medication_admin_continuous') }} as charted
    inner join {{ ref('clif_drug_categories') }} as drugs on charted.med_category = drugs.med_category
    left join routes on charted.med_route_category = routes.wording
),

numbered as (
    select
        *,
        case
            when order_id is not null
                then dense_rank() over (partition by hadm_id, drug, rejection order by order_id nulls last)
        end as own_order
    from charted
),

timed as (
    select
        *,
        max(own_order) over (partition by hadm_id, drug, rejection, charttime) as order_then
    from numbered
)

select
    hadm_id,
    drug,
    unit,
    at_most,
    -- A row without an order id belongs to the drug's latest order. Without any ids, the drug is one order.
    cast(
        coalesce(own_order, {{ latest_known('order_then', 'charttime', 'hadm_id, drug, rejection') }}, 0) as integer
    ) as order_number,
    charttime,
    product,
    med_dose,
    med_dose_unit,
    route,
    state,
    rejection
from timed
