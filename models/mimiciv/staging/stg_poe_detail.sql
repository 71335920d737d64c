select poe_detail.* from {{ read_source('mimiciv_hosp', 'poe_detail') }} as poe_detail
where poe_detail.poe_id in (select orders.poe_id from {{ ref('stg_poe') }} as orders)
